"""A busy evening on one process: how long a move takes to reach the opponent.

python -m benchmarks.lobby.evening [--release]

1,000 games go on beside 2,000 lobby pages with chat, 10 newcomers a second, an arena of 100 and
10 puzzle solvers. The same games are first measured alone.
"""

import argparse
import asyncio
import gc
import multiprocessing
import random
import statistics
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import uvloop

from benchmarks.clients.players import Game, each
from benchmarks.clients.visitors import Visitor
from benchmarks.lobby import evening_crowd, rooms
from benchmarks.lobby.evening_crowd import Cast
from benchmarks.peers import release
from benchmarks.servers import Deployment, deployment
from caro_site.serving import open_files

GAMES, LOBBY_PAGES, ARENA_PLAYERS = 1000, 2000, 100
MOVE_EVERY, HEARTBEAT_EVERY = 4, 3
ALONE_SECONDS, SETTLING_SECONDS = 8, 8
#: A site that has not let the crowd in by then is measured as it is.
GATHERING_SECONDS = 60


class Delays(NamedTuple):
    median: float
    p99: float
    worst: float
    cores: float

    def __str__(self) -> str:
        return (
            f"median {self.median:.1f} ms, p99 {self.p99:.0f} ms, worst {self.worst:.0f} ms,"
            f" at {self.cores:.0%} of a core"
        )


async def play(site: Deployment, games: list[Game], seconds: int) -> Delays:
    """A game whose move is still unanswered at the end counts with its wait so far."""
    delays: list[float] = []
    under_way: dict[Game, float] = {}

    async def move(game: Game) -> None:
        under_way[game] = time.monotonic()
        delays.append(1000 * await rooms.move(game))
        del under_way[game]

    async def every(interval: int, work: Callable[[], Awaitable[None]]) -> None:
        due = began + random.uniform(0, interval)
        while due < began + seconds:
            await asyncio.sleep(due - time.monotonic())
            await work()
            due = max(due + interval, time.monotonic())

    began, cpu = time.monotonic() + 0.2, site.cpu_seconds()
    pings = [partial(socket.send, '{"type":"ping"}') for game in games for socket in game.sockets]
    work = [every(MOVE_EVERY, partial(move, game)) for game in games]
    work += [every(HEARTBEAT_EVERY, ping) for ping in pings]
    done, _late = await asyncio.wait(map(asyncio.create_task, work), timeout=seconds + 5)
    ended = time.monotonic()
    if failed := [task.exception() for task in done if task.exception()]:
        print(f"  FAILED {len(failed)} times, as with {failed[0]!r}")
    delays += [1000 * (ended - since) for since in under_way.values()]
    p99, cores = (
        statistics.quantiles(delays, n=100)[98],
        (site.cpu_seconds() - cpu) / (ended - began),
    )
    return Delays(statistics.median(delays), p99, max(delays), cores)


async def evening(site: Deployment, cast: Cast, crowd: Connection, seconds: int) -> Delays:
    async def next_stage() -> Any:
        crowd.send("go on")
        return await asyncio.to_thread(lambda: crowd.poll(GATHERING_SECONDS) and crowd.recv())

    games = [Game(game) for game in cast.games]
    await each(games, lambda game: game.open(site.ports, "?presence=on"))
    await asyncio.to_thread(crowd.recv)
    print(f"  The games alone: {await play(site, games, ALONE_SECONDS)}", flush=True)
    if not await next_stage():
        busy = await play(site, games, seconds)
        print(f"  The crowd was not in after {GATHERING_SECONDS} s. Meanwhile: {busy}")
        return busy
    await asyncio.sleep(SETTLING_SECONDS)
    await next_stage()
    busy = await play(site, games, seconds)
    print(f"  The evening: {busy}\n  In those {seconds} s: {await next_stage()}", flush=True)
    return busy


async def _guests(port: int, count: int) -> list[str]:
    stranger = Visitor(port, Counter())
    return [(await stranger.post("guests/", 201))["token"] for _ in range(count)]


def measure(released: bool, seconds: int) -> Delays:
    print(release.NAME if released else "Now", flush=True)
    with deployment(released=released) as site:
        games = site.seed("games", GAMES)
        tokens = [] if released else site.seed("players", LOBBY_PAGES + ARENA_PLAYERS + 1)
        site.start("daphne")
        tokens = tokens or uvloop.run(_guests(site.ports[0], LOBBY_PAGES))
        cast = Cast(site.ports[0], released, games, tokens[:LOBBY_PAGES], tokens[LOBBY_PAGES:])
        ours, theirs = multiprocessing.Pipe()
        crowd = multiprocessing.Process(target=evening_crowd.run, args=(cast, theirs))
        crowd.start()
        theirs.close()
        site.stack.callback(crowd.kill)
        return uvloop.run(evening(site, cast, ours, seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=40)
    parser.add_argument(
        "--release", action="store_true", help="also 0.1.0, which has no arena and no puzzles"
    )
    arguments = parser.parse_args()
    open_files.raise_limit()
    gc.disable()
    now = measure(False, arguments.seconds)
    if arguments.release:
        print(f"p99: {now.p99 / measure(True, arguments.seconds).p99:.3f}x {release.NAME}")


if __name__ == "__main__":
    main()
