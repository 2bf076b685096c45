"""What a nightly backup of 10,000 matches costs a game in play: python -m benchmarks.backups"""

import multiprocessing
import statistics
import time
from pathlib import Path

from benchmarks.clients import bystanders
from benchmarks.servers import deployment
from tests.support.waiting import eventually

QUIET_SECONDS = 20
#: The job waits for that long, so the moves before it are the yardstick.
ASK = f"""
from django.utils import timezone
from caro_site.backups import nightly
from games.models import Pulse
due = Pulse.objects.get().site_time + {1000 * QUIET_SECONDS}
nightly.take.enqueue(since=timezone.now().isoformat(), not_before=due)
"""


def _report(when: str, moves: list[bystanders.Move]) -> float:
    delays = [1000 * move.seconds for move in moves if move.seconds is not None]
    median = statistics.median(delays)
    print(
        f"{when}: {len(delays)} moves, {len(moves) - len(delays)} refused, "
        f"median {median:.1f} ms, slowest {max(delays):.0f} ms"
    )
    return median


def main() -> None:
    with deployment() as site:
        site.seed("games", 30)
        site.seed("history", 10_000)
        site.start("daphne")
        folder = Path(site.environment["CARO_DATA_DIR"], "backups")
        ours, theirs = multiprocessing.Pipe()
        playing = multiprocessing.Process(target=bystanders.play, args=(site.ports[0], theirs))
        playing.start()
        ours.recv()
        site.run("caro_site", "shell", "-c", ASK)
        quiet = time.time()
        eventually(folder.exists, 2 * QUIET_SECONDS)
        began = time.time()
        (file,) = eventually(lambda: list(folder.glob("caro-*.backup")), 200)
        ended = time.time()
        ours.send("stop")
        moves = [move for move in ours.recv() if move.way == "socket"]
        playing.join()
        print(f"The backup took {ended - began:.0f} s, for {file.stat().st_size >> 20} MB.")
    before = _report("Before", [move for move in moves if quiet < move.began < began])
    during = _report("During", [move for move in moves if began < move.began < ended])
    print(f"{during / before:.2f}x")


if __name__ == "__main__":
    main()
