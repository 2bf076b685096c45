"""How pages and the sweeper slow down from 10,000 stored matches to 100,000.

python -m benchmarks.growth
"""

import json
import statistics
import sys
import time
from collections.abc import Callable

from benchmarks.servers import deployment

PAGES = {
    "lobby": "/",
    "profile": "/players/{player}/",
    "leaderboard": "/leaderboard/",
    "admin": "/admin/",
    "admin rooms": "/admin/games/room/",
    "admin matches": "/admin/games/match/",
    "admin moves": "/admin/games/move/",
}
RUNS = 15


def _milliseconds(work: Callable[[], object]) -> float:
    """CPU time of the whole process, which other work on the machine disturbs least."""
    times = []
    for _ in range(RUNS):
        began = time.process_time()
        work()
        times.append(1000 * (time.process_time() - began))
    return statistics.median(times)


def measure_here() -> dict[str, float]:
    from django.test import Client

    import benchmarks.seed  # noqa: F401  (sets Django up)
    from accounts.models import User
    from games.models import Rating
    from games.referee import sweeper
    from games.referee.store import presence

    player, browser = Rating.objects.order_by("pk")[0].user_id, Client()
    User.objects.filter(pk=player).update(is_staff=True, is_superuser=True)
    browser.force_login(User.objects.get(pk=player))

    def visit(path: str) -> None:
        assert browser.get(path.format(player=player)).status_code == 200

    times = {name: _milliseconds(lambda path=path: visit(path)) for name, path in PAGES.items()}
    sweep = _milliseconds(lambda: (sweeper.due_rooms(0), presence.rooms_with_absence_over(now=0)))
    return times | {"sweeper": sweep}


def main() -> None:
    with deployment() as site:
        site.seed("games", 30)
        readings = []
        for more in (10_000, 90_000):
            site.seed("history", more)
            readings.append(json.loads(site.run("benchmarks.growth", "here")))
    for name, small in readings[0].items():
        large = readings[1][name]
        print(f"{name}: {small:.1f} ms, then {large:.1f} ms, {large / small:.2f}x")


if __name__ == "__main__":
    print(json.dumps(measure_here())) if sys.argv[1:] == ["here"] else main()
