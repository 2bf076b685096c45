"""Matches that an event opens: what is forbidden, no-shows, and the arbiter."""

import pytest
from msgspec.structs import replace

from accounts.refusals import Refusal
from games.presenting.rooms import game_events
from games.presenting.translator import Translator
from games.referee.judging import rulings, seating, standings
from games.referee.judging.policy import Origin, Policy
from games.referee.judging.snapshot import Attendance, Person
from games.referee.judging.timing import deadlines
from tests.support.judged import LEAVE, JudgedRoom

ORIGIN = Origin("league", "7", "/leagues/7/")
CLOCK = {"initial": 20, "increment": 0}
RESIGN = {"type": "resign"}
FIVE = "a1 a2 b1 b2 c1 c2 d1 d2 e1"


class EventRoom(JudgedRoom):
    """Opened as `open_match` does, with nobody there yet."""

    def __init__(self, monkeypatch, game="caro", players=(1, 2), clock=CLOCK, **policy):
        super().__init__(monkeypatch, game, people=1, clock=clock, seats=len(players))
        empty = seating.empty_room(seating.NewRoom(game, seats=len(players), clock=clock), self.now)
        people = {
            user: Person(f"P{user - 1}", "owl", left_at=self.now)
            for user in players
            if isinstance(user, int)
        }
        self.snapshot = replace(
            empty, policy=Policy.for_event(ORIGIN, **policy), attendance=Attendance(people=people)
        )
        self.commit(seating.seat_everyone(self.snapshot, players, self.now))

    def rule(self, ruling, *arguments):
        """What the players are told, or None if nothing changed."""
        if (change := ruling(self.snapshot, *arguments, self.now)) is None:
            return None
        self.commit(change)
        translator = Translator.at(self.snapshot, "en")
        events = game_events(self.snapshot, self.snapshot.state, change.events, None, translator)
        return [translator.say(event["text"]) for event in events]

    @property
    def lefts(self):
        return [round(clock["left"]) for clock in self.state()["clocks"]]

    @property
    def scores(self):
        return [seat.score for seat in self.snapshot.seats]


@pytest.fixture
def opened(monkeypatch):
    return lambda *arguments, **settings: EventRoom(monkeypatch, *arguments, **settings)


@pytest.fixture
def room(opened):
    """Both have come, and the opener's clock has just started."""
    room = opened()
    room.open_page(0, 1)
    room.wait(3)
    return room


def offer(kind):
    return {"type": "offer", "kind": kind}


def test_what_the_policy_forbids_is_neither_offered_nor_accepted(room):
    assert room.state()["origin"] == {"kind": "league", "id": "7", "url": "/leagues/7/"}
    room.place("h8")
    assert room.state(0)["can"] == ["draw", "resign"]
    assert room.act(0, {"type": "abort"}) == room.act(0, offer("takeback")) == "illegal"
    room.do(1, RESIGN)
    assert room.state(0)["can"] == []
    assert room.act(0, offer("rematch")) == "illegal"


def test_draws_can_be_forbidden(opened):
    room = opened(draw=False)
    assert room.state(0)["can"] == ["resign"]
    assert room.act(0, offer("draw")) == "illegal"


def test_no_bot_stands_in_and_nothing_is_saved_in_a_game_that_would_allow_it(opened):
    room = opened("pig", (1, "medium"))
    room.open_page(0)
    assert room.state(0)["can"] == ["resign"]
    assert room.act(0, offer("save")) == "illegal"
    room.do(0, LEAVE)
    assert room.result == ((1,), "away")


def test_a_loss_to_the_house_bot_cannot_be_taken_back(opened):
    room = opened(players=("easy", 2))
    room.open_page(1)
    room.place(FIVE)
    assert room.result[0] == (0,)
    assert room.act(1, offer("takeback")) == "illegal"


@pytest.mark.parametrize("present", [0, 1])
def test_whoever_does_not_come_loses_though_the_clock_is_shorter_than_the_wait(opened, present):
    room = opened()
    room.open_page(present)
    room.wait(59)
    assert (room.result, room.lefts) == (None, [20, 20])
    assert round(room.state()["seats"][1 - present]["forfeits_in"]) == 1
    assert deadlines.wake_at(room.snapshot) == room.now + 999
    room.wait(1)
    assert room.result == ((present,), "no_show")
    assert room.state()["summary"]["reason"] == f"P{1 - present} did not come"
    assert not standings.counts(room.snapshot)


def test_if_nobody_comes_both_lose(opened):
    room = opened(clock=None)
    room.wait(60)
    assert (room.result, room.scores) == (((), "nobody_came"), [0, 0])


def test_a_move_counts_as_coming_and_starts_no_clock_for_the_absent(opened):
    room = opened()
    room.place("h8")
    room.wait(59)
    assert (room.result, room.lefts) == (None, [20, 20])
    room.wait(1)
    assert room.result == ((0,), "no_show")


