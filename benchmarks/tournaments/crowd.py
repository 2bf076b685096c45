"""500 players on sockets play a Swiss and an arena, while a game goes on beside them.

python -m benchmarks.tournaments.crowd [swiss] [arena] [--stones LEAST MOST] [--postgres]
"""

import argparse
import asyncio
import gc
import json
import multiprocessing
import random
import resource
import statistics
import time
from collections import defaultdict
from datetime import datetime
from itertools import cycle
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import httpx
import msgspec
import uvloop

from benchmarks.clients.players import MOVES, Game, each, open_socket
from benchmarks.servers import Deployment, deployment

#: Each player's, for a move.
THINKING_SECONDS = (1, 2)
BYSTANDERS_PAUSE_SECONDS = 0.1
BYSTANDERS_BOARDS = 50
QUIET_SECONDS = 15
LONGEST_SECONDS = 1200


class Called(msgspec.Struct):
    room: str


class LobbyFrame(msgspec.Struct):
    type: str
    matched: Called | None = None
    status: str = ""


class RoomFrame(msgspec.Struct):
    type: str
    status: str = ""
    seq: int = 0
    you: int | None = None
    to_act: list[int] = []
    view: dict[str, Any] | None = None


class Player:
    """As a page does: waits on the standings, goes to each game, and comes back."""

    #: A game is resigned after between so many stones.
    stones = (30, 50)

    def __init__(self, port: int, token: str, tournament: str, called: dict[str, float]) -> None:
        self.port, self.token, self.tournament, self.called = port, token, tournament, called
        self.dice, self.played = random.Random(token), set[str]()

    async def attend(self) -> None:
        while room := await self._wait_for_game():
            self.called.setdefault(room, time.time())
            self.played.add(room)
            async with await open_socket(self.port, "/ws/lobby/", self.token):
                await self._play(room)

    async def _wait_for_game(self) -> str | None:
        async with await open_socket(self.port, "/ws/lobby/", self.token) as lobby:
            for topic in ("tournament", "small_boards", "reminders"):
                subscribe = {"type": "subscribe", "topic": topic, "id": self.tournament}
                await lobby.send(json.dumps(subscribe))
            while True:
                frame = msgspec.json.decode(await lobby.recv(decode=False), type=LobbyFrame)
                if frame.matched and frame.matched.room not in self.played:
                    return frame.matched.room
                if frame.status == "finished":
                    return None

    async def _play(self, room: str) -> None:
        length, moved_at = random.Random(room).randint(*self.stones), -1
        async with await open_socket(self.port, f"/ws/rooms/{room}/", self.token) as socket:
            while True:
                frame = msgspec.json.decode(sent := await socket.recv(decode=False), type=RoomFrame)
                assert frame.type != "error", sent
                if frame.status == "finished":
                    return
                stones = len(frame.view["moves"]) if frame.view else -1
                if frame.you in frame.to_act and stones > moved_at:
                    await asyncio.sleep(self.dice.uniform(*THINKING_SECONDS))
                    move = {"type": "place", "at": MOVES[moved_at := stones]}
                    action = move if stones < length else {"type": "resign"}
                    await socket.send(
                        json.dumps({"type": "act", "seq": frame.seq, "action": action})
                    )


def stand_by(port: int, seeded: list[dict[str, Any]], pipe: Connection) -> None:
    """In a process of its own, or the crowd's client would be counted as the site's delay."""

    async def play() -> list[tuple[float, float]]:
        delays = []
        for game in map(Game, seeded):
            await game.open([port])
            for _ in MOVES:
                delays.append((time.time(), 1000 * await game.move()))
                if pipe.poll():
                    return delays
                await asyncio.sleep(BYSTANDERS_PAUSE_SECONDS)
        return delays

    gc.disable()
    pipe.send(uvloop.run(play()))


class Held(NamedTuple):
    """Times are the wall clock's, in seconds."""

    games: int
    began: float
    ended: float
    cpu_seconds: float
    #: From a round's first game to its last, at worst.
    opening: float
    calling: float


