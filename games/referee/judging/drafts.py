"""An action that a player is still putting together, such as a fleet.

If their time runs out, it is played in place of the game's default. A draft is no part of the
match: it raises no counter and is never recorded, so nobody else learns even that there is one.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct

from accounts.refusals import Refusal
from games.referee.judging import refusals
from games.referee.judging.actions import read_action
from games.referee.judging.snapshot import RoomSnapshot
from games.rules import Illegal, Text
from games.rules.codec import to_data


class Draft(Struct, frozen=True, forbid_unknown_fields=True):
    """Also the stored format of `Player.draft`."""

    #: The state that the player saw. The draft lapses when the position does.
    seq: Annotated[int, Meta(ge=0)]
    action: dict[str, Any]


def _fits_position(room: RoomSnapshot, seat: int, seq: int) -> bool:
    return room.is_playing and room.progress.fresh_from[seat] <= seq <= room.seq


def _playable(room: RoomSnapshot, seat: int, data: dict[str, Any], default: Any, now: int) -> Any:
    action = read_action(room.game, data)
    if type(action) is not type(default):
        raise Refusal("illegal", Text("This action cannot be kept as a draft."))
    room.game.apply(room.state, seat, action, room.context(now))
    return action


def checked(room: RoomSnapshot, seat: int, draft: Draft, now: int) -> Draft:
    """The draft as it is to be stored. Raises `Refusal` or `Illegal`."""
    if not room.is_playing:
        raise refusals.not_playing()
    if not _fits_position(room, seat, draft.seq):
        raise refusals.stale()
    if seat not in room.to_act:
        raise refusals.not_your_turn() if room.is_running else refusals.paused(room.progress.paused)
    default = room.game.on_timeout(room.state, seat, room.context(now))
    return Draft(draft.seq, to_data(_playable(room, seat, draft.action, default, now)))


def standing(room: RoomSnapshot, seat: int | None) -> dict[str, Any] | None:
    """The seat's draft for the present position, as JSON data. It is for that seat's eyes alone."""
    if seat is None or (person := room.person_at(seat)) is None or person.draft is None:
        return None
    draft = Draft(**person.draft)
    return draft.action if _fits_position(room, seat, draft.seq) else None


def in_place_of(room: RoomSnapshot, seat: int, default: Any, now: int) -> Any | None:
    """The draft to play for a seat whose time ran out, if any, given the game's own choice."""
    if (data := standing(room, seat)) is None:
        return None
    try:
        return _playable(room, seat, data, default, now)
    except (Refusal, Illegal):
        # Another seat's simultaneous action may have spoilt it.
        return None
