"""What an arbiter's decisions do to a room. Each returns None if what it asks for is already so."""

from typing import Literal

from msgspec.structs import replace

from accounts.refusals import Refusal
from games.referee.judging import absences, playing, refusals
from games.referee.judging.snapshot import Change, RoomSnapshot, notice
from games.rules import Event, PerMove, Result, Text

#: A number is the seat that wins.
Verdict = int | Literal["draw", "both_lose"]

ANNULLED = Result((), "annulled")
MOST_ADDED_SECONDS = 3600


def _recorded(room: RoomSnapshot, now: int, event: Event, seat: int | None = None) -> Change:
    return Change(playing.advanced(room, now), "ruling", seat, events=(event,))


def pause(room: RoomSnapshot, now: int) -> Change | None:
    if not room.is_running:
        return None
    paused = absences.paused(room, "arbiter", now).with_progress(offers=())
    return _recorded(paused, now, notice("arbiter_paused"))


def resume(room: RoomSnapshot, now: int) -> Change | None:
    if not room.is_playing or room.progress.paused != "arbiter":
        return None
    return _recorded(absences.resumed(room, now), now, notice("arbiter_resumed"))


def add_time(room: RoomSnapshot, seat: int, seconds: int, now: int) -> Change:
    if not 1 <= seconds <= MOST_ADDED_SECONDS:
        raise Refusal.malformed(f"`seconds` is from 1 to {MOST_ADDED_SECONDS}")
    if not room.is_playing:
        raise refusals.not_playing()
    if seat not in room.players:
        raise Refusal.malformed(f"`seat` is one of {room.players}")
    if room.clock is None:
        raise Refusal("illegal", Text("This game has no clock."))
    if isinstance(room.clock, PerMove) and seat not in room.game.to_act(room.state):
        # The next move would set the clock back, and the gift with it.
        raise Refusal("illegal", Text("With this clock, only the player to move can get time."))
    timers = list(room.progress.timers)
    timers[seat] = replace(timers[seat], left=timers[seat].left + 1000 * seconds)
    event = notice("time_added", seat=seat, seconds=seconds)
    return _recorded(room.with_progress(timers=tuple(timers)), now, event, seat)


def _result_of(room: RoomSnapshot, verdict: Verdict) -> Result:
    if room.match is None:
        raise refusals.not_playing()
    if verdict == "draw":
        return Result((), "awarded")
    if verdict == "both_lose":
        return Result((), "both_lost")
    if not isinstance(verdict, int) or verdict not in room.players:
        raise Refusal.malformed(f"a verdict is draw, both_lose, or a seat in {room.players}")
    return Result((verdict,), "awarded")


def _end(room: RoomSnapshot, result: Result, now: int) -> Change:
    return replace(playing.end(room.with_progress(forfeited=()), result, now), kind="ruling")


def _replace_result(room: RoomSnapshot, result: Result, now: int) -> Change:
    if room.result and room.result.reason == "voided":
        raise refusals.voided()
    # Whoever had given up would otherwise still come last.
    reopened = playing.reopened(room).with_progress(forfeited=())
    return playing.ended(_recorded(reopened, now, notice("corrected")), result)


def award(room: RoomSnapshot, verdict: Verdict, now: int) -> Change | None:
    result = _result_of(room, verdict)
    if room.result == result:
        return None
    if not room.is_playing:
        raise refusals.not_playing()
    return _end(room, result, now)


def correct(room: RoomSnapshot, verdict: Verdict, now: int) -> Change | None:
    result = _result_of(room, verdict)
    if room.is_playing:
        raise Refusal("illegal", Text("The game is still going on, so it has no result yet."))
    return None if room.result == result else _replace_result(room, result, now)


def annul(room: RoomSnapshot, now: int) -> Change | None:
    if room.match is None:
        raise refusals.not_playing()
    if room.result is None:
        return _end(room, ANNULLED, now)
    if room.result.reason in (ANNULLED.reason, "voided"):
        return None
    return _replace_result(room, ANNULLED, now)
