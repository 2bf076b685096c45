"""A class of sixty, and a burst of newcomers: errors, memory, and the delay of a game beside them.

python -m benchmarks.crowds [classroom] [burst] [--databases sqlite postgres]
"""

import argparse
import asyncio
import gc
import json
import multiprocessing
import statistics
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import psutil
import uvloop
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from benchmarks.clients import bystanders
from benchmarks.clients.visitors import MOST_TRIES, Visitor
from benchmarks.servers import Deployment, deployment
from caro_site.serving import open_files

PUPILS, NEWCOMERS = 60, 600
PICTURES_FOR_ONE = 120
PASSWORD = "correct horse battery"
IDLE_SECONDS, THINKING_SECONDS, MOST_SECONDS = 5, 0.5, 180


@dataclass
class Phase:
    name: str
    began: float
    ended: float
    statuses: Counter[int]
    failures: Counter[str]
    #: The peak, in bytes, of the server without its engines.
    memory: int


class Run:
    def __init__(self, site: Deployment) -> None:
        self.site, self.port = site, site.ports[0]
        self.statuses: Counter[int] = Counter()
        self.phases: list[Phase] = []
        self.most_with_engines = 0

    def visitors(self, count: int) -> list[Visitor]:
        return [Visitor(self.port, self.statuses) for _ in range(count)]

    async def phase(self, name: str, work: Iterable[Awaitable[object]]) -> None:
        """Starts all the work at the same instant."""
        began, peak = time.time(), 0
        self.statuses.clear()
        limited = (asyncio.wait_for(one, MOST_SECONDS) for one in work)
        everyone = asyncio.gather(*limited, return_exceptions=True)
        engines = self.site.processes[0].children()
        while not everyone.done():
            peak = max(peak, memory := self.site.memory())
            with suppress(psutil.NoSuchProcess):
                memory += sum(engine.memory_info().rss for engine in engines)
            self.most_with_engines = max(self.most_with_engines, memory)
            await asyncio.wait([everyone], timeout=0.05)
        failures = Counter(repr(end) for end in everyone.result() if isinstance(end, Exception))
        self.phases.append(Phase(name, began, time.time(), self.statuses.copy(), failures, peak))


def _short_game(random: Random) -> list[str]:
    """Black makes five on the eighth row, while White plays near it."""
    near = random.sample([f"{x}{y}" for x in "egikm" for y in (5, 6, 10, 11)], 6)
    black = [near.pop(), *(f"{x}8" for x in random.sample("ghijk", 5))]
    return [at for pair in zip(black, near, strict=False) for at in pair] + black[-1:]


