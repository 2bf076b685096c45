"""What it costs to compare a position with 1,000 running timed games.

python -m benchmarks.fair_play
"""

import json
import sys
import time
import timeit
from random import Random

from benchmarks.servers import deployment

GAMES = 1000
RUNS = 30
#: Crowded stones make a comparison last longest.
PATCH = [f"{column}{row}" for column in "efghijkl" for row in range(4, 12)]


def measure_here() -> dict[str, float]:
    import benchmarks.seed  # noqa: F401  (sets Django up)
    from games.five.records.model import Record
    from games.five.study import running_games
    from games.five.study.models import ImportedGame
    from games.five.study.subjects import Subject
    from games.models import Match

    random, matches = Random(1), list(Match.objects.all())
    for match in matches:
        moves = random.sample(PATCH, random.randint(8, 60))
        match.state = json.dumps(json.loads(match.state) | {"moves": moves})
    Match.objects.bulk_update(matches, ["state"], batch_size=200)
    record = Record(15, "freestyle", tuple(random.sample(PATCH, 60)))
    checks = {
        "analysis": lambda: running_games.check_position(record.moves[:30]),
        "review": lambda: running_games.check_review(Subject(ImportedGame(), record)),
    }
    return {
        name: 1000 * timeit.timeit(check, timer=time.process_time, number=RUNS) / RUNS
        for name, check in checks.items()
    }


def main() -> None:
    with deployment() as site:
        site.seed("games", GAMES)
        for name, cost in json.loads(site.run("benchmarks.fair_play", "here")).items():
            print(f"{name}: {cost:.1f} ms of CPU")


if __name__ == "__main__":
    print(json.dumps(measure_here())) if sys.argv[1:] == ["here"] else main()
