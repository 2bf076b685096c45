"""A match that was opened for people who may not come. No clock runs until all have."""

from msgspec.structs import replace

from games.referee.judging import playing
from games.referee.judging.snapshot import Change, RoomSnapshot, notice
from games.referee.judging.timing import clocks
from games.rules import Result

#: From the last arrival until a clock runs, in which the page loads its board.
TIME_TO_SIT_DOWN_MS = 3000


def deadline(room: RoomSnapshot) -> int | None:
    """When those who are still expected lose."""
    seconds = room.policy.no_show_seconds
    if seconds is None or not room.is_running or not room.progress.expected:
        return None
    return room.progress.expected_since + room.progress.paused_for + 1000 * seconds


def is_expected(room: RoomSnapshot, seat: int) -> bool:
    return room.is_playing and seat in room.progress.expected


def _has_come(room: RoomSnapshot, seat: int) -> bool:
    """Everyone counts as having left when the match opened, so a later departure is a visit."""
    person = room.person_at(seat)
    if person is None:
        return False
    return person.left_at is None or person.left_at > room.progress.expected_since


def newcomers(room: RoomSnapshot, actor: int | None = None) -> list[int]:
    """Those who have come, and are not yet recorded. An `actor` is here."""
    expected = room.progress.expected if room.is_playing else ()
    return [seat for seat in expected if seat == actor or _has_come(room, seat)]


def arrival(room: RoomSnapshot, now: int, actor: int | None = None) -> Change | None:
    if not (come := newcomers(room, actor)):
        return None
    room = room.with_progress(expected=tuple(s for s in room.progress.expected if s not in come))
    if room.is_running and not room.progress.expected:
        timers, starts = room.progress.timers, now + TIME_TO_SIT_DOWN_MS
        timers = clocks.reset_to(timers, clocks.readings(timers, now), room.to_act, starts)
        room = room.with_progress(timers=timers, running_since=now)
    events = tuple(notice("arrived", seat=seat) for seat in come)
    return Change(playing.advanced(room, now), "arrival", events=events)


def forfeit(room: RoomSnapshot, now: int) -> Change | None:
    ends = deadline(room)
    if ends is None or now < ends:
        return None
    absent = room.progress.expected
    present = tuple(seat for seat in room.players if seat not in absent)
    result = Result(present, "no_show" if present else "nobody_came")
    change = playing.end(room.with_progress(forfeited=absent), result, now)
    return replace(change, seat=absent[0]) if len(absent) == 1 else change
