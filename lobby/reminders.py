"""The rooms that need a user who is on another page: a clock runs, or someone is waiting."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Literal

from msgspec import Struct

from games import listing
from games.models import Seat
from games.models.rooms import UNFINISHED
from games.referee import clocks, deadlines
from games.referee.table import Table
from games.rules.registry import all_games

MAX_SHOWN = 3
#: With this long on one's clock, the game can wait.
UNHURRIED_MS = 3600 * 1000

#: `turn`: their clock runs. `away`: their absence will cost them sooner than that.
#: `playing`: nothing counts down for now. `awaited`: someone has come, and waits for them.
Reason = Literal["turn", "away", "playing", "awaited"]


class Reminder(Struct):
    room: str
    opponents: list[str]
    reason: Reason
    #: When the countdown ends, on the clock of the frame's `now`.
    until: int | None = None


def _countdowns(table: Table, seat: int, now: int) -> list[tuple[int, Reason]]:
    ends: list[tuple[int, Reason]] = []
    timer = table.play.progress.timers[seat]
    if timer.since is not None and clocks.remaining(timer, now) < UNHURRIED_MS:
        ends.append((timer.since + timer.left, "turn"))
    if (deadline := deadlines.away_deadline(table, seat)) is not None:
        ends.append((deadline, "away"))
    return ends


def _waiting_for(table: Table, seat: int) -> list[str]:
    """Those who are in the room, while this seat's player is not and has yet to move."""
    if table.is_playing and (not table.is_running or table.play.progress.first_ply[seat]):
        return []
    people = {number: table.person_at(number) for number in table.people_seats}
    # A program that plays over HTTP has no socket, and never counts as having left.
    here = {n: person.name for n, person in people.items() if person and person.left_at is None}
    return [] if seat in here else list(here.values())


def reminder_of(table: Table, user_id: int, now: int) -> Reminder | None:
    seat = table.seat_of(user_id)
    if seat is None or table.status not in UNFINISHED or table.faulted or seat not in table.voters:
        return None
    opponents = [person.name for pk, person in table.company.people.items() if pk != user_id]
    if table.is_running and table.clock is not None:
        if ends := _countdowns(table, seat, now):
            until, reason = min(ends)
            return Reminder(table.id, opponents, reason, until)
        if table.has_live_clock:
            return Reminder(table.id, opponents, "playing")
    waiting = _waiting_for(table, seat)
    return Reminder(table.id, waiting, "awaited") if waiting else None


def most_urgent(tables: Iterable[Table], user_id: int, now: int) -> list[Reminder]:
    found = filter(None, (reminder_of(table, user_id, now) for table in tables))
    return sorted(found, key=lambda one: (one.until is None, one.until, one.room))[:MAX_SHOWN]


def tables_of(
    user_ids: Collection[int], shown: Collection[tuple[int, str]], known: Mapping[str, Table]
) -> dict[int, list[Table]]:
    """Each user's unfinished rooms, less those `shown`. A current `known` one is not loaded."""
    seats = Seat.objects.filter(
        user__in=user_ids, bot="", room__status__in=UNFINISHED, room__game__in=all_games()
    )
    rows = seats.values_list("user", "room", "room__seq", "room__revision")
    wanted = [row for row in rows if row[:2] not in shown]
    tables = listing.current_tables({row[1:] for row in wanted}, known.get)
    found = defaultdict(list)
    for user_id, room_id, *_counters in wanted:
        if room_id in tables:
            found[user_id].append(tables[room_id])
    return dict(found)