async def classroom(run: Run) -> None:
    """From one address, under the default limits."""
    pupils, matches = run.visitors(PUPILS), {}

    async def sign_up(number: int) -> None:
        pupil, passwords = pupils[number], {"password1": PASSWORD, "password2": PASSWORD}
        await pupil.first_visit("/accounts/signup/")
        await pupil.submit("/accounts/signup/", username=f"Học sinh {number}", **passwords)
        await pupil.get("/")

    async def sign_in(number: int) -> None:
        pupil = pupils[number]
        pupil.cookies.clear()
        await pupil.get("/accounts/login/")
        await pupil.submit("/accounts/login/", login=f"Học sinh {number}", password=PASSWORD)
        await pupil.get("/")

    async def play(desk: int) -> None:
        pair = pupils[2 * desk : 2 * desk + 2]
        game = await bystanders.open_game(pair, clock={"initial": 300, "increment": 3})
        await asyncio.gather(*(pupil.first_visit(f"/rooms/{game.room}/") for pupil in pair))
        for at in _short_game(Random(desk)):
            await asyncio.gather(game.move(at), asyncio.sleep(THINKING_SECONDS))
        matches[desk] = (await pair[0].get(f"/api/v1/rooms/{game.room}/")).json()["match"]
        await asyncio.gather(*(socket.close() for socket in game.sockets))

    async def review(number: int) -> None:
        pupil, path = pupils[number], f"matches/{matches[number // 2]}/review/"
        await pupil.get(f"/{path}")
        while (state := await pupil.post(path))["status"] != "finished":  # noqa: ASYNC110
            await asyncio.sleep(state.get("ask_again_in", 1))

    async def picture(visitor: Visitor, desk: int) -> None:
        await visitor.get(f"/matches/{matches[desk]}/game.png")

    await run.phase("sign up", map(sign_up, range(PUPILS)))
    await run.phase("sign in", map(sign_in, range(PUPILS)))
    await run.phase("play", map(play, range(PUPILS // 2)))
    await run.phase("review", map(review, range(PUPILS)))
    await run.phase("a picture each", (picture(p, n // 2) for n, p in enumerate(pupils)))
    tabs = run.visitors(PICTURES_FOR_ONE)
    await run.phase(f"{len(tabs)} pictures", (picture(tab, 0) for tab in tabs))


async def _lobby_socket(visitor: Visitor) -> ClientConnection:
    """Tries again, and subscribes, as the home page does."""
    for attempt in range(MOST_TRIES):
        with suppress(OSError, WebSocketException):
            socket = await visitor.socket("/ws/lobby/")
            for topic in ("rooms", "searches", "site"):
                await socket.send(json.dumps({"type": "subscribe", "topic": topic}))
            await socket.recv()
            return socket
        await asyncio.sleep(min(0.25 * 2**attempt, 4))
    raise TimeoutError("a socket never got in")


async def burst(run: Run) -> None:
    """Each loads the home page and its files, becomes a guest, and stays in the lobby."""
    sockets = []

    async def arrive(visitor: Visitor) -> None:
        await visitor.first_visit("/")
        await visitor.become_guest()
        sockets.append(await _lobby_socket(visitor))

    await run.phase(f"{NEWCOMERS} arrive", map(arrive, run.visitors(NEWCOMERS)))


def _delays(phase: Phase, moves: list[bystanders.Move], way: str) -> list[float]:
    """In milliseconds, of the moves that were under way during the phase."""
    return [
        1000 * move.seconds
        for move in moves
        if move.way == way
        and move.seconds is not None
        and phase.began <= move.began + move.seconds
        and move.began <= phase.ended
    ]


def report(run: Run, moves: list[bystanders.Move]) -> bool:
    """Whether nothing failed."""
    for phase in run.phases:
        counts = ", ".join(f"{phase.statuses[status]} of {status}" for status in (500, 503, 429))
        print(
            f"  {phase.name}: {phase.ended - phase.began:.0f} s, {phase.memory / 1e6:.0f} MB;"
            f" {phase.statuses.total()} replies, {counts}"
        )
        for way in ("socket", "HTTP"):
            if delays := _delays(phase, moves, way):
                median = statistics.median(delays)
                ratio = median / statistics.median(_delays(run.phases[0], moves, way))
                print(
                    f"    {way} move: median {median:.1f} ms ({ratio:.1f}x idle),"
                    f" worst {max(delays):.0f} ms of {len(delays)}"
                )
        for failure, count in phase.failures.most_common():
            print(f"    FAILED {count} times: {failure}")
    refused = [move.way for move in moves if move.seconds is None]
    print(f"  Peak with engines: {run.most_with_engines / 1e6:.0f} MB")
    print(f"  Refused moves: {', '.join(refused) or 'none'}", flush=True)
    return not refused and not any(p.failures or p.statuses[500] for p in run.phases)


def measure(name: str, database: str) -> bool:
    print(f"{name} on {database}", flush=True)
    with deployment(postgres=database == "postgres") as site:
        if name == "classroom":
            del site.environment["CARO_RATE_LIMITS"]
        site.start("daphne")
        run, (ours, theirs) = Run(site), multiprocessing.Pipe()
        players = multiprocessing.get_context("spawn").Process(
            target=bystanders.play, args=(run.port, theirs), daemon=True
        )
        players.start()
        theirs.close()
        ours.recv()

        async def phases() -> None:
            # The engine loads meanwhile.
            await asyncio.sleep(IDLE_SECONDS)
            await run.phase("idle", [asyncio.sleep(IDLE_SECONDS)])
            await CROWDS[name](run)

        uvloop.run(phases())
        with suppress(BrokenPipeError):
            ours.send("stop")
        return report(run, ours.recv())


CROWDS = {"classroom": classroom, "burst": burst}


def main() -> None:
    databases = ["sqlite", "postgres"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("crowds", nargs="*", default=list(CROWDS))
    parser.add_argument("--databases", nargs="+", choices=databases, default=databases)
    arguments = parser.parse_args()
    open_files.raise_limit()
    gc.disable()
    passed = [measure(name, on) for name in arguments.crowds for on in arguments.databases]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
