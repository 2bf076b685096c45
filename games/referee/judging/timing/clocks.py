"""Game clocks, in milliseconds of site time."""

from collections.abc import Container, Sequence

from games.referee.judging.progress import Timer
from games.rules import Clock, Increment, PerMove

LAG_CREDIT_PER_MOVE_MS = 400
LAG_CREDIT_PER_MATCH_MS = 10_000


def has_odds(clock: Clock | None) -> bool:
    return isinstance(clock, Increment) and bool(clock.second_initial)


def _full(clock: Clock, seat: int) -> int:
    if isinstance(clock, PerMove):
        return round(1000 * clock.per_move)
    return round(1000 * (clock.second_initial or clock.initial if seat else clock.initial))


def remaining(timer: Timer, now: int) -> int:
    """Negative once the time has run out."""
    return timer.left if timer.since is None else timer.left - max(0, now - timer.since)


def _own_time(timer: Timer, now: int) -> int:
    """What remains, less any of the time for showing that was not needed."""
    return min(remaining(timer, now), timer.left - timer.showing)


def _set(left: int, lag_allowance: int, runs: bool, now: int, showing: int) -> Timer:
    if not runs:
        return Timer(left, None, lag_allowance)
    return Timer(left + showing, now, lag_allowance, showing)


def start(
    clock: Clock | None, seats: int, to_act: Sequence[int], now: int, showing: int = 0
) -> tuple[Timer, ...]:
    if clock is None:
        return ()
    return tuple(
        _set(_full(clock, seat), LAG_CREDIT_PER_MATCH_MS, seat in to_act, now, showing)
        for seat in range(seats)
    )


def most_credit(timer: Timer) -> int:
    return min(LAG_CREDIT_PER_MOVE_MS, timer.lag_allowance)


def lag_credit(timer: Timer, now: int, thought: float | None) -> int:
    """The client's word is taken for how long it thought, within the two limits above."""
    if thought is None or timer.since is None:
        return 0
    return max(0, min(now - timer.since - round(thought * 1000), most_credit(timer)))


def flag_time(timer: Timer) -> int | None:
    """When not even a move delayed by lag could still be in time."""
    return None if timer.since is None else timer.since + timer.left + most_credit(timer)


def after_move(
    clock: Clock | None,
    timers: Sequence[Timer],
    mover: int | None,
    credit: int,
    to_act: Sequence[int],
    now: int,
    showing: int = 0,
    asked_anew: Container[int] = (),
) -> tuple[Timer, ...]:
    if clock is None:
        return ()
    changed = []
    for seat, timer in enumerate(timers):
        running = timer.since is not None
        if running and seat != mover and seat in to_act and seat not in asked_anew:
            changed.append(timer)
            continue
        credited = credit if seat == mover else 0
        left = max(0, _own_time(timer, now - credited))
        if not isinstance(clock, Increment):
            left = _full(clock, seat)
        elif running and seat == mover:
            left += round(clock.increment * 1000)
        changed.append(_set(left, timer.lag_allowance - credited, seat in to_act, now, showing))
    return tuple(changed)


def reset_to(
    timers: Sequence[Timer], lefts: Sequence[int], to_act: Sequence[int], now: int
) -> tuple[Timer, ...]:
    return tuple(
        Timer(left, now if seat in to_act else None, timer.lag_allowance)
        for seat, (timer, left) in enumerate(zip(timers, lefts, strict=True))
    )


def readings(timers: Sequence[Timer], now: int) -> list[int]:
    return [max(0, _own_time(timer, now)) for timer in timers]
