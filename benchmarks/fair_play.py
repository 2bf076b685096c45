"""What it costs to compare a position with running games: timed ones, or correspondence games.

python -m benchmarks.fair_play [games|correspondence] [COUNT]
"""

import json
import sys
import time
import timeit
from random import Random

from benchmarks.servers import deployment

RUNS = 30
#: Crowded stones make a comparison last longest.
PATCH = [f"{column}{row}" for column in "efghijkl" for row in range(4, 12)]


def measure_here() -> dict[str, float]:
    from django.db import connection, transaction
    from django.db.models import F

    import benchmarks.seed  # noqa: F401  (sets Django up)
    from games.five.records.model import Record
    from games.five.study import running_games
    from games.five.study.models import ImportedGame
    from games.five.study.subjects import Subject
    from games.models import Match, Room

    random, rows = Random(1), []
    for match_id, state in Match.objects.values_list("id", "state"):
        moves = random.sample(PATCH, random.randint(8, 60))
        rows.append((json.dumps(json.loads(state) | {"moves": moves}), match_id))
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.executemany(f"UPDATE {Match._meta.db_table} SET state = %s WHERE id = %s", rows)
    Room.objects.update(changed_at=F("changed_at") - 3600_000)
    record = Record(15, "freestyle", tuple(random.sample(PATCH, 60)))
    checks = {
        "analysis": lambda: running_games.check_position(record.moves[:30]),
        "review": lambda: running_games.check_review(Subject(ImportedGame(), record)),
    }
    first = 1000 * timeit.timeit(checks["analysis"], timer=time.process_time, number=1)
    return {"the first analysis": first} | {
        name: 1000 * timeit.timeit(check, timer=time.process_time, number=RUNS) / RUNS
        for name, check in checks.items()
    }


def main(pace: str = "games", count: str = "1000") -> None:
    with deployment() as site:
        site.seed(pace, int(count))
        for name, cost in json.loads(site.run("benchmarks.fair_play", "here")).items():
            print(f"{name}: {cost:.1f} ms of CPU")


if __name__ == "__main__":
    print(json.dumps(measure_here())) if sys.argv[1:] == ["here"] else main(*sys.argv[1:])
