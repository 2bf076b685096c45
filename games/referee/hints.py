"""What the computer would play in a person's place. A hint is noted, but changes no room."""

import logging
from typing import Any

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from accounts.capacity import limits
from accounts.refusals import Refusal
from games.models import Player
from games.referee import commands, fair_play
from games.referee.faults import call_rules
from games.referee.judging import refusals
from games.referee.judging.snapshot import RoomSnapshot
from games.rules import Text
from games.rules.codec import to_data
from games.runtime import database
from games.runtime.worker_pool import bot_turns

#: Games that have no level of this name use their strongest.
LEVEL = "hard"

logger = logging.getLogger(__name__)


class Hint(Struct):
    #: The state that it is a hint for.
    seq: int
    action: dict[str, Any]
    #: The label of the same choice. Null for an open-ended action that is not listed.
    label: Text | None


def _seat_to_help(room: RoomSnapshot, user_id: int) -> int:
    seat = room.seat_of(user_id)
    if seat is None:
        raise refusals.not_seated()
    if not room.is_running:
        raise refusals.not_playing()
    if not (room.game.allows_hints and room.policy.engine_help and room.game.bot_levels):
        raise Refusal("illegal", _("This game has no hints."))
    # A bot that stands in for someone has a user, and does not make it a game against the computer.
    others = [room.seats[other] for other in room.players if other != seat]
    if any(other.user is not None or not other.bot for other in others):
        raise Refusal("illegal", _("Hints are only for games against the computer."))
    if seat not in room.to_act or room.seats[seat].bot:
        raise refusals.not_your_turn()
    return seat


def _label(room: RoomSnapshot, seat: int, action: dict[str, Any]) -> Text | None:
    choices = room.game.choices(room.state, seat)
    return next((choice.label for choice in choices if to_data(choice.action) == action), None)


async def ask(room_id: str, user_id: int) -> tuple[RoomSnapshot, Hint]:
    room = await commands.load(room_id)
    seat, game = _seat_to_help(room, user_id), room.game
    await limits.aspend("hints by user", user_id)
    await fair_play.check(room)
    level = LEVEL if LEVEL in game.bot_levels else game.bot_levels[-1]
    try:
        view = await call_rules(game, lambda: to_data(game.view(room.state, seat)))
        action = await bot_turns.think(room.game_id, view, seat, level)
        label = await call_rules(game, lambda: _label(room, seat, action))
    except Exception:
        logger.exception("The hint in room %s failed", room_id)
        raise Refusal.unavailable() from None
    player = Player.objects.filter(match=room.current_match.id, seat=seat)
    await database.write(player.update, aided=True)
    return room, Hint(room.seq, action, label)
