"""A room as one immutable value, and the changes that lead from one such value to the next."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from games.referee.judging.policy import CASUAL, Policy
from games.referee.judging.progress import Progress
from games.rules import Chance, Clock, Context, Event, PerMove, Result
from games.rules.contract import AnyGame
from games.rules.patches import Patch
from games.rules.registry import all_games

#: The values of `Move.Kind`.
ChangeKind = Literal[
    "seating", "start", "play", "wake", "offer", "takeback", "end", "clock", "arrival", "ruling"
]

#: Events of the platform, as opposed to the game's, have a type that starts with this.
NOTICE = "table:"
ABORTED = Result((), "aborted")
#: Reasons for which everyone loses, as far as an event's standings go.
DOUBLE_FORFEITS = frozenset({"nobody_came", "both_left", "both_lost"})
#: Reasons for which a match gives no points, and enters nobody's record.
VOID_REASONS = DOUBLE_FORFEITS | {"aborted", "abandoned", "expired", "voided", "annulled"}
#: With this many seconds for a move, nobody is expected to stay in the room.
CORRESPONDENCE_SECONDS = 3600


def is_correspondence(clock: Clock | None) -> bool:
    return isinstance(clock, PerMove) and clock.per_move >= CORRESPONDENCE_SECONDS


def notice(what: str, **data: Any) -> Event:
    return Event(NOTICE + what, data)


class Occupant(Struct, frozen=True):
    user: int | None = None
    bot: str = ""
    score: float = 0

    @property
    def is_empty(self) -> bool:
        return self.user is None and not self.bot


class MatchSnapshot(Struct, frozen=True):
    """A room's current match."""

    id: str
    first: int
    state: Any
    progress: Progress
    result: Result | None = None
    rated: bool = False


class Person(Struct, frozen=True):
    name: str
    avatar: str
    connected: bool = False
    #: When their last socket closed. None while connected, or if they only use HTTP.
    left_at: int | None = None
    #: None for a guest.
    rating: int | None = None
    #: What the current match did to it.
    rating_change: int | None = None
    provisional: bool = False
    #: Marked as a cheat, so any match with them is casual.
    rated_closed: bool = False
    is_bot: bool = False
    #: The users with whom they have a block, either way. Not loaded during play.
    shuns: frozenset[int] = frozenset()
    banned: bool = False
    #: Private: see `drafts`. It raises no counter, so only a snapshot just loaded has the latest.
    draft: dict[str, Any] | None = None


class Attendance(Struct, frozen=True):
    """What can change without raising `seq`. It has a counter of its own."""

    revision: int = 0
    people: dict[int, Person] = {}
    watching: int = 0
    faulted_match: str | None = None


class RoomSnapshot(Struct, frozen=True):
    id: str
    game_id: str
    options: Any
    clock: Clock | None
    private: bool
    rated: bool
    first: int
    seats: tuple[Occupant, ...]
    changed_at: int
    host: int = 0
    barred: tuple[int, ...] = ()
    seq: int = 0
    status: str = "waiting"
    match: MatchSnapshot | None = None
    attendance: Attendance = Attendance()
    policy: Policy = CASUAL
    #: What `open_match` was given, if it opened the room.
    key: str | None = None

    @property
    def game(self) -> AnyGame:
        return all_games()[self.game_id]

    @property
    def current_match(self) -> MatchSnapshot:
        if self.match is None:
            raise LookupError(f"room {self.id} has no match")
        return self.match

    # A move reads these two fifty times, so they call `current_match` only to raise its error.
    @property
    def state(self) -> Any:
        return (self.match or self.current_match).state

    @property
    def progress(self) -> Progress:
        return (self.match or self.current_match).progress

    @property
    def is_playing(self) -> bool:
        return self.status == "playing"

    @property
    def to_act(self) -> tuple[int, ...]:
        return self.game.to_act(self.state) if self.is_running else ()

    @property
    def is_running(self) -> bool:
        return self.status == "playing" and self.progress.paused is None

    @property
    def players(self) -> list[int]:
        vacant = self.progress.vacant
        return [seat for seat in range(len(self.seats)) if seat not in vacant]

    @property
    def out(self) -> list[int]:
        """The players whom the rules have put out of a match that goes on."""
        if len(self.seats) <= 2 or not self.is_playing:
            return []
        game, state = self.game, self.state
        return [seat for seat in self.players if game.is_out(state, seat)]

    @property
    def voters(self) -> list[int]:
        """The people whose consent an offer needs."""
        out = self.out
        return [seat for seat in self.people_seats if seat not in out]

    @property
    def is_saved(self) -> bool:
        return self.is_playing and self.progress.paused == "saved"

    @property
    def is_correspondence(self) -> bool:
        return is_correspondence(self.clock)

    @property
    def has_live_clock(self) -> bool:
        """Whether the players must stay in the room."""
        return self.clock is not None and not is_correspondence(self.clock)

    @property
    def outlives_a_player(self) -> bool:
        """Whether a bot takes over from someone who leaves, so that the match goes on or waits."""
        if not self.game.bot_levels or self.policy.absence != "stand_in":
            return False
        alone_with_a_bot = sum(seat.user is not None for seat in self.seats) == 1
        return len(self.players) > 2 or (self.game.max_seats > 2 and alone_with_a_bot)

    @property
    def alarm(self) -> int | None:
        """When the game asked to be woken."""
        asked = self.game.wake_at(self.state)
        return None if asked is None else asked + self.progress.paused_for

    def context(self, now: int) -> Context:
        return Context(now - self.progress.paused_for, Chance())

    @property
    def result(self) -> Result | None:
        if self.match is None:
            return ABORTED if self.status == "finished" else None
        return self.match.result

    @property
    def faulted(self) -> bool:
        return self.match is not None and self.attendance.faulted_match == self.match.id

    @property
    def people_seats(self) -> list[int]:
        """The seats that people are playing themselves."""
        return [n for n, seat in enumerate(self.seats) if seat.user is not None and not seat.bot]

    def seat_of(self, user: int | None) -> int | None:
        if user is not None:
            for number, occupant in enumerate(self.seats):
                if occupant.user == user:
                    return number
        return None

    def admits(self, user: int | None) -> bool:
        """Whether the user may look into the room."""
        if self.policy.watchers == "anyone" or self.status == "finished":
            return True
        return self.seat_of(user) is not None or user in self.policy.arbiters

    def reseated(self, seat: int, occupant: Occupant) -> "RoomSnapshot":
        """The host's role passes on if its seat is left to a bot or to nobody."""
        room = replace(self, seats=(*self.seats[:seat], occupant, *self.seats[seat + 1 :]))
        people = room.people_seats
        return room if room.host in people or not people else replace(room, host=people[0])

    def with_progress(self, **fields: Any) -> "RoomSnapshot":
        match = self.current_match
        return replace(self, match=replace(match, progress=replace(match.progress, **fields)))

    def person_at(self, seat: int) -> Person | None:
        user = self.seats[seat].user
        return None if user is None else self.attendance.people.get(user)

    def left_at(self, seat: int) -> int | None:
        """When the seat's player went away, or None if they are here."""
        person = self.person_at(seat)
        return person.left_at if person else None


class Change(Struct, frozen=True):
    """The room after a change, and the record of that change."""

    room: RoomSnapshot
    kind: ChangeKind
    seat: int | None = None
    action: Any = None
    action_key: str = ""
    events: tuple[Event, ...] = ()
    patch: Patch = []
    rolls: list[int] = []
    lag_credit: int = 0
