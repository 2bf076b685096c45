"""Starting a match, playing a step of it, and ending it."""

import logging
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from games.ids import new_id
from games.referee.judging import standings, walkouts
from games.referee.judging.offers import offer_limits
from games.referee.judging.progress import Progress
from games.referee.judging.snapshot import Change, MatchSnapshot, Occupant, RoomSnapshot, notice
from games.referee.judging.timing import clocks
from games.rules import Chance, Context, Event, Illegal, Result, Setup, Step, patches
from games.rules.codec import to_data

LONGEST_SHOWING_SECONDS = 60

logger = logging.getLogger(__name__)


def advanced(room: RoomSnapshot, now: int, **fields: Any) -> RoomSnapshot:
    return replace(room, seq=room.seq + 1, changed_at=now, **fields)


def _showing(room: RoomSnapshot, step: Step[Any]) -> int:
    return round(1000 * min(room.game.showing_seconds(step.events), LONGEST_SHOWING_SECONDS))


def start(room: RoomSnapshot, first: int, seat: int, now: int, *before: Event) -> Change:
    """`first` opens, or if that seat is vacant, the next."""
    game, seats, context = room.game, len(room.seats), Context(now, Chance())
    vacant = tuple(number for number, held in enumerate(room.seats) if held.is_empty)
    first = Setup(seats, first, vacant).players[0]
    step = game.start(room.options, Setup(seats, first, vacant), context)
    showing = _showing(room, step)
    expected = tuple(room.people_seats) if room.policy.no_show_seconds else ()
    ticking = () if expected else game.to_act(step.state)
    progress = Progress(
        started_seq=room.seq + 1,
        running_since=now,
        fresh_from=(room.seq + 1,) * seats,
        first_ply=tuple(-(number in vacant) for number in range(seats)),
        timers=clocks.start(room.clock, seats, ticking, now, showing),
        expected=expected,
        expected_since=now if expected else 0,
        vacant=vacant,
        shown_at=showing and now + showing,
    )
    match = MatchSnapshot(new_id(), first, step.state, progress)
    change = Change(
        advanced(room, now, status="playing", match=match),
        "start",
        seat,
        events=(*before, notice("started"), *step.events),
        patch=patches.diff({}, to_data(step.state)),
        rolls=context.chance.rolls,
    )
    return _ended_if_over(change.room, change)


def move(room: RoomSnapshot, seat: int, action: Any, context: Context, credit: int = 0) -> Change:
    step = room.game.apply(room.state, seat, action, context)
    room = _noting_who_moved(room, seat, in_person=not room.seats[seat].bot)
    return _stepped(room, step, context, seat, to_data(action), credit)


def default_move(room: RoomSnapshot, seat: int, action: Any, context: Context) -> Change:
    """The move that the game makes for a seat whose time ran out."""
    step = room.game.apply(room.state, seat, action, context)
    room = _noting_who_moved(room, seat, in_person=False)
    return _stepped(room, step, context, seat, to_data(action))


def _noting_who_moved(room: RoomSnapshot, seat: int, *, in_person: bool) -> RoomSnapshot:
    held, progress = room.seats[seat], room.progress
    if held.user is None or (in_person and seat not in progress.moved_for):
        return room
    moved_for, helped = set(progress.moved_for), set(progress.helped)
    if in_person:
        moved_for.remove(seat)
    elif not progress.first_ply[seat]:
        moved_for.add(seat)
    if held.bot and seat not in progress.excused:
        helped.add(seat)
    return room.with_progress(moved_for=tuple(sorted(moved_for)), helped=tuple(sorted(helped)))


def or_passed_on(room: RoomSnapshot, seat: int, now: int, attempt: Callable[[], Change]) -> Change:
    """If the rules fail at a seat's step, the game may go on from its last state without it."""
    try:
        return attempt()
    except Illegal:
        raise
    except Exception:
        context = room.context(now)
        step = room.game.on_fault(room.state, seat, context)
        if step is None:
            raise
        logger.exception("The game in room %s failed, so play passes on", room.id)
        return _stepped(room, step, context)


def wake(room: RoomSnapshot, context: Context) -> Change:
    return _stepped(room, room.game.on_wake(room.state, context), context)


