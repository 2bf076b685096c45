"""The JSON of a tournament. Times in milliseconds are on the clock of `now`."""

from datetime import datetime
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from games.rules import Text

# "Anonymous" and the computer's name are translated. In the API's schema both kinds are strings.
if TYPE_CHECKING:
    Name = str | Text
else:
    Name = str


class Organiser(Struct, frozen=True):
    user: int
    name: str


class StandingRow(Struct, frozen=True):
    #: Null for the house bot.
    rank: int | None
    user: int | None
    name: Name
    number: int
    points: float
    tiebreaks: dict[str, float]
    entry: int
    avatar: str
    bot: bool
    rating: int
    #: `active`, `withdrawn`, `absent` or `removed`.
    status: str
    #: The tie-break that parts them from a neighbour on the same points.
    decided_by: str | None
    #: In an arena: their next game counts double.
    streak: bool
    #: For each round, or each of an arena's pairings. Null where they had no finished one.
    scores: list[float | None]


class PairingState(Struct, frozen=True):
    id: int
    round: int
    board: int
    users: list[int | None]
    numbers: list[int]
    names: list[Name]
    #: The latest game's.
    room: str | None
    rooms: list[str]
    points: list[float] | None
    #: Each finished game's points, in the order of `users`.
    games: list[list[float]]
    forfeit: bool
    awarded: bool
    overtime: bool
    paused: bool
    third_place: bool
    attempt: int


class Summary(Struct, frozen=True):
    id: str
    url: str
    name: str
    status: str
    game: str
    options: dict[str, Any]
    clock: dict[str, float] | None
    correspondence: bool
    system: str
    #: The game and the clock, in words.
    terms: Text
    players: int
    round: int
    #: Null in an arena. Before the start, what the field so far would play.
    rounds: int | None
    minutes: int | None
    games: int
    pause: int | None
    rated: bool
    private: bool
    club: str | None
    weekly: bool
    starts_at: datetime | None


class TournamentState(Summary, frozen=True):
    revision: int
    #: How many are on record.
    rulings: int
    code: str | None
    cycles: int
    third_place: bool
    bots: bool
    house_bot: str | None
    speech: str
    organisers: list[Organiser]
    takes_entries: bool
    #: A Swiss with this field may run out of legal pairings. A round robin would suit it.
    too_many_rounds: bool
    paused: bool
    #: An organiser has asked for the next round.
    next_wanted: bool
    #: Too many players are absent for the next round to be paired.
    waits_for_players: bool
    next_round_at: int | None
    ends_at: int | None
    #: Where `now` stands still for those two while the tournament is paused.
    paused_at: int | None
    ended_because: str | None
    #: The pairing for the projector's large board.
    featured: int | None
    standings: list[StandingRow]
    pairings: list[PairingState]
    now: int = 0
    #: The reader's `number`.
    you: int | None = None
    organising: bool = False
    #: For organisers: the `number` of each player who has no page open.
    offline: list[int] | None = None
