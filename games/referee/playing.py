"""Starting a match, playing a step of it, and ending it."""

import logging
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from games.models import Move
from games.models.rooms import new_id
from games.referee import clocks, offer_limits, standings
from games.referee.progress import Progress
from games.referee.table import Change, Occupant, Play, Table, notice
from games.rules import Chance, Context, Event, Illegal, Result, Setup, Step, patches
from games.rules.codec import to_data

Kind = Move.Kind

LONGEST_SHOWING_SECONDS = 60

logger = logging.getLogger(__name__)


def advanced(table: Table, now: int, **fields: Any) -> Table:
    return replace(table, seq=table.seq + 1, changed_at=now, **fields)


def _showing(table: Table, step: Step[Any]) -> int:
    return round(1000 * min(table.game.showing_seconds(step.events), LONGEST_SHOWING_SECONDS))


def start(table: Table, first: int, seat: int, now: int, *before: Event) -> Change:
    """`first` opens, or if that seat is vacant, the next."""
    game, seats, context = table.game, len(table.seats), Context(now, Chance())
    vacant = tuple(number for number, held in enumerate(table.seats) if held.is_empty)
    first = Setup(seats, first, vacant).players[0]
    step = game.start(table.options, Setup(seats, first, vacant), context)
    showing = _showing(table, step)
    progress = Progress(
        started_seq=table.seq + 1,
        running_since=now,
        fresh_from=(table.seq + 1,) * seats,
        first_ply=tuple(-(number in vacant) for number in range(seats)),
        timers=clocks.start(table.clock, seats, game.to_act(step.state), now, showing),
        vacant=vacant,
        shown_at=showing and now + showing,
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
    return _ended_if_over(change.table, change)


def move(table: Table, seat: int, action: Any, context: Context, credit: int = 0) -> Change:
    step = table.game.apply(table.play.state, seat, action, context)
    table = _noting_who_moved(table, seat, in_person=not table.seats[seat].bot)
    return _stepped(table, step, context, seat, to_data(action), credit)


def default_move(table: Table, seat: int, action: Any, context: Context) -> Change:
    """The move that the game makes for a seat whose time ran out."""
    step = table.game.apply(table.play.state, seat, action, context)
    table = _noting_who_moved(table, seat, in_person=False)
    return _stepped(table, step, context, seat, to_data(action))


def _noting_who_moved(table: Table, seat: int, *, in_person: bool) -> Table:
    held, progress = table.seats[seat], table.play.progress
    if held.user is None or (in_person and seat not in progress.moved_for):
        return table
    moved_for, helped = set(progress.moved_for), set(progress.helped)
    if in_person:
        moved_for.remove(seat)
    elif not progress.first_ply[seat]:
        moved_for.add(seat)
    if held.bot and seat not in progress.excused:
        helped.add(seat)
    return table.with_progress(moved_for=tuple(sorted(moved_for)), helped=tuple(sorted(helped)))


def or_passed_on(table: Table, seat: int, now: int, attempt: Callable[[], Change]) -> Change:
    """If the rules fail at a seat's step, the game may go on from its last state without it."""
    try:
        return attempt()
    except Illegal:
        raise
    except Exception:
        context = table.context(now)
        step = table.game.on_fault(table.play.state, seat, context)
        if step is None:
            raise
        logger.exception("The game in room %s failed, so play passes on", table.id)
        return _stepped(table, step, context)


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
    showing = _showing(table, step)
    undisturbed: set[int] = set()
    if seat is not None and game.simultaneous(play.state):
        undisturbed = {*table.to_act} & {*to_act} - {seat}
    anew = [
        waiting
        for waiting in undisturbed
        if game.question(play.state, waiting) != game.question(step.state, waiting)
    ]
    mover = seat
    if seat is not None and seat in to_act and seat in table.to_act:
        asked = game.question(play.state, seat)
        # Asked the same as before, the seat has not moved as far as its timer is concerned.
        if asked and asked == game.question(step.state, seat):
            mover, credit = None, 0
    now = context.now + progress.paused_for
    after = replace(
        progress,
        fresh_from=tuple(
            seq if number in undisturbed else table.seq + 1
            for number, seq in enumerate(progress.fresh_from)
        ),
        first_ply=tuple(
            ply if number == seat and not first else first
            for number, first in enumerate(progress.first_ply)
        ),
        timers=clocks.after_move(
            table.clock, progress.timers, mover, credit, to_act, now, showing, anew
        ),
        shown_at=showing and now + showing,
        ply=ply,
    )
    if progress.offers:
        after = _offers_after_move(after, seat, now)
    change = Change(
        advanced(table, now, match=replace(play, state=step.state, progress=after)),
        Kind.WAKE if seat is None else Kind.PLAY,
        seat,
        action,
        events=tuple(step.events),
        patch=patches.diff(to_data(play.state), to_data(step.state)),
        rolls=context.chance.rolls,
        lag_credit=credit,
    )
    return _ended_if_over(table, change)


def _offers_after_move(progress: Progress, mover: int | None, now: int) -> Progress:
    """A request to save stands, and so does one's own offer of a draw. Another's is declined."""
    standing = []
    for offer in progress.offers:
        if offer.kind == "save" or (offer.kind == "draw" and offer.seat == mover):
            standing.append(offer)
        elif offer.kind == "draw":
            progress = offer_limits.refused(progress, offer, now)
    return replace(progress, offers=tuple(standing))


def _ended_if_over(before: Table, change: Change) -> Change:
    game, state = change.table.game, change.table.play.state
    if not game.quick:
        # A state that cannot be shown must fail here, before it replaces the last good one.
        for viewer in (None, *range(len(change.table.seats))):
            to_data(game.view(state, viewer))
    result = standings.after_step(before, change.table)
    if result is None:
        return change
    return _ended(_stopped(change) if result.reason == standings.LAST_STANDING else change, result)


def _stopped(change: Change) -> Change:
    table = change.table
    try:
        state = table.game.on_stop(table.play.state)
    except Exception:
        # Broken rules must not stand in the way of ending their match.
        logger.exception("The game in room %s failed to stop", table.id)
        return change
    patch = [*change.patch, *patches.diff(to_data(table.play.state), to_data(state))]
    return replace(
        change, table=replace(table, match=replace(table.play, state=state)), patch=patch
    )


def _ended(change: Change, result: Result) -> Change:
    table, play = change.table, change.table.play
    lefts = clocks.readings(play.progress.timers, table.changed_at)
    timers = clocks.reset_to(play.progress.timers, lefts, (), table.changed_at)
    places = standings.places(table, result)
    progress = replace(
        play.progress, timers=timers, offers=(), askings=(), paused=None, places=places
    )
    finished = replace(
        table,
        status="finished",
        match=replace(play, progress=progress, result=result),
        seats=tuple(
            Occupant(
                held.user,
                "" if held.user else held.bot,
                held.score + standings.points(result, seat, places),
            )
            if seat in table.players
            else held
            for seat, held in enumerate(table.seats)
        ),
    )
    return replace(change, table=finished, events=(*change.events, notice("finished")))


def end(table: Table, result: Result, now: int, seat: int | None = None) -> Change:
    """End the match, or close a room that never had one, for a reason outside the rules."""
    if table.match is None:
        closed = advanced(table, now, status="finished")
        return Change(closed, Kind.END, seat, events=(notice("finished"),))
    return _ended(_stopped(Change(advanced(table, now), Kind.END, seat)), result)


def forfeit(table: Table, seat: int, reason: str, now: int) -> Change:
    marked = table.with_progress(forfeited=(*table.play.progress.forfeited, seat))
    return end(marked, standings.after_forfeit(marked, seat, reason), now, seat)