async def hold(site: Deployment, tokens: list[str], terms: dict[str, Any]) -> Held:
    url, called = f"http://127.0.0.1:{site.ports[0]}/api/v1/", dict[str, float]()
    async with httpx.AsyncClient(base_url=url, trust_env=False, verify=False, timeout=120) as http:

        async def post(token: str, path: str, **body: Any) -> Any:
            reply = await http.post(path, json=body, headers={"Authorization": f"Bearer {token}"})
            return reply.raise_for_status().json()

        async def opened_at(room: str) -> float:
            match = (await http.get(f"rooms/{room}/")).json()["match"]
            record = (await http.get(f"matches/{match}/")).json()
            return datetime.fromisoformat(record["started_at"]).timestamp()

        organiser, *entrants = tokens
        terms = terms | {"game": "caro", "clock": {"initial": 180, "increment": 2}, "rated": True}
        made = (await post(organiser, "tournaments/", name="Open", **terms))["id"]
        await each(entrants, lambda token: post(token, f"tournaments/{made}/join/"))
        async with asyncio.timeout(LONGEST_SECONDS), asyncio.TaskGroup() as group:
            for port, token in zip(cycle(site.ports), entrants):
                group.create_task(Player(port, token, made, called).attend())
                await asyncio.sleep(0.01)
            began, cpu = time.time(), site.cpu_seconds()
            await post(organiser, f"tournaments/{made}/start/")
        ended, cpu = time.time(), site.cpu_seconds() - cpu

        state = (await http.get(f"tournaments/{made}/")).json()
        games = [pairing for pairing in state["pairings"] if pairing["room"]]
        assert state["ended_because"] == "complete", state["ended_because"]
        assert not any(pairing["forfeit"] for pairing in games)
        rounds = defaultdict(list)
        # An arena's first pairings are made together, as a round's are.
        for pairing in games[: len(entrants) // 2] if terms["system"] == "arena" else games:
            rounds[pairing["round"]].append(pairing["room"])
        opening = [await opened_at(r[-1]) - await opened_at(r[0]) for r in rounds.values()]
        calls = [[called[room] for room in rooms] for rooms in rounds.values()]
        return Held(
            len(games), began, ended, cpu, max(opening), max(max(c) - min(c) for c in calls)
        )


def p99(delays: list[float]) -> float:
    return statistics.quantiles(delays, n=100)[98]


def measure(terms: dict[str, Any], players: int, postgres: bool) -> None:
    with deployment(postgres=postgres) as site:
        tokens, boards = site.seed("players", players + 1), site.seed("games", BYSTANDERS_BOARDS)
        for _ in range(2 if postgres else 1):
            site.start("daphne")
        ours, theirs = multiprocessing.Pipe()
        bystanders = multiprocessing.Process(target=stand_by, args=(site.ports[0], boards, theirs))
        bystanders.start()
        time.sleep(QUIET_SECONDS)
        quiet_until = time.time()
        try:
            held = uvloop.run(hold(site, tokens, terms))
        finally:
            ours.send("stop")
            delays = ours.recv()
            bystanders.join()

    took = held.ended - held.began
    quiet = p99([ms for at, ms in delays if at < quiet_until])
    busy = [ms for at, ms in delays if held.began <= at <= held.ended]
    print(
        f"{terms['system']}: {held.games} games in {took:.0f} s,"
        f" at {held.cpu_seconds / took:.0%} of a core. A round's games opened within"
        f" {held.opening:.1f} s, and their players were called within {held.calling:.1f} s."
        f" Beside it: median {statistics.median(busy):.1f} ms, p99 {p99(busy):.0f} ms"
        f" ({p99(busy) / quiet:.1f}x the quiet site), worst {max(busy):.0f} ms",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="*", default=["swiss", "arena"])
    parser.add_argument("--players", type=int, default=500)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--minutes", type=int, default=10)
    parser.add_argument("--stones", type=int, nargs=2, default=Player.stones)
    parser.add_argument("--postgres", action="store_true", help="two processes, with Redis")
    arguments = parser.parse_args()
    Player.stones = arguments.stones
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))
    lengths = {"swiss": {"rounds": arguments.rounds}, "arena": {"minutes": arguments.minutes}}
    for system in arguments.systems:
        terms = {"system": system, "pause": 5, **lengths[system]}
        measure(terms, arguments.players, arguments.postgres)


if __name__ == "__main__":
    main()
