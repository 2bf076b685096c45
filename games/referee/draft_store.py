"""Storing a player's draft. The table brings it back when it is next loaded."""

from functools import partial

from games.models import Player
from games.referee import commands, database, drafts, refusals, settling
from games.referee.faults import consult
from games.referee.site_time import clock
from games.rules.codec import to_data


def _store(match_id: str, seat: int, draft: drafts.Draft) -> None:
    Player.objects.filter(match=match_id, seat=seat).update(draft=to_data(draft))


async def keep(room_id: str, user_id: int, sent: drafts.Draft) -> drafts.Draft:
    """Replaces the player's earlier draft. Raises only `Refusal`."""
    table = await commands.look(room_id)
    seat = table.seat_of(user_id)
    if seat is None:
        raise refusals.not_seated()
    if table.seats[seat].bot:
        raise refusals.replaced_by_bot("not_your_turn")
    async with settling.contained(room_id):
        check = partial(drafts.checked, table, seat, sent, await clock.now())
        draft = await consult(table.game, check)
        await database.write(_store, table.play.id, seat, draft)
    return draft
