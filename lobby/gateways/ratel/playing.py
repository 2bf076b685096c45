"""A client's moves and departures, put to the referee."""

from contextlib import suppress

from google.protobuf.message import Message

from accounts.refusals import Refusal
from games.five.records.model import point_at
from games.referee import commands
from games.referee.judging.actions import DeclineOffer, MakeOffer
from games.referee.judging.snapshot import RoomSnapshot
from games.rules.caro.model import Place
from lobby.gateways.gateway import act, decline_offers
from lobby.gateways.ratel import ratel_pb2 as pb
from lobby.gateways.ratel import wire


async def move(room_id: str, user_id: int | None, row: int, column: int) -> Message | None:
    """The refusal, if there is one. An accepted stone comes back as the table's news."""
    room, point = await commands.load(room_id), point_at(wire.SIZE, column, row)
    if room.result:
        return pb.GameMoveInvalidResponse()
    if room.seat_of(user_id) not in room.to_act:
        return pb.GameMoveNotYourTurnResponse()
    if point is None:
        return pb.GameMoveOutOfBoundsResponse()
    if point in room.game.view(room.state, None)["moves"]:
        return pb.GameMoveOccupiedResponse()
    await act(room, user_id, Place(point))
    return None


async def vote_for_rematch(room: RoomSnapshot, user_id: int | None) -> bool:
    """False if there can be none."""
    try:
        await act(room, user_id, MakeOffer("rematch"))
    except Refusal as refusal:
        # Stale means that the other player's vote has just started it.
        return refusal.code == "stale"
    return True


def waits_in_vain(room: RoomSnapshot, seat: int) -> bool:
    """Whether the seat has asked for a rematch of someone who has gone."""
    offers = room.match.progress.offers if room.match else ()
    asked = any(offer.kind == "rematch" and offer.seat == seat for offer in offers)
    other = room.person_at(1 - seat)
    return asked and (other is None or other.left_at is not None)


async def decline_unseen_offers(room: RoomSnapshot, seat: int) -> None:
    """The client cannot show a draw or a takeback on offer, so the asker is not kept waiting."""
    for offer in room.progress.offers if room.is_playing else ():
        if seat in offer.awaiting:
            with suppress(Refusal):
                await act(room, room.seats[seat].user, DeclineOffer(offer.id))


async def leave(room_id: str, user_id: int) -> None:
    """For good: a waiting room closes, and a game is forfeited."""
    room = await commands.load(room_id)
    if room.result:
        with suppress(Refusal):
            await decline_offers(room, user_id)
    await commands.withdraw(room_id, user_id)
