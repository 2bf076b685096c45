"""Storing a player's draft. It is part of the room's snapshot from the next load on."""

from functools import partial

from games.models import Player
from games.referee import commands, committing
from games.referee.faults import call_rules
from games.referee.judging import drafts, refusals
from games.rules.codec import to_data
from games.runtime import database
from games.runtime.site_time import clock


async def keep(room_id: str, user_id: int, sent: drafts.Draft) -> drafts.Draft:
    """Replaces the player's earlier draft. Raises only `Refusal`."""
    room = await commands.load(room_id)
    seat = room.seat_of(user_id)
    if seat is None:
        raise refusals.not_seated()
    if room.seats[seat].bot:
        raise refusals.replaced_by_bot("not_your_turn")
    async with committing.faults_as_refusals(room_id):
        check = partial(drafts.checked, room, seat, sent, await clock.now())
        draft = await call_rules(room.game, check)
        player = Player.objects.filter(match=room.current_match.id, seat=seat)
        await database.write(player.update, draft=to_data(draft))
    return draft
