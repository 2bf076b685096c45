"""The fields of a room state. They are public: see docs/api.md."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from games.presenting.grid_boards import GridBoard
from games.referee.judging.policy import Origin
from games.referee.judging.progress import OfferKind
from games.rules import Result, Text


class SeatState(Struct):
    #: Null while the seat is empty.
    name: str | None
    avatar: str | None
    #: For a bot that plays a character, the id of its picture in the game's `faces.svg`.
    face: str | None
    user: int | None
    #: With a user too, this bot stands in for them.
    bot: str | None
    role: Text | None
    score: float
    rating: int | None
    rating_change: int | None
    #: Whether the rating has had fewer than ten matches.
    provisional: bool
    #: Whether the player had a socket here and now has none.
    away: bool
    #: Whether an event opened the match, and the player has yet to come to it.
    expected: bool
    #: Seconds until that absence forfeits the match, if it can.
    forfeits_in: float | None
    #: Whether the rules have put the player out of a match that goes on.
    out: bool
    #: Whether the host may hand the seat to a bot now.
    replaceable: bool


class ClockState(Struct):
    left: float
    running: bool
    #: After an outage, the seconds that a running clock may still wait for its player.
    starts_in: float = 0


class OfferState(Struct):
    id: int
    kind: OfferKind
    seat: int
    awaiting: tuple[int, ...]
    text: Text


class Summary(Struct):
    title: Text
    reason: Text


class Presence(Struct, tag="presence"):
    """The fields of a room state that can change while `seq` stays."""

    seats: list[SeatState]
    host: int
    watching: int
    faulted: bool
    can: list[str]
    #: In a waiting room, why the viewer cannot join, or for whom the start waits.
    obstacle: Text | None


class RoomState(Presence, tag="state"):
    room: str
    match: str | None
    game: str
    options: Any
    private: bool
    rated: bool
    status: Annotated[str, Meta(description="waiting, playing or finished")]
    paused: Annotated[str | None, Meta(description="saved, empty, arbiter or null")]
    #: The event that opened the room.
    origin: Origin | None
    seq: int
    #: An action that names an older seq than this is stale.
    position: int
    you: int | None
    to_act: tuple[int, ...]
    clock: Any
    clocks: list[ClockState]
    offers: list[OfferState]
    view: Any
    events: list[dict[str, Any]]
    result: Result | None
    summary: Summary | None
    #: Whether the result is in the viewer's record, or for a spectator, in the players'.
    counted: bool
    #: Once the match is over, what else the viewer should know of its consequences.
    remark: Text | None
    #: The rating that the viewer loses if they leave the table and a bot moves for them.
    leaving_cost: int | None
    #: Only in a game that the site draws from its `grids`.
    board: GridBoard | UnsetType = UNSET
