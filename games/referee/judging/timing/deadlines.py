"""What happens to a room when nobody acts."""

from msgspec.structs import replace

from games.referee.judging import absences, drafts, playing, seating
from games.referee.judging.offers import consent
from games.referee.judging.snapshot import Change, RoomSnapshot, notice
from games.referee.judging.timing import clocks, no_shows
from games.rules import Increment, Result

_DAY_MS = 24 * 3600 * 1000
IDLE_MATCH_MS = 30 * _DAY_MS
IDLE_SAVED_MS = 365 * _DAY_MS
IDLE_WAITING_ROOM_MS = _DAY_MS
SHORT_AWAY_WINDOW_MS = 30_000
LONG_AWAY_WINDOW_MS = 120_000
#: In an event's match with no clock, which would otherwise hold up its round for good.
UNTIMED_AWAY_WINDOW_MS = 600_000
LONGEST_SHORT_GAME_SECONDS = 300
#: The process that commits a move starts the bot at once. After this long, any process does.
BOT_RESCUE_MS = 3000
#: How far into a rated match the clock plays for someone who has not moved.
LATEST_ENTRY_PLIES = 10


def away_window(room: RoomSnapshot) -> int | None:
    if not room.is_running or room.is_correspondence or room.policy.absence == "clock":
        return None
    if room.clock is None:
        return UNTIMED_AWAY_WINDOW_MS if room.policy.absence == "forfeit" else None
    if len(room.people_seats) < 2 and not room.outlives_a_player:
        return None
    if isinstance(room.clock, Increment) and room.clock.initial > LONGEST_SHORT_GAME_SECONDS:
        return LONG_AWAY_WINDOW_MS
    return SHORT_AWAY_WINDOW_MS


def away_deadline(room: RoomSnapshot, seat: int) -> int | None:
    """When the seat's absence will cost it something."""
    if no_shows.is_expected(room, seat):
        return no_shows.deadline(room)
    deadline = _end_of_away_window(room, seat)
    return None if deadline is None or seat in room.out else deadline


def _end_of_away_window(room: RoomSnapshot, seat: int) -> int | None:
    person = room.person_at(seat)
    if room.seats[seat].bot or not person or person.left_at is None:
        return None
    if (window := away_window(room)) is None or room.progress.expected:
        return None
    return max(person.left_at, room.progress.running_since) + window


def bots_to_act(room: RoomSnapshot) -> list[int]:
    bots = [seat for seat, occupant in enumerate(room.seats) if occupant.bot]
    return bots and [seat for seat in room.to_act if seat in bots]


def bot_pause(room: RoomSnapshot, now: int) -> float:
    """Seconds before a bot's action may land, so that people can follow the step before it."""
    return room.game.bot_pause + max(0, room.progress.shown_at - now) / 1000


def _expiry(room: RoomSnapshot) -> int:
    if not room.is_playing:
        waits = seating.INVITATION_MS if room.is_correspondence else IDLE_WAITING_ROOM_MS
        return room.changed_at + waits
    return room.changed_at + (IDLE_SAVED_MS if room.progress.paused == "saved" else IDLE_MATCH_MS)


def wake_at(room: RoomSnapshot) -> int | None:
    """The next deadline, but for absences, which the sweeper finds by their own records."""
    if room.status == "finished":
        return None
    if absences.departed_seat(room) is not None:
        return room.changed_at
    times: list[int | None] = [_expiry(room)]
    if room.is_running:
        times += map(clocks.flag_time, room.progress.timers)
        times += room.alarm, no_shows.deadline(room)
        shown_at = max(room.changed_at, room.progress.shown_at)
        times.append(shown_at + BOT_RESCUE_MS if bots_to_act(room) else None)
    return min(time for time in times if time is not None)


def time_out(room: RoomSnapshot, seat: int, now: int) -> Change:
    return playing.or_passed_on(room, seat, now, lambda: _default_move(room, seat, now))


def _is_too_late_to_enter(room: RoomSnapshot, seat: int) -> bool:
    """Or they could watch the clock play at no risk, and make one move when it is about to win."""
    progress = room.progress
    if not room.current_match.rated or room.seats[seat].bot or seat not in progress.moved_for:
        return False
    return progress.ply >= progress.first_ply[seat] + LATEST_ENTRY_PLIES


def _default_move(room: RoomSnapshot, seat: int, now: int) -> Change:
    context = room.context(now)
    action = room.game.on_timeout(room.state, seat, context)
    if action is None:
        return absences.give_up(room, seat, "timeout", now)
    drafted = drafts.in_place_of(room, seat, action, now)
    if drafted is not None:
        # It is the player's own choice. Otherwise a whole match could be played and not count.
        change = playing.move(room, seat, drafted, context)
    elif room.is_correspondence or _is_too_late_to_enter(room, seat):
        # At days a move, default moves would keep the others at a dead game for months.
        return absences.give_up(room, seat, "timeout", now)
    else:
        change = playing.default_move(room, seat, action, context)
    return replace(change, events=(notice("timed_out", seat=seat), *change.events))


def on_the_clock(room: RoomSnapshot, now: int) -> Change | None:
    """The flag or the game's own alarm that is due, the earliest first."""
    if not room.is_running:
        return None
    flags = enumerate(map(clocks.flag_time, room.progress.timers))
    fallen = [(time, seat) for seat, time in flags if time is not None and time <= now]
    alarm = room.alarm
    if alarm is not None and alarm <= (min(fallen)[0] if fallen else now):
        return playing.wake(room, room.context(now))
    return time_out(room, min(fallen)[1], now) if fallen else None


def _absence(room: RoomSnapshot, now: int) -> Change | None:
    if away_window(room) is None:
        return None
    # A bot takes the seat of someone who is out too, so that the sweeper stops finding them.
    watched = room.people_seats if room.outlives_a_player else room.voters
    ends = {seat: _end_of_away_window(room, seat) for seat in watched}
    passed = {seat: end for seat, end in ends.items() if end is not None and end <= now}
    if not passed:
        return None
    first = min(passed.values())
    leavers = [seat for seat, end in passed.items() if end == first]
    if len(leavers) == len(ends) and not room.outlives_a_player:
        return playing.end(room, Result((), "abandoned" if room.policy.abort else "both_left"), now)
    return absences.leave(room, leavers[0], now)


def is_due_by_presence(room: RoomSnapshot, now: int) -> bool:
    """Whether someone's coming or going has decided something. It asks the rules very little."""
    if room.match is None:
        return seating.is_ready(room) or seating.shunned_seat(room) is not None
    if room.match.progress.expected and no_shows.newcomers(room):
        return True
    if not room.match.progress.offers:
        return False
    return bool(consent.lapse(room, now) or consent.unopposed(room, now))


def due(room: RoomSnapshot, now: int) -> Change | None:
    """Needs a snapshot that was just loaded, since presence does not raise `seq`."""
    if room.status != "finished" and (change := absences.withdraw_departed(room, now)):
        return change
    if seating.is_ready(room):
        return playing.start(room, room.first, room.host, now)
    if change := seating.part_the_blocked(room, now) or consent.due(room, now):
        return change
    if room.status == "finished":
        return None
    if change := no_shows.arrival(room, now) or no_shows.forfeit(room, now):
        return change
    if _expiry(room) <= now and not (room.is_running and room.clock and not room.faulted):
        return playing.end(room, Result((), "expired"), now)
    return on_the_clock(room, now) or _absence(room, now)
