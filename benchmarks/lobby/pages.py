"""The server's CPU time for the home page and the watch page, beside that of release 0.1.0.

python -m benchmarks.lobby.pages

54 rooms are listed, and one of the games has a move before each request.
"""

import argparse
import asyncio
import re
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import cycle

import uvloop

from benchmarks.clients.players import Game
from benchmarks.clients.visitors import Visitor
from benchmarks.lobby import rooms
from benchmarks.peers import release
from benchmarks.servers import Deployment, deployment

PAGES = {"home": "/", "watch": "/watch/"}
WARM_UP = 3


async def cpu_ms(
    site: Deployment, games: list[Game], requests: int, home_boards: int
) -> dict[str, float]:
    await rooms.play_openings(site.ports, games)
    await rooms.open_waiting(site.ports[0], rooms.WAITING)
    port, turns = site.ports[0], cycle(games)
    guest = await rooms.guest(port)

    async def after_moves(work: Callable[[], Awaitable[object]], count: int) -> float:
        began = site.cpu_seconds()
        for _ in range(count):
            await rooms.move(next(turns))
            await work()
        return 1000 * (site.cpu_seconds() - began) / count

    async def load(path: str, reader: Visitor | None) -> None:
        visitor = reader or Visitor(port, Counter())
        page = (await visitor.get(path)).content()
        listed = rooms.PLAYING if path == PAGES["watch"] else rooms.WAITING + home_boards
        found = len(re.findall(rb' data-room="[^"]', page))
        assert found == listed, found
        if reader is None:
            visitor.close()

    move_alone, costs = await after_moves(lambda: asyncio.sleep(0), requests), {}
    for page, path in PAGES.items():
        for who, reader in (("a newcomer", None), ("a guest", guest)):
            work = partial(load, path, reader)
            await after_moves(work, WARM_UP)
            costs[f"{page}, for {who}"] = await after_moves(work, requests) - move_alone
    return costs


def measure(released: bool, requests: int) -> dict[str, float]:
    with deployment(released=released) as site:
        games = [Game(game) for game in site.seed("games", rooms.PLAYING)]
        site.start("daphne")
        return uvloop.run(cpu_ms(site, games, requests, 4 if released else 3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=72, help="for each page and reader")
    requests = parser.parse_args().requests
    before, now = measure(True, requests), measure(False, requests)
    for name, ms in now.items():
        print(
            f"{name}: {ms:.1f} ms, {ms / before[name]:.2f}x {release.NAME} ({before[name]:.1f} ms)"
        )


if __name__ == "__main__":
    main()
