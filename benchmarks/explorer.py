"""How the opening explorer slows down from 10,000 games to 100,000.

python -m benchmarks.explorer

Each game follows one of the engine's for 3 to 12 moves, and then goes on at random. The first 500
go through the explorer's own indexing, which is timed. The rest are written straight to its tables.
"""

import json
import statistics
import sys
import time
from collections.abc import Iterator
from random import Random
from typing import Any

from benchmarks.servers import deployment

RUNS, INDEXED, GAMES_A_PLAYER = 41, 500, 100
CENTRE = [f"{column}{row}" for column in "defghijkl" for row in range(4, 13)]


def _games(count: int, random: Random) -> Iterator[list[str]]:
    from games.five.explorer import engine_games, keys

    book = engine_games.read("freestyle", 15)
    for _ in range(count):
        opening = random.choice(book).moves[: random.randint(3, 12)]
        yield list(dict.fromkeys([*opening, *random.sample(CENTRE, keys.DEPTH)]))[: keys.DEPTH]


def _store_matches(games: list[list[str]], random: Random) -> list[Any]:
    import msgspec
    from django.utils import timezone

    from benchmarks.seed import people
    from games.models import Match, Player, Room
    from games.models.rooms import new_id
    from games.rules.caro import Caro
    from games.rules.caro.model import State

    users, now = people(2 * len(games) // GAMES_A_PLAYER), timezone.now()
    room = Room.objects.create(
        id=new_id(), game=Caro.id, options={}, private=False, rated=False, first=0, changed_at=0
    )
    matches = Match.objects.bulk_create(
        Match(
            id=new_id(),
            room=room,
            first=0,
            format_version=Caro.format_version,
            state=msgspec.json.encode(State("freestyle", 15, 0, 0, "play", tuple(moves))).decode(),
            winners=[random.randrange(2)],
            started_at=now,
            ended_at=now,
        )
        for moves in games
    )
    Player.objects.bulk_create(
        Player(match_id=match.pk, seat=seat, user_id=users[(2 * number + seat) % len(users)].pk)
        for number, match in enumerate(matches)
        for seat in (0, 1)
    )
    return matches


def _write_index(matches: list[Any], games: list[list[str]]) -> None:
    from django.db import connection

    from games.five.explorer import keys
    from games.five.explorer.models import Game

    rows = Game.objects.bulk_create(
        Game(match_id=match.pk, winner=("black", "white")[match.winners[0]], black_seat=0)
        for match in matches
    )
    steps = (
        (row.pk, *step)
        for row, moves in zip(rows, games, strict=True)
        for step in keys.steps("site", "freestyle", 15, moves)
    )
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA cache_size = -400000")
        cursor.executemany(
            "INSERT INTO explorer_step (game_id, position, move) VALUES (%s, %s, %s)", steps
        )
        cursor.execute("DELETE FROM explorer_tally")
        cursor.execute(
            "INSERT INTO explorer_tally (position, move, black, white, draws)"
            " SELECT position, move, SUM(winner = 'black'), SUM(winner = 'white'), 0"
            " FROM explorer_step JOIN explorer_game ON game_id = explorer_game.id GROUP BY 1, 2"
        )


def grow(count: int) -> dict[str, float]:
    from django.db import transaction

    import benchmarks.seed  # noqa: F401  (sets Django up)
    from caro_site.database import database_setup
    from games.five.explorer import index

    database_setup.migrate()
    random = Random(count)
    games = list(_games(count, random))
    with transaction.atomic():
        matches = _store_matches(games, random)
        _write_index(matches[INDEXED:], games[INDEXED:])
    began = time.process_time()
    for match in matches[:INDEXED]:
        index.update_matches([match.pk])
    return {"taking in a game": 1000 * (time.process_time() - began) / INDEXED}


def measure(_unused: int) -> dict[str, float]:
    from django.test import Client

    import benchmarks.seed  # noqa: F401
    from accounts.models import User
    from games.five.explorer import engine_games

    line, browser = engine_games.read("freestyle", 15)[0].moves, Client()
    queries = {f"after {n} moves": f"moves={'+'.join(line[:n])}" for n in (0, 1, 4, 10)}
    queries["one player, after 1 move"] = f"moves=h8&player={User.objects.earliest('pk').pk}"
    times: dict[str, list[float]] = {name: [] for name in queries}
    for _ in range(RUNS):
        for name, query in queries.items():
            began = time.process_time()
            reply = browser.get(f"/api/v1/explorer/?rule=freestyle&size=15&{query}")
            times[name].append(1000 * (time.process_time() - began))
            assert reply.json()["moves"]
    return {name: statistics.median(own) for name, own in times.items()}


def main() -> None:
    readings = []
    with deployment() as site:
        for more in ("10000", "90000"):
            parts = (site.run("benchmarks.explorer", step, more) for step in ("grow", "measure"))
            readings.append({name: ms for part in parts for name, ms in json.loads(part).items()})
    for name, small in readings[0].items():
        large = readings[1][name]
        print(f"{name}: {small:.1f} ms, then {large:.1f} ms, {large / small:.2f}x")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps({"grow": grow, "measure": measure}[sys.argv[1]](int(sys.argv[2]))))
    else:
        main()
