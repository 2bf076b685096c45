"""A client's moves and departures, put to the referee."""

from contextlib import suppress

from google.protobuf.message import Message

from accounts.refusals import Refusal
from games.records.model import point_at
from games.referee import commands
from games.referee.actions import DeclineOffer, MakeOffer
from games.referee.table import Table
from games.rules.caro.model import Place
from lobby.gateways.gateway import act, decline_offers
from lobby.gateways.ratel import ratel_pb2 as pb
from lobby.gateways.ratel import wire


async def move(room_id: str, user_id: int | None, row: int, column: int) -> Message | None:
    """The refusal, if there is one. An accepted stone comes back as the table's news."""
    table, point = await commands.look(room_id), point_at(wire.SIZE, column, row)
    if table.result:
        return pb.GameMoveInvalidResponse()
    if table.seat_of(user_id) not in table.to_act:
        return pb.GameMoveNotYourTurnResponse()
    if point is None:
        return pb.GameMoveOutOfBoundsResponse()
    if point in table.game.view(table.play.state, None)["moves"]:
        return pb.GameMoveOccupiedResponse()
    await act(table, user_id, Place(point))
    return None


async def vote_for_rematch(table: Table, user_id: int | None) -> bool:
    """False if there can be none."""
    try:
        await act(table, user_id, MakeOffer("rematch"))
    except Refusal as refusal:
        # Stale means that the other player's vote has just started it.
        return refusal.code == "stale"
    return True


def waits_in_vain(table: Table, seat: int) -> bool:
    """Whether the seat has asked for a rematch of someone who has gone."""
    offers = table.match.progress.offers if table.match else ()
    asked = any(offer.kind == "rematch" and offer.seat == seat for offer in offers)
    other = table.person_at(1 - seat)
    return asked and (other is None or other.left_at is not None)


async def decline_unseen_offers(table: Table, seat: int) -> None:
    """The client cannot show a draw or a takeback on offer, so the asker is not kept waiting."""
    for offer in table.play.progress.offers if table.is_playing else ():
        if seat in offer.awaiting:
            with suppress(Refusal):
                await act(table, table.seats[seat].user, DeclineOffer(offer.id))


async def leave(room_id: str, user_id: int) -> None:
    """For good: a waiting room closes, and a game is forfeited."""
    table = await commands.look(room_id)
    if table.result:
        with suppress(Refusal):
            await decline_offers(table, user_id)
    await commands.withdraw(room_id, user_id)
