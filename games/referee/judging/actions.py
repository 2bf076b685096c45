"""What a player can send: the platform's own actions, or one of the game's."""

import hashlib
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from accounts.refusals import Refusal
from games.referee.judging.progress import OfferKind
from games.rules.codec import action_union
from games.rules.contract import AnyGame


class Resign(Struct, frozen=True, forbid_unknown_fields=True, tag="resign"):
    pass


class Abort(Struct, frozen=True, forbid_unknown_fields=True, tag="abort"):
    """Leave a room that is waiting, or end a match that not everyone has moved in."""


class MakeOffer(Struct, frozen=True, forbid_unknown_fields=True, tag="offer"):
    kind: OfferKind


class AcceptOffer(Struct, frozen=True, forbid_unknown_fields=True, tag="accept_offer"):
    offer: int


class DeclineOffer(Struct, frozen=True, forbid_unknown_fields=True, tag="decline_offer"):
    """Decline an offer, or withdraw one's own."""

    offer: int


class TakeSeat(Struct, frozen=True, forbid_unknown_fields=True, tag="take_seat"):
    """Move to another seat, and so to its role or team, before the start."""

    seat: int


class AddBot(Struct, frozen=True, forbid_unknown_fields=True, tag="add_bot"):
    level: str
    seat: int | None = None


class ClearSeat(Struct, frozen=True, forbid_unknown_fields=True, tag="clear_seat"):
    """Before the start, remove a bot or a player. After it, replace someone absent by a bot."""

    seat: int


class StartMatch(Struct, frozen=True, forbid_unknown_fields=True, tag="start_match"):
    pass


class LeaveTable(Struct, frozen=True, forbid_unknown_fields=True, tag="leave_table"):
    pass


class ReturnToTable(Struct, frozen=True, forbid_unknown_fields=True, tag="return_to_table"):
    pass


HostAction = AddBot | ClearSeat | StartMatch
PlatformAction = (
    Resign | Abort | MakeOffer | AcceptOffer | DeclineOffer | TakeSeat | LeaveTable | ReturnToTable
) | HostAction


class Act(Struct, frozen=True):
    #: The state that the player saw.
    seq: Annotated[int, Meta(ge=0)]
    action: dict[str, Any]
    #: Any unique text. Sending it again changes nothing.
    id: Annotated[str, Meta(max_length=200)] | None = None
    #: Seconds from seeing the position to acting. The rest of the time used may count as lag.
    thought: Annotated[float, Meta(ge=0, le=10**8)] | None = None

    def key_for(self, user_id: int | None) -> str:
        """Includes the user, since a seat can change hands and two clients may count alike."""
        if not self.id:
            return ""
        return hashlib.blake2b(f"{user_id} {self.id}".encode(), digest_size=16).hexdigest()


@cache
def _reader(game: AnyGame) -> msgspec.json.Decoder[Any]:
    # `msgspec.convert` would analyse the union again for every action.
    return msgspec.json.Decoder(PlatformAction | action_union(game))


def read_action(game: AnyGame, data: dict[str, Any]) -> Any:
    try:
        return _reader(game).decode(msgspec.json.encode(data))
    except msgspec.ValidationError as error:
        raise Refusal.malformed(error) from None
