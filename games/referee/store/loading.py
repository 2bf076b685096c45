"""Builds room snapshots from the database's rows."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from typing import Any

import msgspec
from django.db.models import Case, F, OuterRef, QuerySet, Subquery, Sum, Value, When
from django.db.models.functions import Coalesce, Concat

from accounts import friends
from games.models import Audience, Match, Player, Presence, Rating, Room, Seat, Status
from games.referee.judging.policy import CASUAL, Policy
from games.referee.judging.progress import Progress
from games.referee.judging.seating import read_clock
from games.referee.judging.snapshot import Attendance, MatchSnapshot, Occupant, Person, RoomSnapshot
from games.referee.store import event_names
from games.rules import Result
from games.rules.codec import read_options, read_state
from games.rules.contract import AnyGame
from games.rules.registry import all_games

logger = logging.getLogger(__name__)
_Absences = dict[tuple[str, int], list[int | None]]
#: A finished room shows the rating that its match left, beside that match's change.
_AFTER = F("rating") + F("rating_change")
#: As `games.ratings.pools.key` makes it.
_POOL_KEY = Case(
    When(room__pool="", then="room__game"), default=Concat("room__game", Value(":"), "room__pool")
)


def result_of(match: Match) -> Result | None:
    return None if match.winners is None else Result(tuple(match.winners), match.reason)


def _match(game: AnyGame, match: Match) -> MatchSnapshot:
    if match.format_version != game.format_version:
        raise msgspec.DecodeError(
            f"its format is {match.format_version}, not {game.format_version}"
        )
    progress = msgspec.json.decode(match.progress, type=Progress)
    state = read_state(game, match.state)
    return MatchSnapshot(match.id, match.first, state, progress, result_of(match), match.rated)


@cache
def _seat_rows() -> QuerySet[Any]:
    """Built once, since building it costs more than running it."""
    watching = (
        Audience.objects.filter(room=OuterRef("room")).values("room").annotate(n=Sum("count"))
    )
    rating = Rating.objects.filter(user=OuterRef("user"), game=OuterRef("pool_key"))
    player = Player.objects.filter(match=OuterRef("room__match"), seat=OuterRef("number"))
    # One query, so that a room, its match and its seats are from the same moment.
    return (
        Seat.objects.select_related("room__match", "user")
        .alias(pool_key=_POOL_KEY)
        .annotate(
            rated_matches=Subquery(rating.values("rated_matches")),
            watching=Subquery(watching.values("n")),
            rating=Coalesce(
                Subquery(player.values(after=_AFTER)), Subquery(rating.values("value"))
            ),
            rating_change=Subquery(player.values("rating_change")),
            draft=Subquery(player.values("draft")),
        )
        .order_by("room", "number")
    )


def snapshots(room_ids: Collection[str]) -> dict[str, RoomSnapshot]:
    """Leaves out rooms that do not exist, and those of a game that is no longer installed."""
    if not room_ids:
        return {}
    rows = _seat_rows().filter(room__in=room_ids, room__game__in=all_games())
    seats: dict[str, list[Seat]] = defaultdict(list)
    audience: dict[str, int] = {}
    for row in rows:
        seats[row.room_id].append(row)
        audience[row.room_id] = row.watching or 0
    absences: _Absences = defaultdict(list)
    presences = Presence.objects.filter(room__in=seats).values_list("room", "user", "left_at")
    for room_id, user_id, left_at in presences:
        absences[room_id, user_id].append(left_at)
    # A block can stop someone from joining, or a rematch, but not a match that is running.
    not_playing = {row.user_id for row in rows if row.user_id and row.room.status != Status.PLAYING}
    shunned = friends.shunned_by_each(not_playing) if not_playing else {}
    called = event_names.of((row.room, row.user_id) for row in rows)
    loaded = {}
    for room_id, found in seats.items():
        try:
            loaded[room_id] = _snapshot(found, absences, shunned, called, audience[room_id])
        except msgspec.DecodeError:
            logger.exception("Room %s does not fit its game's types, and is left out", room_id)
    return loaded


def _person(seat: Any, name: str, departures: list[int | None], shuns: Iterable[int]) -> Person:
    times = [time for time in departures if time is not None]
    connected = len(times) < len(departures)
    return Person(
        name,
        seat.user.avatar,
        connected,
        left_at=None if connected else max(times, default=None),
        rating=None if seat.user.is_guest else Rating.START if seat.rating is None else seat.rating,
        rating_change=seat.rating_change,
        provisional=not seat.user.is_guest and (seat.rated_matches or 0) < Rating.SETTLED_AFTER,
        rated_closed=seat.user.rated_closed,
        is_bot=seat.user.is_bot,
        shuns=frozenset(shuns),
        banned=not seat.user.is_active,
        draft=seat.draft,
    )


def snapshot_of_rows(
    room: Room, seats: Iterable[Occupant], match: Match | None, attendance: Attendance
) -> RoomSnapshot:
    game = all_games()[room.game]
    return RoomSnapshot(
        id=room.id,
        game_id=room.game,
        options=read_options(game, room.options),
        clock=read_clock(room.clock),
        private=room.private,
        rated=room.rated,
        first=room.first,
        seats=tuple(seats),
        changed_at=room.changed_at,
        host=room.host,
        barred=tuple(room.barred),
        seq=room.seq,
        status=room.status,
        match=_match(game, match) if match else None,
        attendance=attendance,
        policy=msgspec.convert(room.policy, Policy) if room.policy else CASUAL,
        key=room.key,
    )


def _snapshot(
    seats: list[Seat],
    absences: _Absences,
    shunned: dict[int, set[int]],
    called: dict[tuple[str, int], str],
    watching: int,
) -> RoomSnapshot:
    room, match = seats[0].room, seats[0].room.match
    people = {
        user.pk: _person(
            seat,
            called.get((room.id, user.pk), user.username),
            absences[room.id, user.pk],
            shunned.get(user.pk, ()),
        )
        for seat in seats
        if (user := seat.user)
    }
    attendance = Attendance(
        room.revision, people, watching, match.id if match and match.faulted else None
    )
    return snapshot_of_rows(
        room, (Occupant(s.user_id, s.bot, s.score) for s in seats), match, attendance
    )
