"""The rooms that need a user who is on another page: a clock runs, or someone is waiting."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Literal

from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Cast, Concat
from msgspec import Struct

from accounts.capacity.prepared import prepared
from games import listing
from games.models import Seat
from games.models.rooms import UNFINISHED
from games.referee.judging.snapshot import RoomSnapshot
from games.referee.judging.timing import clocks, deadlines, no_shows
from games.rules import Text
from games.rules.registry import all_games
from lobby.inbox.contents import terms_of

MAX_SHOWN = 3
#: With this long on one's clock, the game can wait.
UNHURRIED_MS = 3600 * 1000

#: `turn`: their clock runs. `away`: their absence will cost them sooner than that.
#: `playing`: nothing counts down for now. `awaited`: someone has come, and waits for them.
Reason = Literal["turn", "away", "playing", "awaited"]


class Reminder(Struct):
    room: str
    opponents: list[str]
    terms: Text
    reason: Reason
    #: When the countdown ends, on the clock of the frame's `now`.
    until: int | None = None
    #: An event opened the room, and they have yet to come to it.
    expected: bool = False


def _countdowns(room: RoomSnapshot, seat: int, now: int) -> list[tuple[int, Reason]]:
    ends: list[tuple[int, Reason]] = []
    timer = room.progress.timers[seat]
    if timer.since is not None and clocks.remaining(timer, now) < UNHURRIED_MS:
        ends.append((timer.since + timer.left, "turn"))
    if (deadline := deadlines.away_deadline(room, seat)) is not None:
        ends.append((deadline, "away"))
    return ends


def _waiting_for(room: RoomSnapshot, seat: int) -> list[str]:
    """Those who are in the room, while this seat's player is not and has yet to move."""
    if room.is_playing and (not room.is_running or room.progress.first_ply[seat]):
        return []
    people = {number: room.person_at(number) for number in room.people_seats}
    # A program that plays over HTTP has no socket, and never counts as having left.
    here = {n: person.name for n, person in people.items() if person and person.left_at is None}
    return [] if seat in here else list(here.values())


def reminder_of(room: RoomSnapshot, user_id: int, now: int) -> Reminder | None:
    seat = room.seat_of(user_id)
    if seat is None or room.status not in UNFINISHED or room.faulted or seat not in room.voters:
        return None
    opponents = [person.name for pk, person in room.attendance.people.items() if pk != user_id]

    def reminder(names: list[str], reason: Reason, until: int | None = None) -> Reminder:
        expected = no_shows.is_expected(room, seat)
        return Reminder(room.id, names, terms_of(room, user_id), reason, until, expected)

    if room.is_running and room.clock is not None:
        if ends := _countdowns(room, seat, now):
            until, reason = min(ends)
            return reminder(opponents, reason, until)
        if room.has_live_clock:
            return reminder(opponents, "playing")
    waiting = [] if room.is_correspondence else _waiting_for(room, seat)
    return reminder(waiting, "awaited") if waiting else None


def most_urgent(rooms: Iterable[RoomSnapshot], user_id: int, now: int) -> list[Reminder]:
    found = filter(None, (reminder_of(room, user_id, now) for room in rooms))
    return sorted(found, key=lambda one: (one.until is None, one.until, one.room))[:MAX_SHOWN]


@prepared
def _seats_of(
    games: tuple[str, ...], *, user_ids: Collection[int], shown: Collection[str], now: int
) -> QuerySet[Seat, Any]:
    seats = Seat.objects.filter(
        Q(room__correspondence=False) | Q(turn_ends_at__lt=now + UNHURRIED_MS),
        user__in=user_ids,
        bot="",
        unfinished=True,
        room__game__in=games,
    )
    # Most players are on their game's page. A row for each would cost the event loop the GIL.
    pair = Concat(Cast("user", TextField()), Value(" "), "room", output_field=TextField())
    seats = seats.alias(pair=pair).exclude(pair__in=shown)
    return seats.values_list("user", "room", "room__seq", "room__revision")


def snapshots_of(
    user_ids: Collection[int],
    shown: Collection[tuple[int, str]],
    known: Mapping[str, RoomSnapshot],
    now: int,
) -> dict[int, list[RoomSnapshot]]:
    """Each user's unfinished rooms, less those `shown`. A current `known` one is not loaded."""
    # Never empty, since SQL's NOT IN (NULL) holds for nothing.
    pairs = ["", *(f"{user_id} {room_id}" for user_id, room_id in shown)]
    wanted = _seats_of(tuple(all_games()), user_ids=user_ids, shown=pairs, now=now)
    rooms = listing.current_snapshots({row[1:] for row in wanted}, known.get)
    found = defaultdict(list)
    for user_id, room_id, *_counters in wanted:
        if room_id in rooms:
            found[user_id].append(rooms[room_id])
    return dict(found)
