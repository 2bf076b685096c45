"""Starting a match, playing a step of it, and ending it."""

from typing import Any

from msgspec.structs import replace

from games.models import Move
from games.models.rooms import new_id
from games.referee import clocks
from games.referee.table import (
    VOID_REASONS,
    Change,
    Play,
    Progress,
    Table,
    notice,
)
from games.rules import Chance, Context, Event, Result, Setup, Step, patches
from games.rules.codec import to_data

Kind = Move.Kind


def advanced(table: Table, now: int, **fields: Any) -> Table:
    return replace(table, seq=table.seq + 1, changed_at=now, **fields)


def with_progress(table: Table, now: int, **fields: Any) -> Table:
    play = table.play
    return advanced(table, now, match=replace(play, progress=replace(play.progress, **fields)))


def start(table: Table, first: int, seat: int, now: int, *before: Event) -> Change:
    game, seats, context = table.game, len(table.seats), Context(now, Chance())
    step = game.start(table.options, Setup(seats, first), context)
    progress = Progress(
        started_seq=table.seq + 1,
        started_at=now,
        fresh_from=(table.seq + 1,) * seats,
        first_ply=(0,) * seats,
        timers=clocks.start(table.clock, seats, game.to_act(step.state), now),
    )
    play = Play(new_id(), first, step.state, progress)
    change = Change(
        advanced(table, now, status="playing", match=play),
        Kind.START,
        seat,
        events=(*before, notice("started"), *step.events),
        patch=patches.diff({}, to_data(step.state)),
        rolls=context.chance.rolls,
    )
    return _ended_if_over(change)


def move(table: Table, seat: int, action: Any, context: Context, credit: int = 0) -> Change:
    step = table.game.apply(table.play.state, seat, action, context)
    return _stepped(table, step, context, seat, to_data(action), credit)


def wake(table: Table, context: Context) -> Change:
    return _stepped(table, table.game.on_wake(table.play.state, context), context)


def _stepped(
    table: Table,
    step: Step[Any],
    context: Context,
    seat: int | None = None,
    action: Any = None,
    credit: int = 0,
) -> Change:
    game, play, progress = table.game, table.play, table.play.progress
    to_act, ply = game.to_act(step.state), progress.ply + 1
    undisturbed: set[int] = set()
    if seat is not None and game.simultaneous(play.state):
        undisturbed = {*table.to_act} & {*to_act} - {seat}
    after = Progress(
        started_seq=progress.started_seq,
        started_at=progress.started_at,
        fresh_from=tuple(
            seq if number in undisturbed else table.seq + 1
            for number, seq in enumerate(progress.fresh_from)
        ),
        first_ply=tuple(
            ply if number == seat and not first else first
            for number, first in enumerate(progress.first_ply)
        ),
        timers=clocks.after_move(table.clock, progress.timers, seat, credit, to_act, context.now),
        ply=ply,
        # Moving answers every offer but one's own offer of a draw.
        offers=tuple(o for o in progress.offers if o.kind == "draw" and o.seat == seat),
    )
    change = Change(
        advanced(table, context.now, match=replace(play, state=step.state, progress=after)),
        Kind.WAKE if seat is None else Kind.PLAY,
        seat,
        action,
        events=tuple(step.events),
        patch=patches.diff(to_data(play.state), to_data(step.state)),
        rolls=context.chance.rolls,
        lag_credit=credit,
    )
    return _ended_if_over(change)


def _ended_if_over(change: Change) -> Change:
    game, state = change.table.game, change.table.play.state
    if not game.quick:
        # A state that cannot be shown must fail here, before it replaces the last good one.
        for viewer in (None, *range(len(change.table.seats))):
            to_data(game.view(state, viewer))
    result = game.result(state)
    return change if result is None else _ended(change, result)


def _ended(change: Change, result: Result) -> Change:
    table, play = change.table, change.table.play
    lefts = clocks.readings(play.progress.timers, table.changed_at)
    timers = clocks.reset_to(play.progress.timers, lefts, (), table.changed_at)
    progress = replace(play.progress, timers=timers, offers=(), offered=())
    finished = replace(
        table,
        status="finished",
        match=replace(play, progress=progress, result=result),
        seats=tuple(
            replace(occupant, score=occupant.score + points(result, seat))
            for seat, occupant in enumerate(table.seats)
        ),
    )
    return replace(change, table=finished, events=(*change.events, notice("finished")))


def points(result: Result, seat: int) -> float:
    if result.winners:
        return float(seat in result.winners)
    return 0 if result.reason in VOID_REASONS else 0.5


def end(table: Table, result: Result, now: int, seat: int | None = None) -> Change:
    """End the match, or close a room that never had one, for a reason outside the rules."""
    if table.match is None:
        closed = advanced(table, now, status="finished")
        return Change(closed, Kind.END, seat, events=(notice("finished"),))
    return _ended(Change(advanced(table, now), Kind.END, seat), result)


def forfeit(table: Table, seat: int, reason: str, now: int) -> Change:
    others = tuple(other for other in range(len(table.seats)) if other != seat)
    return end(table, Result(others, reason), now, seat)
