"""Fills a site's database without HTTP, which would take longer than the measurements.

`games N` prints N running matches as JSON. `history N` stores N finished ones.
`players N` prints the tokens of N accounts. `correspondence N` stores N open games of days.
"""

import asyncio
import json
import os
import secrets
import sys
from datetime import timedelta
from typing import Any

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "caro_site.settings"
django.setup()

from django.db import connection, transaction  # noqa: E402
from django.forms import model_to_dict  # noqa: E402
from django.utils import timezone  # noqa: E402

from accounts.models import ApiToken, User  # noqa: E402
from caro_site.database import database_setup  # noqa: E402
from games.models import Match, Move, Player, Presence, Rating, Room, Seat  # noqa: E402
from games.models.rooms import new_id  # noqa: E402
from games.referee import commands, opening  # noqa: E402
from games.referee.judging.actions import Act  # noqa: E402
from games.referee.judging.policy import Policy  # noqa: E402
from jobs.models import Job  # noqa: E402
from lobby.notifications.models import Notification  # noqa: E402
from tests.support.jobs import run_due_jobs  # noqa: E402

MATCHES_PER_PLAYER = 100
CLOCK = {"initial": 3600.0, "increment": 5.0}
#: The players may connect long after their rooms were opened.
PATIENT = Policy(absence="clock")


def people(count: int) -> list[User]:
    names = [secrets.token_hex(8) for _ in range(count)]
    return User.objects.bulk_create(
        User(username=name, name_key=name, search_key=name, avatar="owl") for name in names
    )


def people_with_tokens(count: int) -> list[User]:
    """Each one's token is their name."""
    users = people(count)
    ApiToken.objects.bulk_create(
        ApiToken(user=u, digest=ApiToken.digest_of(u.username)) for u in users
    )
    return users


def players(count: int) -> list[str]:
    return [user.username for user in people_with_tokens(count)]


def games(count: int) -> list[dict[str, object]]:
    users = people_with_tokens(2 * count)

    async def open_room(pair: list[User]) -> dict[str, object]:
        room = await opening.open_match(
            new_id(), [user.pk for user in pair], "caro", clock=CLOCK, policy=PATIENT
        )
        return {"room": room.id, "seq": room.seq, "tokens": [user.username for user in pair]}

    async def open_all() -> list[dict[str, object]]:
        return [await open_room(users[index : index + 2]) for index in range(0, len(users), 2)]

    return asyncio.run(open_all())


def _finished_sample() -> Match:
    ((room, seq),) = ((game["room"], game["seq"]) for game in games(1))
    users = list(Seat.objects.filter(room=room).order_by("number").values_list("user", flat=True))

    async def play_and_resign() -> None:
        for seat, at in enumerate(("h8", "i9")):
            move = Act(seq + seat, {"type": "place", "at": at})
            await commands.act(room, users[seat], move)
        await commands.act(room, users[1], Act(seq, {"type": "resign"}))

    asyncio.run(play_and_resign())
    return Match.objects.select_related("room").get(room=room)


def history(count: int) -> None:
    """Copies of one match, an hour apart, so that a larger history is an older one."""
    sample, users = _finished_sample(), people(2 * count // MATCHES_PER_PLAYER)
    room = model_to_dict(sample.room, exclude=["id", "match", "key"])
    match = model_to_dict(sample, exclude=["id", "room", "started_at", "ended_at"])
    start, rows = timezone.now() - timedelta(hours=Match.objects.count()), []
    for number in range(count):
        room_id, match_id, at = new_id(), new_id(), start - timedelta(hours=number)
        rows += [Room(id=room_id, match_id=match_id, **room)]
        rows += [Match(id=match_id, room_id=room_id, started_at=at, ended_at=at, **match)]
        for seat in (0, 1):
            user, result = users[(2 * number + seat) % len(users)], {"points": 1 - seat}
            rows += [Seat(room_id=room_id, number=seat, user=user)]
            rows += [
                Player(
                    match_id=match_id, seat=seat, user=user, rating_change=16 - 32 * seat, **result
                )
            ]
            rows += [
                Move(room_id=room_id, match_id=match_id, seq=seat, ply=seat, action="null", at=at)
            ]
    rows += [
        Rating(
            user=u,
            game="caro",
            value=500 + u.pk % 999,
            rated_matches=100,
            last_rated_at=timezone.now(),
        )
        for u in users
    ]
    with transaction.atomic():
        for model in (Room, Match, Seat, Player, Move, Rating):
            model.objects.bulk_create([row for row in rows if type(row) is model], batch_size=2000)


def _correspondence_sample() -> str:
    users = [user.pk for user in people(2)]

    async def play() -> str:
        clock = {"per_move": 14 * 86_400.0}
        room = await opening.open_match(new_id(), users, "caro", clock=clock, call_players=False)
        for number, at in enumerate(("h8", "i9", "j8", "i8", "i7", "g9", "k9", "h6")):
            move = Act(room.seq, {"type": "place", "at": at})
            room, _ = await commands.act(room.id, users[number % 2], move)
        return room.id

    room_id = asyncio.run(play())
    run_due_jobs()
    return room_id


def correspondence(count: int) -> None:
    """Copies of one public game, with each row that it keeps while open, but for its moves."""
    room_id, users = _correspondence_sample(), people(count // 10)
    match_id, first_user = Match.objects.get().id, min(Seat.objects.values_list("user", flat=True))
    ids = [(new_id(), new_id()) for _ in range(count - 1)]

    def copy(table: str, column: str, value: Any, number: int) -> Any:
        if column in ("user_id", "sender_id"):
            return users[(number + value - first_user) % len(users)].pk
        if (table, column) == (Room._meta.db_table, "key"):
            return None
        if isinstance(value, str):
            return value.replace(room_id, ids[number][0]).replace(match_id, ids[number][1])
        return value

    # In SQL, since the ORM would take minutes over these million rows.
    with transaction.atomic(), connection.cursor() as cursor:
        for model in (Room, Match, Seat, Player, Presence, Notification, Job):
            table = model._meta.db_table
            columns = [f.column for f in model._meta.concrete_fields if not f.auto_created]
            names = ", ".join(map(connection.ops.quote_name, columns))
            cursor.execute(f"SELECT {names} FROM {table}")
            for row in cursor.fetchall():
                cursor.executemany(
                    f"INSERT INTO {table} ({names}) VALUES ({', '.join(['%s'] * len(row))})",
                    (
                        [copy(table, *cell, number) for cell in zip(columns, row, strict=True)]
                        for number in range(count - 1)
                    ),
                )


if __name__ == "__main__":
    database_setup.migrate()
    seed = {each.__name__: each for each in (games, history, players, correspondence)}[sys.argv[1]]
    print(json.dumps(seed(int(sys.argv[2]))))
