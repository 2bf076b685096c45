"""Whatever people do at a table, in whatever order, its results are fair."""

from collections import Counter
from random import Random

import pytest

from games.models import Move
from games.referee.judging import standings
from games.referee.judging.snapshot import NOTICE
from games.rules.registry import all_games
from tests.support.clients import ABORT, RESIGN, offer
from tests.support.judged import LEAVE, RETURN, START, JudgedRoom, clear

RUNS, STEPS = 40, 250
A_DAY_A_MOVE = {"per_move": 86_400}
CLOCKS = [None, {"per_move": 20}, {"initial": 400, "increment": 2}, A_DAY_A_MOVE]
#: Options under which the rules end a match soon.
SHORT = {
    "pig": [{"target_score": 10}, {"target_score": 10, "team_mode": "2v2"}],
    "three-rings": [{"rounds": 2}, {"length": "full"}],
}
TABLES = [
    (game.id, seats)
    for game in all_games().values()
    for seats in range(max(2, game.min_seats), min(4, game.max_seats) + 1)
]


class Run:
    """Random conduct, beside a record of it that owes nothing to the referee's own."""

    def __init__(self, monkeypatch, game, seats, seed):
        self.random = random = Random(seed)
        self.clock = random.choice(CLOCKS)
        options = [o for o in SHORT.get(game, [{}]) if seats == 4 or "team_mode" not in o]
        self.room = JudgedRoom(
            monkeypatch,
            game,
            people=1,
            seed=seed,
            seats=seats,
            bots=["easy"] * (seats > 2 and random.random() < 0.2),
            clock=self.clock,
            options=random.choice(options),
            rated=True,
        )
        self.seen, self.actor, self.action = Counter(), None, None
        self.away, self.resigned, self.moved = set(), set(), set()
        #: By kind of offer, the seats that have asked or agreed, and have not left since.
        self.willing = {"rematch": set(), "resume": set(), "draw": set()}

    @property
    def expected_but_away(self):
        """In correspondence nobody is expected to stay, so an agreement outlasts a departure."""
        return set() if self.clock == A_DAY_A_MOVE else self.away

    def step(self):
        room, random, table = self.room, self.random, self.room.snapshot
        self.actor = self.action = None
        room.changes.clear()
        seat = random.choice([n for n, held in enumerate(table.seats) if held.user])
        free = [n for n, held in enumerate(table.seats) if held.is_empty]
        luck = random.random()
        # A pause must not shift the share of moves to comings and goings.
        if table.match and not table.to_act and luck < 0.5:
            luck = 1
        if table.status == "waiting" and free and luck < 0.5:
            self.away.discard(free[0])
            room.join(free[0])
        elif luck < 0.5 and table.to_act:
            self.move(random.choice(table.to_act))
        elif luck < 0.58 or (seat in self.away and luck < 0.8):
            self.come_or_go(seat)
        elif luck < 0.64:
            room.wait(random.choice([5, 31, 31, 125, 4000]))
        elif seat not in self.away:
            self.act(seat, self.any_action())
        for before, change in room.changes:
            self.check(before, change)

    def move(self, seat):
        held = self.room.snapshot.seats[seat]
        if held.bot or seat not in self.away:
            self.moved |= set() if held.bot else {seat}
            self.room.play_any(seat)

    def come_or_go(self, seat):
        self.away ^= {seat}
        if seat in self.expected_but_away:
            self.willing["rematch"].discard(seat)
            self.willing["resume"].discard(seat)
        (self.room.close_page if seat in self.away else self.room.open_page)(seat)

    def any_action(self):
        table, random = self.room.snapshot, self.random
        if table.match is None:
            return START
        if (offers := table.progress.offers) and random.random() < 0.7:
            asked = random.choice(offers)
            refusal = {"type": "decline_offer", "offer": asked.id}
            return refusal if random.random() < 0.1 else offer(asked.kind)
        kinds = ["save", "save", "rematch", "draw", "takeback"]
        asks = map(offer, kinds + ["resume"] * (5 if table.progress.paused else 1))
        replace = clear(random.randrange(len(table.seats)))
        return random.choice([*asks, RESIGN, ABORT, LEAVE, RETURN, RETURN, replace, replace])

    def act(self, seat, action):
        self.actor, self.action = seat, action
        was_playing = self.room.snapshot.is_playing
        if self.room.act(seat, action) is None:
            self.willing.get(action.get("kind"), set()).add(seat)
            self.resigned |= {seat} if action == RESIGN and was_playing else set()

    def check(self, before, change):
        after = change.room
        self.seen.update(event.type.removeprefix(NOTICE) for event in change.events)
        if change.kind == Move.Kind.START:
            self.check_start(before, after)
        elif before.is_playing:
            if before.progress.paused == "saved":
                self.check_saved(before, after)
            if after.result:
                self.check_result(before, after)

    def check_start(self, before, after):
        people = {seat for seat, held in enumerate(after.seats) if held.user}
        if before.match:
            assert people <= self.willing["rematch"], "seated without agreeing"
            self.seen["rematch"] += 1
        elif self.clock not in (None, A_DAY_A_MOVE):
            assert not people & self.away, "a clock started without its player"
        self.resigned, self.moved = set(), set()
        self.willing = {kind: set() for kind in self.willing}

    def check_saved(self, before, after):
        game, state = before.game, before.state
        needed = {s for s in before.people_seats if not game.is_out(state, s)}
        if after.is_running:
            assert needed <= self.willing["resume"] - self.expected_but_away, "someone is missing"
            self.willing["resume"] = set()
        elif after.result and after.result.reason == "agreed":
            assert needed <= self.willing["draw"], "drawn without everyone"
        elif after.result:
            assert self.action == RESIGN, "a saved match ended"
        else:
            changed = {n for n, held in enumerate(after.seats) if held != before.seats[n]}
            own = {self.actor} if self.action in (RESIGN, RETURN) else set()
            assert changed <= own, "someone was replaced at a saved table"
            assert after.state == state
            assert all(timer.since is None for timer in after.progress.timers)

    def check_result(self, before, after):
        out = {s for s in before.players if before.game.is_out(before.state, s)}
        winners, places = set(after.result.winners), after.progress.places
        assert not winners & (out | self.resigned), "someone who is out or has resigned won"
        if standings.counts(after):
            self.seen["counted"] += 1
            people = {seat for seat in standings.took_part(after) if after.seats[seat].user}
            assert people <= self.moved, "it counts for someone who never moved"
            for seat in out | self.resigned:
                assert standings.points(after.result, seat, places) == 0
        elif after.result.reason in ("resigned", "timeout", "away"):
            raise AssertionError("a forfeit that counts for nothing was not called an abort")


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_no_order_of_platform_actions_gives_an_unfair_result(monkeypatch, game, seats):
    seen = Counter()
    for seed in range(RUNS):
        run = Run(monkeypatch, game, seats, seed)
        for _ in range(STEPS):
            run.step()
        seen += run.seen
    expected = ["counted", "rematch", "lapsed", *["saved", "resumed", "replaced"] * (seats > 2)]
    assert [kind for kind in expected if not seen[kind]] == []
