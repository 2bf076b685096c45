"""Plays the computer's turns, through the same command as a person's."""

import asyncio
import logging
import math
import secrets
from contextlib import suppress
from typing import Any

from accounts.refusals import Refusal
from games.referee import background, bot_pool, cache, clocks, commands, deadlines, settling
from games.referee.actions import Act
from games.referee.faults import consult
from games.referee.site_time import clock
from games.referee.table import Table
from games.rules import PerMove
from games.rules.codec import to_data

#: A store of time is shared as if this many moves were always still to come.
_MOVES_AHEAD = 25

logger = logging.getLogger(__name__)
_thinking: set[tuple[str, int, int]] = set()


def take_turns(table: Table, **signal: Any) -> None:
    for seat in deadlines.bots_to_act(table):
        turn = (table.id, seat, table.play.progress.fresh_from[seat])
        if turn not in _thinking:
            _thinking.add(turn)
            background.spawn(_take_turn(table, seat, turn))


async def _take_turn(table: Table, seat: int, turn: tuple[str, int, int]) -> None:
    try:
        await _play(table, seat, await _think(table, seat))
    except Exception:
        logger.exception("The bot in room %s failed, so a choice is made for it", table.id)
        with suppress(Refusal):
            async with settling.contained(table.id):
                await _play(table, seat, await _any_choice(table, seat))
    finally:
        _thinking.discard(turn)
    # Another seat's action may have overtaken this one, and left the bot still to act.
    if (newest := cache.peek(table.id)) and newest.seq > table.seq:
        take_turns(newest)


async def _think(table: Table, seat: int) -> dict[str, Any]:
    view = to_data(table.game.view(table.play.state, seat))
    spare = await _spare_seconds(table, seat)
    thought = bot_pool.think(table.game_id, view, seat, table.seats[seat].bot, spare)
    pause = min(deadlines.bot_pause(table, clock.peek()), spare)
    action, _ = await asyncio.gather(thought, asyncio.sleep(pause))
    return action


async def _spare_seconds(table: Table, seat: int) -> float:
    """The most that one turn may take from the bot's clock."""
    if table.clock is None:
        return math.inf
    left = clocks.remaining(table.play.progress.timers[seat], await clock.now()) / 1000
    if isinstance(table.clock, PerMove):
        return left / 2
    return min(left / 2, left / _MOVES_AHEAD + table.clock.increment / 2)


async def _any_choice(table: Table, seat: int) -> Any:
    """The game's safe default if it has one, since a random choice may be to give up."""
    game, state, context = table.game, table.play.state, table.context(await clock.now())

    def choose() -> Any:
        safe = game.on_timeout(state, seat, context)
        return to_data(safe or secrets.choice(game.choices(state, seat)).action)

    return await consult(game, choose)


async def _play(table: Table, seat: int, action: dict[str, Any]) -> None:
    try:
        await commands.act_as(
            table.id, lambda now: seat if now.seats[seat].bot else None, Act(table.seq, action)
        )
    except Refusal as refusal:
        # Anything else means that the game moved on, or that the sweeper will try again.
        if refusal.code in ("illegal", "malformed"):
            raise
