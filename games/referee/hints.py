"""What the computer would play in a person's place. A hint changes nothing."""

import logging
from typing import Any

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from accounts import limits
from accounts.refusals import Refusal
from games.referee import bot_pool, commands, fair_play, refusals
from games.referee.faults import consult
from games.referee.table import Table
from games.rules import Text
from games.rules.codec import to_data

#: Games that have no level of this name use their strongest.
LEVEL = "hard"

logger = logging.getLogger(__name__)


class Hint(Struct):
    #: The state that it is a hint for.
    seq: int
    action: dict[str, Any]
    #: The label of the same choice. Null for an open-ended action that is not listed.
    label: Text | None


def _seat_to_help(table: Table, user_id: int) -> int:
    seat = table.seat_of(user_id)
    if seat is None:
        raise refusals.not_seated()
    if not table.is_running:
        raise refusals.not_playing()
    if not (table.game.allows_hints and table.game.bot_levels):
        raise Refusal("illegal", _("This game has no hints."))
    # A bot that stands in for someone has a user, and does not make it a game against the computer.
    others = [table.seats[other] for other in table.players if other != seat]
    if any(other.user is not None or not other.bot for other in others):
        raise Refusal("illegal", _("Hints are only for games against the computer."))
    if seat not in table.to_act or table.seats[seat].bot:
        raise refusals.not_your_turn()
    return seat


def _label(table: Table, seat: int, action: dict[str, Any]) -> Text | None:
    choices = table.game.choices(table.play.state, seat)
    return next((choice.label for choice in choices if to_data(choice.action) == action), None)


async def ask(room_id: str, user_id: int) -> tuple[Table, Hint]:
    table = await commands.look(room_id)
    seat, game = _seat_to_help(table, user_id), table.game
    await limits.aspend("hints by user", user_id)
    await fair_play.check(table)
    level = LEVEL if LEVEL in game.bot_levels else game.bot_levels[-1]
    try:
        view = await consult(game, lambda: to_data(game.view(table.play.state, seat)))
        action = await bot_pool.think(table.game_id, view, seat, level)
        label = await consult(game, lambda: _label(table, seat, action))
    except Exception:
        logger.exception("The hint in room %s failed", room_id)
        raise Refusal.unavailable() from None
    return table, Hint(table.seq, action, label)
