"""A room on the pure judging: no database, no sockets, and a clock that the test moves."""

import json
from random import Random

from msgspec.structs import replace

from accounts.refusals import Refusal
from games.models import Move
from games.presenting.rooms import room_state
from games.presenting.translator import Translator
from games.referee.judging import judge, seating
from games.referee.judging.actions import Act, read_action
from games.referee.judging.snapshot import Person
from games.referee.judging.timing import deadlines
from games.referee.store.records import record_of
from games.rules import Chance, Illegal
from games.rules.codec import to_data
from games.runtime.outages import Outage
from games.runtime.site_time import clock

LEAVE, RETURN, START = (
    {"type": kind} for kind in ("leave_table", "return_to_table", "start_match")
)
ROLL, BANK = {"type": "roll"}, {"type": "bank"}


def clear(seat):
    return {"type": "clear_seat", "seat": seat}


class Dice(Random):
    """Gives the faces in `loaded` first."""

    def __init__(self, seed):
        super().__init__(seed)
        self.loaded = []

    def randint(self, least, most):
        return self.loaded.pop(0) if self.loaded else super().randint(least, most)


class JudgedRoom:
    """The user of seat N is N + 1. `people` of them sit down at once, by default all."""

    def __init__(self, monkeypatch, game="caro", people=None, seed=0, clock=None, **settings):
        self.now, self.dice, self.moves, self.changes = 1_000_000, Dice(seed), [], []
        self._use(monkeypatch)
        request = seating.NewRoom(game, clock=clock, private=True, **settings)
        self.snapshot = seating.empty_room(request, self.now)
        for seat in range(people or len(self.snapshot.seats) - len(request.bots)):
            self.join(seat)

    def _use(self, monkeypatch):
        monkeypatch.setattr(Chance.__init__, "__defaults__", (self.dice,))
        monkeypatch.setattr(clock, "peek", lambda: self.now)
        monkeypatch.setattr(clock, "last_outage", Outage())

    @property
    def result(self):
        return self.snapshot.result and (self.snapshot.result.winners, self.snapshot.result.reason)

    @property
    def offers(self):
        return [(offer.kind, offer.awaiting) for offer in self.snapshot.progress.offers]

    @property
    def users(self):
        return [held.user for held in self.snapshot.seats]

    @property
    def scores(self):
        return [held.score for held in self.snapshot.seats]

    def state(self, seat=None):
        """What a page is sent."""
        translator = Translator.at(self.snapshot, "en")
        return json.loads(translator.json(room_state(self.snapshot, seat, translator)))

    def commit(self, change):
        before, self.snapshot = self.snapshot, change.room
        if change.kind == Move.Kind.START:
            self.moves = []
            rated = self.snapshot.rated and not any(held.bot for held in self.snapshot.seats)
            self.snapshot = replace(
                self.snapshot, match=replace(self.snapshot.current_match, rated=rated)
            )
        self.moves.append(Move(**record_of(change).move))
        self.changes.append((before, change))

    def pass_deadlines(self):
        while change := deadlines.due(self.snapshot, self.now):
            self.commit(change)

    def _set_person(self, seat, **fields):
        people, user = self.snapshot.attendance.people, seat + 1
        person = replace(people.get(user) or Person(f"P{seat}", "owl", rating=1000), **fields)
        attendance = replace(self.snapshot.attendance, people=people | {user: person})
        self.snapshot = replace(self.snapshot, attendance=attendance)

    def join(self, seat):
        self.commit(seating.sit(self.snapshot, seat + 1, seat, self.now))
        self._set_person(seat, connected=True, left_at=None)

    def close_page(self, *seats):
        self.now += 1
        for seat in seats:
            self._set_person(seat, connected=False, left_at=self.now)
        self.pass_deadlines()

    def open_page(self, *seats):
        self.now += 1
        for seat in seats:
            self._set_person(seat, connected=True, left_at=None)
        self.pass_deadlines()

    def keep_draft(self, seat, action):
        self._set_person(seat, draft={"seq": self.snapshot.seq, "action": action})

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        self.pass_deadlines()

    def act(self, seat, action, *, seq=None, thought=None):
        """The refusal's code, or None. Its sentence is left in `message`."""
        self.now += 1
        act = Act(self.snapshot.seq if seq is None else seq, action, thought=thought)
        try:
            while late := judge.overdue(self.snapshot, seat, act, self.now):
                self.commit(late)
            read = read_action(self.snapshot.game, action)
            if change := judge.judge(self.snapshot, seat, act, read, self.moves, self.now):
                self.commit(change)
        except Refusal as refusal:
            self.message = refusal.message
            return refusal.code
        except Illegal as error:
            self.message = error.reason.render(str)
            return "illegal"
        self.pass_deadlines()
        return None

    def do(self, seat, action, **fields):
        assert self.act(seat, action, **fields) is None, self.message

    def offer(self, kind, *seats):
        for seat in seats:
            self.do(seat, {"type": "offer", "kind": kind})

    def answer(self, how):
        """The action that accepts or declines the open offer."""
        return {"type": f"{how}_offer", "offer": self.snapshot.progress.offers[0].id}

    def decline(self, seat):
        self.do(seat, self.answer("decline"))

    def agree(self, asker, kind):
        self.offer(kind, asker)
        self.do(1 - asker, self.answer("accept"))

    def place(self, points):
        for at in points.split():
            self.do(self.snapshot.to_act[0], {"type": "place", "at": at})

    def bank(self, *totals):
        """Pig: a turn for each total, for whoever is next. 0 rolls a 1."""
        for total in totals:
            seat = self.snapshot.to_act[0]
            faces = [2] * (total // 2 - total % 2) + [3] * (total % 2)
            for face in faces or [1]:
                self.dice.loaded.append(face)
                self.do(seat, ROLL)
            if total:
                self.do(seat, BANK)

    def play_any(self, seat):
        choices = self.snapshot.game.choices(self.snapshot.state, seat)
        self.do(seat, to_data(self.dice.choice(choices).action))
