"""An easy bot's move beside four games at level 8, today and in release 0.1.0.

python -m benchmarks.engine.easy_beside_hard [SECONDS]
"""

import asyncio
import statistics
import sys

import uvloop

from benchmarks.engine.ladder import Bot
from benchmarks.engine.serving import face_bots
from benchmarks.peers import release
from benchmarks.servers import deployment

STRONG_GAMES = 4
#: For the workers to start.
SETTLING_SECONDS = 12


async def measure(port: int, seconds: float) -> tuple[list[float], list[float]]:
    """The seconds that each move took: the easy bot's, and those of level 8."""
    rival = Bot(5)
    rival.new_game("freestyle", 15)
    rival.move(["h8"])
    easy: list[float] = []
    strong: list[float] = []
    playing = [face_bots(port, rival, 1, strong, "8") for _ in range(STRONG_GAMES)]
    tasks = list(map(asyncio.create_task, [*playing, face_bots(port, rival, 1, easy, "easy")]))
    await asyncio.sleep(SETTLING_SECONDS)
    easy.clear()
    strong.clear()
    await asyncio.sleep(seconds)
    assert not any(task.done() for task in tasks)
    return easy, strong


def main(seconds: str = "30") -> None:
    longest = []
    for name in (release.NAME, "today"):
        with deployment(released=name == release.NAME) as site:
            site.start("daphne")
            easy, strong = uvloop.run(measure(site.ports[0], float(seconds)))
        for bot, taken in (("easy", easy), ("level 8", strong)):
            median = statistics.median(taken)
            print(f"{name}, {len(taken)} {bot}: median {median:.2f} s, longest {max(taken):.2f} s")
        longest.append(max(easy))
    print(f"ratio of the easy bot's longest: {longest[1] / longest[0]:.2f}x")


if __name__ == "__main__":
    main(*sys.argv[1:])
