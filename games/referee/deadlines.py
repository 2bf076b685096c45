"""What happens to a room when nobody acts."""

from msgspec.structs import replace

from games.referee import absences, clocks, drafts, offers, playing, seating
from games.referee.table import Change, Table, notice
from games.rules import Increment, Result

_DAY = 24 * 3600 * 1000
IDLE_MATCH = 30 * _DAY
IDLE_SAVED = 365 * _DAY
IDLE_WAITING_ROOM = _DAY
SHORT_AWAY_WINDOW = 30_000
LONG_AWAY_WINDOW = 120_000
LONGEST_SHORT_GAME_SECONDS = 300
#: The process that commits a move starts the bot at once. After this long, any process does.
BOT_RESCUE = 3000
#: How far into a rated match the clock plays for someone who has not moved.
LATEST_ENTRY_PLIES = 10


def away_window(table: Table) -> int | None:
    if not table.is_running or not table.has_live_clock:
        return None
    if len(table.people_seats) < 2 and not table.outlives_a_player:
        return None
    if isinstance(table.clock, Increment) and table.clock.initial > LONGEST_SHORT_GAME_SECONDS:
        return LONG_AWAY_WINDOW
    return SHORT_AWAY_WINDOW


def away_deadline(table: Table, seat: int) -> int | None:
    """When the seat's absence will cost it something."""
    deadline = _end_of_away_window(table, seat)
    return None if deadline is None or seat in table.out else deadline


def _end_of_away_window(table: Table, seat: int) -> int | None:
    person = table.person_at(seat)
    if table.seats[seat].bot or not person or person.left_at is None:
        return None
    if (window := away_window(table)) is None:
        return None
    return max(person.left_at, table.play.progress.running_since) + window


def bots_to_act(table: Table) -> list[int]:
    bots = [seat for seat, occupant in enumerate(table.seats) if occupant.bot]
    return bots and [seat for seat in table.to_act if seat in bots]


def bot_pause(table: Table, now: int) -> float:
    """Seconds before a bot's action may land, so that people can follow the step before it."""
    return table.game.bot_pause + max(0, table.play.progress.shown_at - now) / 1000


def _expiry(table: Table) -> int:
    if not table.is_playing:
        return table.changed_at + IDLE_WAITING_ROOM
    return table.changed_at + (IDLE_SAVED if table.play.progress.paused == "saved" else IDLE_MATCH)


def wake_at(table: Table) -> int | None:
    """The next deadline, but for absences, which the sweeper finds by their own records."""
    if table.status == "finished":
        return None
    times: list[int | None] = [_expiry(table)]
    if table.is_running:
        times += map(clocks.flag_time, table.play.progress.timers)
        times.append(table.alarm)
        shown_at = max(table.changed_at, table.play.progress.shown_at)
        times.append(shown_at + BOT_RESCUE if bots_to_act(table) else None)
    return min(time for time in times if time is not None)


def time_out(table: Table, seat: int, now: int) -> Change:
    return playing.or_passed_on(table, seat, now, lambda: _default_move(table, seat, now))


def _is_too_late_to_enter(table: Table, seat: int) -> bool:
    """Or they could watch the clock play at no risk, and make one move when it is about to win."""
    progress = table.play.progress
    if not table.play.rated or table.seats[seat].bot or seat not in progress.moved_for:
        return False
    return progress.ply >= progress.first_ply[seat] + LATEST_ENTRY_PLIES


def _default_move(table: Table, seat: int, now: int) -> Change:
    context = table.context(now)
    action = table.game.on_timeout(table.play.state, seat, context)
    if action is None:
        return absences.give_up(table, seat, "timeout", now)
    drafted = drafts.in_place_of(table, seat, action, now)
    if drafted is not None:
        # It is the player's own choice. Otherwise a whole match could be played and not count.
        change = playing.move(table, seat, drafted, context)
    elif _is_too_late_to_enter(table, seat):
        return absences.give_up(table, seat, "timeout", now)
    else:
        change = playing.default_move(table, seat, action, context)
    return replace(change, events=(notice("timed_out", seat=seat), *change.events))


def on_the_clock(table: Table, now: int) -> Change | None:
    """The flag or the game's own alarm that is due, the earliest first."""
    if not table.is_running:
        return None
    flags = enumerate(map(clocks.flag_time, table.play.progress.timers))
    fallen = [(time, seat) for seat, time in flags if time is not None and time <= now]
    alarm = table.alarm
    if alarm is not None and alarm <= (min(fallen)[0] if fallen else now):
        return playing.wake(table, table.context(now))
    return time_out(table, min(fallen)[1], now) if fallen else None


def _absence(table: Table, now: int) -> Change | None:
    if away_window(table) is None:
        return None
    # A bot takes the seat of someone who is out too, so that the sweeper stops finding them.
    watched = table.people_seats if table.outlives_a_player else table.voters
    ends = {seat: _end_of_away_window(table, seat) for seat in watched}
    passed = {seat: end for seat, end in ends.items() if end is not None and end <= now}
    if not passed:
        return None
    first = min(passed.values())
    leavers = [seat for seat, end in passed.items() if end == first]
    if len(leavers) == len(ends) and not table.outlives_a_player:
        return playing.end(table, Result((), "abandoned"), now)
    return absences.leave(table, leavers[0], now)


def is_due_by_presence(table: Table, now: int) -> bool:
    """Whether someone's coming or going has decided something. It asks the rules very little."""
    if table.match is None:
        return seating.is_ready(table) or seating.shunned_seat(table) is not None
    if not table.match.progress.offers:
        return False
    return bool(offers.lapse(table, now) or offers.unopposed(table, now))


def due(table: Table, now: int) -> Change | None:
    """Needs a table that was just loaded, since presence does not raise `seq`."""
    if seating.is_ready(table):
        return playing.start(table, table.first, table.host, now)
    if change := seating.part_the_blocked(table, now) or offers.due(table, now):
        return change
    if table.status == "finished":
        return None
    if _expiry(table) <= now and not (table.is_running and table.clock and not table.faulted):
        return playing.end(table, Result((), "expired"), now)
    return on_the_clock(table, now) or _absence(table, now)
