"""Plays the computer's turns, through the same command as a person's."""

import asyncio
import logging
import math
import secrets
from contextlib import suppress
from typing import Any

from accounts.refusals import Refusal
from games.referee import commands, committing
from games.referee.faults import call_rules
from games.referee.judging.actions import Act
from games.referee.judging.snapshot import RoomSnapshot
from games.referee.judging.timing import clocks, deadlines
from games.referee.store import cache
from games.rules import PerMove
from games.rules.codec import to_data
from games.runtime import background
from games.runtime.site_time import clock
from games.runtime.worker_pool import bot_turns

#: A bot's remaining time is divided as if this many moves were always still to come.
_MOVES_AHEAD = 25

logger = logging.getLogger(__name__)
_thinking: set[tuple[str, int, int]] = set()


def take_turns(room: RoomSnapshot) -> None:
    for seat in deadlines.bots_to_act(room):
        turn = (room.id, seat, room.progress.fresh_from[seat])
        if turn not in _thinking:
            _thinking.add(turn)
            background.spawn(_take_turn(room, seat, turn))


async def _take_turn(room: RoomSnapshot, seat: int, turn: tuple[str, int, int]) -> None:
    try:
        await _play(room, seat, await _think(room, seat))
    except Exception:
        logger.exception("The bot in room %s failed, so a choice is made for it", room.id)
        with suppress(Refusal):
            async with committing.faults_as_refusals(room.id):
                await _play(room, seat, await _any_choice(room, seat))
    finally:
        _thinking.discard(turn)
    # Another seat's action may have overtaken this one, and left the bot still to act.
    if (newest := cache.peek(room.id)) and newest.seq > room.seq:
        take_turns(newest)


async def _think(room: RoomSnapshot, seat: int) -> dict[str, Any]:
    view = to_data(room.game.view(room.state, seat))
    spare = await _spare_seconds(room, seat)
    thought = bot_turns.think(room.game_id, view, seat, room.seats[seat].bot, spare)
    pause = min(deadlines.bot_pause(room, clock.peek()), spare)
    action, _ = await asyncio.gather(thought, asyncio.sleep(pause))
    return action


async def _spare_seconds(room: RoomSnapshot, seat: int) -> float:
    """The most that one turn may take from the bot's clock."""
    if room.clock is None:
        return math.inf
    left = clocks.remaining(room.progress.timers[seat], await clock.now()) / 1000
    if isinstance(room.clock, PerMove):
        return left / 2
    return min(left / 2, left / _MOVES_AHEAD + room.clock.increment / 2)


async def _any_choice(room: RoomSnapshot, seat: int) -> Any:
    """The game's safe default if it has one, since a random choice may be to give up."""
    game, state, context = room.game, room.state, room.context(await clock.now())

    def choose() -> Any:
        safe = game.on_timeout(state, seat, context)
        return to_data(safe or secrets.choice(game.choices(state, seat)).action)

    return await call_rules(game, choose)


async def _play(room: RoomSnapshot, seat: int, action: dict[str, Any]) -> None:
    try:
        await commands.act(room.id, None, Act(room.seq, action), bot_seat=seat)
    except Refusal as refusal:
        # Anything else means that the game moved on, or that the sweeper will try again.
        if refusal.code in ("illegal", "malformed"):
            raise
