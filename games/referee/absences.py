"""A match that outlives its players: bots that stand in, and pauses."""

from typing import Literal

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.refusals import Refusal
from games.models import Move
from games.referee import clocks, playing
from games.referee.table import Change, Table, notice
from games.rules import Event


def _recorded(table: Table, seat: int, now: int, *events: Event) -> Change:
    """Open offers lapse, since those who must answer them have changed."""
    after = playing.advanced(table.with_progress(offers=(), offered=()), now)
    return Change(after, Move.Kind.SEATING, seat, events=events)


def _paused(table: Table, why: Literal["saved", "empty"], now: int) -> Table:
    progress = table.play.progress
    timers = clocks.reset_to(progress.timers, clocks.readings(progress.timers, now), (), now)
    return table.with_progress(paused=why, paused_at=now, timers=timers)


def _resumed(table: Table, now: int) -> Table:
    progress, to_act = table.play.progress, table.game.to_act(table.play.state)
    return table.with_progress(
        paused=None,
        paused_for=progress.paused_for + max(0, now - progress.paused_at),
        running_since=now,
        timers=clocks.reset_to(progress.timers, clocks.readings(progress.timers, now), to_act, now),
    )


def save(table: Table, seat: int, now: int) -> Change:
    return _recorded(_paused(table, "saved", now), seat, now, notice("saved"))


def resume(table: Table, seat: int, now: int) -> Change:
    return _recorded(_resumed(table, now), seat, now, notice("resumed"))


def stand_in(table: Table, seat: int, now: int) -> Change:
    levels, progress = table.game.bot_levels, table.play.progress
    table = table.reseated(seat, replace(table.seats[seat], bot=levels[len(levels) // 2]))
    table = table.with_progress(helped=tuple(sorted({*progress.helped, seat})))
    events = [notice("replaced", seat=seat)]
    if not table.people_seats and table.is_running:
        table = _paused(table, "empty", now)
        events.append(notice("paused"))
    return _recorded(table, seat, now, *events)


def leave(table: Table, seat: int, now: int) -> Change:
    if table.outlives_a_player:
        return stand_in(table, seat, now)
    return playing.forfeit(table, seat, "away", now)


def give_up(table: Table, seat: int, reason: str, now: int) -> Change:
    """The seat cannot win any more. The match goes on while other people have it to play for."""
    progress = table.play.progress
    rest = [other for other in table.players if other not in (seat, *progress.forfeited)]
    people = [other for other in rest if table.seats[other].user is not None]
    contested = len({table.game.team(table.options, other) for other in rest}) > 1
    is_person = table.seats[seat].user is not None and seat not in progress.forfeited
    if not (table.outlives_a_player and people and contested and is_person):
        return playing.forfeit(table, seat, reason, now)
    # The bot gets a full clock, or it would lose on time at once.
    full = clocks.start(table.clock, len(table.seats), table.to_act, now)
    timers = tuple(full[n] if n == seat else timer for n, timer in enumerate(progress.timers))
    table = table.with_progress(forfeited=(*progress.forfeited, seat), timers=timers)
    return stand_in(table, seat, now)


def may_return(table: Table, seat: int) -> bool:
    replaced = table.is_playing and bool(table.seats[seat].bot)
    return replaced and seat not in table.play.progress.forfeited


def come_back(table: Table, seat: int, now: int) -> Change:
    if not may_return(table, seat):
        raise Refusal("illegal", _("There is no seat for you to take back."))
    table = table.reseated(seat, replace(table.seats[seat], bot=""))
    if table.play.progress.paused == "empty":
        table = _resumed(table, now)
    return _recorded(table, seat, now, notice("returned", seat=seat))