def test_someone_who_came_and_left_still_beats_a_no_show(opened):
    room = opened()
    room.close_page(0)
    room.wait(60)
    assert room.result == ((0,), "no_show")


def test_the_clock_starts_three_seconds_after_the_last_arrival_and_then_decides(opened):
    room = opened()
    room.open_page(1)
    room.wait(50)
    room.open_page(0)
    room.wait(3)
    assert room.lefts == [20, 20]
    room.wait(19)
    assert (room.result, room.lefts) == (None, [1, 20])
    room.wait(2)
    assert room.result == ((1,), "timeout")


@pytest.mark.parametrize(
    ("absence", "leavers", "result"),
    [
        ("forfeit", [1], ((0,), "away")),
        ("forfeit", [0, 1], ((), "both_left")),
        ("clock", [1], None),
    ],
)
def test_leaving_before_the_first_move_aborts_nothing(opened, absence, leavers, result):
    room = opened(clock={"initial": 100, "increment": 0}, absence=absence)
    room.open_page(0, 1)
    room.close_page(*leavers)
    room.wait(31)
    assert room.result == result


def test_spectators_can_be_shut_out_until_the_end(opened):
    room = opened(watchers="players", arbiters=(9,))
    assert [user for user in (None, 1, 2, 3, 9) if room.snapshot.admits(user)] == [1, 2, 9]
    room.do(0, RESIGN)
    assert room.snapshot.admits(None)


def test_a_pause_stops_clocks_absence_and_moves_until_the_arbiter_resumes(room):
    room.wait(5)
    room.close_page(1)
    assert room.rule(rulings.pause) == ["The arbiter has paused the game."]
    assert room.rule(rulings.pause) is None
    room.wait(1000)
    state = room.state(0)
    assert (state["paused"], state["can"], room.lefts) == ("arbiter", ["resign"], [15, 20])
    for action in ({"type": "place", "at": "h8"}, offer("resume"), offer("draw")):
        assert room.act(0, action) == "not_playing"
    assert room.rule(rulings.resume) == ["The arbiter has resumed the game."]
    assert room.rule(rulings.resume) is None
    room.wait(10)
    assert (room.result, room.lefts) == (None, [5, 20])
    assert round(room.state()["seats"][1]["forfeits_in"]) == 20


def test_a_pause_holds_the_wait_for_a_no_show_and_the_house_bot(opened):
    room = opened(players=("easy", 2))
    room.wait(40)
    room.rule(rulings.pause)
    assert deadlines.bots_to_act(room.snapshot) == []
    room.wait(1000)
    room.rule(rulings.resume)
    room.wait(19)
    assert (room.result, room.lefts) == (None, [20, 20])
    room.wait(1)
    assert room.result == ((0,), "no_show")


def test_coming_during_a_pause_starts_no_clock(opened):
    room = opened()
    room.rule(rulings.pause)
    room.open_page(0, 1)
    room.wait(100)
    room.rule(rulings.resume)
    room.wait(5)
    assert room.lefts == [15, 20]


def test_added_time_outlasts_the_next_move(room):
    assert room.rule(rulings.add_time, 1, 120) == ["The arbiter gave P1 2 min more."]
    room.place("h8 h9")
    assert room.lefts == [20, 140]


@pytest.mark.parametrize(
    ("clock", "seat", "seconds"),
    [(CLOCK, 2, 5), (CLOCK, -1, 5), (CLOCK, 0, 0), (None, 0, 5), ({"per_move": 30}, 1, 5)],
)
def test_time_that_cannot_be_added_is_refused(opened, clock, seat, seconds):
    with pytest.raises(Refusal):
        opened(clock=clock).rule(rulings.add_time, seat, seconds)


@pytest.mark.parametrize(
    ("verdict", "scores", "title"),
    [
        (1, [0, 1], "P1 wins"),
        ("draw", [0.5, 0.5], "It is a draw"),
        ("both_lose", [0, 0], "Both players lose"),
    ],
)
def test_a_result_is_awarded_once(room, verdict, scores, title):
    room.rule(rulings.pause)
    assert room.rule(rulings.award, verdict) == [f"{title}. By the arbiter's decision."]
    assert room.rule(rulings.award, verdict) is None
    assert (room.scores, room.state()["paused"]) == (scores, None)
    with pytest.raises(Refusal, match="not_playing"):
        room.rule(rulings.award, 0)


def test_a_result_is_corrected_and_annulled(room):
    room.place("h8 h9")
    with pytest.raises(Refusal, match="illegal"):
        room.rule(rulings.correct, 0)
    room.do(0, RESIGN)
    assert room.rule(rulings.correct, "draw")[0] == "The arbiter has changed the result."
    assert (room.scores, room.rule(rulings.correct, "draw")) == ([0.5, 0.5], None)
    room.rule(rulings.annul)
    assert (room.scores, room.rule(rulings.annul)) == ([0, 0], None)
    assert not standings.counts(room.snapshot)
    room.rule(rulings.correct, 0)
    assert (room.scores, standings.counts(room.snapshot)) == ([1, 0], True)
