"""Moves a second beside the peers, games held, memory, and a crowd of spectators.

python -m benchmarks.speed [throughput] [held] [crowd] [reconnect]
"""

import argparse
import asyncio
import gc
import random
import resource
import statistics
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import psutil
import uvloop
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from benchmarks.clients.players import (
    MOVES,
    BoardgameGame,
    Game,
    RelayedGame,
    each,
    open_socket,
    until_state,
)
from benchmarks.peers import release
from benchmarks.servers import Deployment, deployment

SATURATING_GAMES = 500
WARM_UP_MOVES, RUNS, RUN_SECONDS = 2, 5, 2
MOVE_EVERY, HEARTBEAT_EVERY, HELD_SECONDS, LOBBY_PAGES = 4, 3, 24, 200
SPECTATORS = 1000


async def saturate(site: Deployment, games: list[Game]) -> tuple[float, float]:
    """Moves a second, and the server's CPU milliseconds for each. Both are medians."""
    await each(games, lambda game: game.open(site.ports))
    await asyncio.sleep(2)

    async def play(game: Game, moves: int) -> None:
        for _ in range(moves):
            await game.move()

    async def timed(moves: int) -> tuple[float, float]:
        began, cpu, total = time.perf_counter(), site.cpu_seconds(), moves * len(games)
        await asyncio.gather(*(play(game, moves) for game in games))
        return total / (time.perf_counter() - began), 1000 * (site.cpu_seconds() - cpu) / total

    # Whole rounds are timed, because a slow server answers all its games in waves.
    rate, _ = await timed(WARM_UP_MOVES)
    rounds = round(RUN_SECONDS * rate / len(games))
    rounds = max(2, min(rounds, (len(MOVES) - WARM_UP_MOVES) // RUNS))
    rates, cpus = zip(*[await timed(rounds) for _ in range(RUNS)], strict=True)
    return statistics.median(rates), statistics.median(cpus)


def throughput(arguments: argparse.Namespace) -> None:
    rates: dict[str, float] = {}
    kinds = {"relay": RelayedGame, "boardgame.io": BoardgameGame}
    for name in arguments.servers:
        with deployment(postgres=name == "postgres") as site:
            blank = [{"room": n, "seq": 0, "tokens": [None, None]} for n in range(SATURATING_GAMES)]
            seeded = blank if name in kinds else site.seed("games", SATURATING_GAMES)
            for kind in ["daphne"] * 2 if name == "postgres" else [name]:
                site.start(kind)
            games = [kinds.get(name, Game)(game) for game in seeded]
            rates[name], cpu = uvloop.run(saturate(site, games))
        peers = [p for p in ("textbook", "boardgame.io") if p in rates and p != name]
        ratios = "".join(f", {rates[name] / rates[peer]:.2f}x {peer}" for peer in peers)
        print(f"{name}: {rates[name]:.0f} moves/s, {cpu:.2f} CPU ms a move{ratios}", flush=True)


async def _lobby_page(port: int) -> None:
    socket = await open_socket(port, "/ws/lobby/")
    for topic in ("rooms", "searches", "site"):
        await socket.send(f'{{"type": "subscribe", "topic": "{topic}"}}')
    while True:
        await socket.recv(decode=False)


async def hold(site: Deployment, games: list[Game]) -> tuple[float, str]:
    await games[0].open(site.ports)
    await games.pop(0).move()
    empty = site.memory()
    await each(games, lambda game: game.open(site.ports, "?presence=on"))
    pages = [asyncio.create_task(_lobby_page(site.ports[0])) for _ in range(LOBBY_PAGES)]
    await asyncio.sleep(5)
    delays: list[float] = []

    async def every(seconds: int, work: Callable[[], Awaitable[None]]) -> None:
        await asyncio.sleep(random.uniform(0, seconds))
        for _ in range(HELD_SECONDS // seconds):
            await asyncio.gather(work(), asyncio.sleep(seconds))

    async def move(game: Game) -> None:
        delays.append(1000 * await game.move())

    pings = [partial(socket.send, '{"type": "ping"}') for game in games for socket in game.sockets]
    psutil.cpu_times_percent()
    await asyncio.gather(
        *(every(MOVE_EVERY, partial(move, game)) for game in games),
        *(every(HEARTBEAT_EVERY, ping) for ping in pings),
    )
    # The tail follows how much of the cores a virtual machine's host keeps for others.
    stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
    assert not any(page.done() for page in pages)
    each_socket = (site.memory() - empty) / (2 * len(games) + LOBBY_PAGES) / 1000
    median, p99 = statistics.median(delays), statistics.quantiles(delays, n=100)[98]
    return p99, (
        f"median {median:.1f} ms, p99 {p99:.1f} ms; {each_socket:.0f} kB a socket;"
        f" {stolen:.0f}% of CPU time stolen"
    )


def held(arguments: argparse.Namespace) -> None:
    for count in arguments.games:
        p99s = []
        for name in [release.NAME] * arguments.release + ["today"]:
            with deployment(released=name == release.NAME) as site:
                games = [Game(game) for game in site.seed("games", count + 1)]
                site.start("daphne")
                p99, report = uvloop.run(hold(site, games))
            p99s.append(p99)
            ratio = f"; p99 {p99 / p99s[0]:.2f}x {release.NAME}" if len(p99s) > 1 else ""
            print(f"{count} games held, {name}: {report}{ratio}", flush=True)


async def watch(site: Deployment, game: Game) -> str:
    await game.open(site.ports)
    path = f"/ws/rooms/{game.room}/"
    crowd = await each(range(SPECTATORS), lambda _: open_socket(site.ports[0], path))
    await asyncio.sleep(2)
    opponent, last = [], []
    for _ in range(30):
        began = time.perf_counter()
        opponent.append(1000 * await game.move())
        for socket in crowd:
            await until_state(socket, game.seq)
        last.append(1000 * (time.perf_counter() - began))
        await asyncio.sleep(0.2)
    return f"opponent {statistics.median(opponent):.1f} ms, last {statistics.median(last):.0f} ms"


def crowd(arguments: argparse.Namespace) -> None:
    with deployment() as site:
        (game,) = site.seed("games", 1)
        site.start("daphne")
        print(f"{SPECTATORS} spectators, median: {uvloop.run(watch(site, Game(game)))}", flush=True)


async def stampede(site: Deployment, games: list[Game]) -> str:
    """Every client comes at the same instant, and retries as the page does."""
    retries, began = 0, time.perf_counter()

    async def come_back(room: str, token: str) -> ClientConnection:
        nonlocal retries
        for attempt in range(20):
            with suppress(OSError, WebSocketException):
                socket = await open_socket(site.ports[0], f"/ws/rooms/{room}/", token)
                await until_state(socket, 0)
                return socket
            retries += 1
            await asyncio.sleep(min(0.25 * 2**attempt, 4) * random.uniform(0.5, 1))
        raise TimeoutError("a client never got in")

    sockets = await asyncio.gather(*(come_back(g.room, token) for g in games for token in g.tokens))
    return f"{len(sockets)} clients in after {time.perf_counter() - began:.1f} s, {retries} retries"


def reconnect(arguments: argparse.Namespace) -> None:
    with deployment() as site:
        games = [Game(game) for game in site.seed("games", 1000)]
        site.start("daphne")
        print(uvloop.run(stampede(site, games)), flush=True)


def main() -> None:
    measures = {measure.__name__: measure for measure in (throughput, held, crowd, reconnect)}
    servers = ["relay", "textbook", "boardgame.io", "daphne", "uvicorn", "postgres"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", default=list(measures))
    parser.add_argument("--servers", nargs="+", choices=servers, default=servers)
    parser.add_argument("--games", nargs="+", type=int, default=[1000], help="how many to hold")
    parser.add_argument("--release", action="store_true", help="first hold them on release 0.1.0")
    arguments = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))
    # Or the clients' own collections would be counted as the server's delay.
    gc.disable()
    for name in arguments.measures:
        measures[name](arguments)


if __name__ == "__main__":
    main()