def _stepped(
    room: RoomSnapshot,
    step: Step[Any],
    context: Context,
    seat: int | None = None,
    action: Any = None,
    credit: int = 0,
) -> Change:
    game, match, progress = room.game, room.current_match, room.progress
    to_act, ply = game.to_act(step.state), progress.ply + 1
    showing = _showing(room, step)
    undisturbed: set[int] = set()
    if seat is not None and game.simultaneous(match.state):
        undisturbed = {*room.to_act} & {*to_act} - {seat}
    anew = [
        waiting
        for waiting in undisturbed
        if game.question(match.state, waiting) != game.question(step.state, waiting)
    ]
    mover = seat
    if seat is not None and seat in to_act and seat in room.to_act:
        asked = game.question(match.state, seat)
        # Asked the same as before, the seat has not moved as far as its timer is concerned.
        if asked and asked == game.question(step.state, seat):
            mover, credit = None, 0
    now = context.now + progress.paused_for
    after = replace(
        progress,
        fresh_from=tuple(
            seq if number in undisturbed else room.seq + 1
            for number, seq in enumerate(progress.fresh_from)
        ),
        first_ply=tuple(
            ply if number == seat and not first else first
            for number, first in enumerate(progress.first_ply)
        ),
        timers=clocks.after_move(
            room.clock, progress.timers, mover, credit, progress.ticking(to_act), now, showing, anew
        ),
        shown_at=showing and now + showing,
        ply=ply,
    )
    if progress.offers:
        after = _offers_after_move(after, seat, now)
    change = Change(
        advanced(room, now, match=replace(match, state=step.state, progress=after)),
        "wake" if seat is None else "play",
        seat,
        action,
        events=tuple(step.events),
        patch=patches.diff(to_data(match.state), to_data(step.state)),
        rolls=context.chance.rolls,
        lag_credit=credit,
    )
    return _ended_if_over(room, change)


def _offers_after_move(progress: Progress, mover: int | None, now: int) -> Progress:
    """A request to save stands, and so does one's own offer of a draw. Another's is declined."""
    standing = []
    for offer in progress.offers:
        if offer.kind == "save" or (offer.kind == "draw" and offer.seat == mover):
            standing.append(offer)
        elif offer.kind == "draw":
            progress = offer_limits.refused(progress, offer, now)
    return replace(progress, offers=tuple(standing))


def _ended_if_over(before: RoomSnapshot, change: Change) -> Change:
    game, state = change.room.game, change.room.state
    if not game.quick:
        # A state that cannot be shown must fail here, before it replaces the last good one.
        for viewer in (None, *range(len(change.room.seats))):
            to_data(game.view(state, viewer))
    result = standings.after_step(before, change.room)
    if result is None:
        return change
    return ended(_stopped(change) if result.reason == standings.LAST_STANDING else change, result)


def _stopped(change: Change) -> Change:
    room = change.room
    try:
        state = room.game.on_stop(room.state)
    except Exception:
        # Broken rules must not stand in the way of ending their match.
        logger.exception("The game in room %s failed to stop", room.id)
        return change
    patch = [*change.patch, *patches.diff(to_data(room.state), to_data(state))]
    return replace(
        change, room=replace(room, match=replace(room.current_match, state=state)), patch=patch
    )


def ended(change: Change, result: Result, walked_out: tuple[int, ...] = ()) -> Change:
    room, match = change.room, change.room.current_match
    lefts = clocks.readings(match.progress.timers, room.changed_at)
    timers = clocks.reset_to(match.progress.timers, lefts, (), room.changed_at)
    places = standings.places(room, result)
    progress = replace(
        match.progress, timers=timers, offers=(), askings=(), paused=None, places=places
    )
    if room.policy.walkouts_count:
        blamed = tuple(sorted({*walked_out, *walkouts.left_to_bots(room)}))
        progress = replace(progress, ended_at=room.changed_at, walked_out=blamed)
    finished = replace(
        room,
        status="finished",
        match=replace(match, progress=progress, result=result),
        seats=tuple(
            Occupant(
                held.user,
                "" if held.user else held.bot,
                held.score + standings.points(result, seat, places),
            )
            if seat in room.players
            else held
            for seat, held in enumerate(room.seats)
        ),
    )
    return replace(change, room=finished, events=(*change.events, notice("finished")))


def reopened(room: RoomSnapshot) -> RoomSnapshot:
    """The room without its match's result, and without the points that it gave."""
    match = room.current_match
    if match.result is None:
        return room
    seats = list(room.seats)
    for seat in room.players:
        earned = standings.points(match.result, seat, match.progress.places)
        seats[seat] = replace(seats[seat], score=seats[seat].score - earned)
    room = replace(room, status="playing", seats=tuple(seats), match=replace(match, result=None))
    return room.with_progress(places=())


def end(room: RoomSnapshot, result: Result, now: int, seat: int | None = None) -> Change:
    """End the match, or close a room that never had one, for a reason outside the rules."""
    if room.match is None:
        closed = advanced(room, now, status="finished")
        return Change(closed, "end", seat, events=(notice("finished"),))
    walked_out = walkouts.by_ending(room, result, seat, now)
    return ended(_stopped(Change(advanced(room, now), "end", seat)), result, walked_out)


def forfeit(room: RoomSnapshot, seat: int, reason: str, now: int) -> Change:
    marked = room.with_progress(forfeited=(*room.progress.forfeited, seat))
    return end(marked, standings.after_forfeit(marked, seat, reason), now, seat)
