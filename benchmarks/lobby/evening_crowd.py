"""All that goes on in a busy evening beside the measured games.

It runs in a process of its own, or its work would be counted as the site's delay.
"""

import asyncio
import gc
import random
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from itertools import count
from multiprocessing.connection import Connection
from typing import Any

import httpx
import uvloop

from benchmarks.clients.lobby_pages import LobbyPage, Subscription, home_with_chat, room_page
from benchmarks.clients.players import each, open_socket
from benchmarks.clients.visitors import Visitor
from benchmarks.lobby import rooms
from benchmarks.tournaments.crowd import Player
from games.five.puzzles.problems.catalogue import shipped

NEWCOMERS_A_SECOND, LINES_A_SECOND, SOLVERS = 10, 1, 10
SOLVERS_THINKING_SECONDS = (2, 4)
#: So that the arena's games end, and its players are paired again, throughout the measurement.
ARENA_STONES = (8, 40)


@dataclass
class Cast:
    """Who takes part, by their tokens."""

    port: int
    released: bool
    games: list[dict[str, Any]]
    in_lobby: list[str]
    #: The first organises it. Empty for a release that has no tournaments, and no puzzles either.
    in_arena: list[str]


class Crowd:
    def __init__(self, cast: Cast) -> None:
        self.cast, self.port = cast, cast.port
        self.done: Counter[str] = Counter()
        self.pages: list[LobbyPage] = []
        self._at_tables: list[LobbyPage] = []
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Awaitable[object]) -> None:
        async def counting_failures() -> None:
            try:
                await work
            except Exception as error:
                self.done[f"FAILED with {error!r}"] += 1

        self._tasks.add(asyncio.create_task(counting_failures()))

    async def keep_starting(self, work: Callable[[], Awaitable[None]], a_second: float) -> None:
        """On time, however long the site takes over each."""
        loop = asyncio.get_running_loop()
        began = loop.time()
        for number in count(1):
            self.start(work())
            await asyncio.sleep(began + number / a_second - loop.time())

    async def _page(self, token: str, subscriptions: list[Subscription]) -> LobbyPage:
        socket = await open_socket(self.port, "/ws/lobby/", token)
        return await LobbyPage(socket).follow(subscriptions)

    async def sit_down(self) -> None:
        """A room's page has a lobby socket too, for its chat."""
        seats = [(token, game["room"]) for game in self.cast.games for token in game["tokens"]]
        self._at_tables = await each(
            seats, lambda seat: self._page(seat[0], room_page(seat[1], self.cast.released))
        )

    async def fill_lobby(self) -> None:
        async def enter(token: str) -> None:
            self.pages.append(await self._page(token, home_with_chat(self.cast.released)))

        await rooms.open_waiting(self.port, rooms.WAITING)
        await each(self.cast.in_lobby, enter)

    async def newcomer(self) -> None:
        """They take the place of someone who leaves."""
        visitor = Visitor(self.port, Counter())
        await visitor.first_visit("/")
        await visitor.become_guest()
        page = LobbyPage(await visitor.socket("/ws/lobby/"))
        self.pages.append(await page.follow(home_with_chat(self.cast.released)))
        visitor.close()
        self.pages.pop(0).leave()
        self.done["newcomers"] += 1

    async def say(self) -> None:
        await random.choice(self.pages).send(type="say", text="Anyone for a game of five minutes?")
        self.done["lines"] += 1

    async def solve_puzzles(self) -> None:
        solver = await rooms.guest(self.port)
        while True:
            puzzle = (await solver.get("/api/v1/puzzles/next/")).json()
            solution, moves = shipped()[puzzle["id"]].solution, list[str]()
            # Once the defence leaves the stored line, the next move is most likely wrong.
            for at in solution[::2]:
                await asyncio.sleep(random.uniform(*SOLVERS_THINKING_SECONDS))
                verdict = await solver.post(f"puzzles/{puzzle['id']}/attempt/", moves=[*moves, at])
                self.done["puzzle moves"] += 1
                moves += [at, verdict["reply"]]
                if verdict["status"] != "going" or tuple(moves) != solution[: len(moves)]:
                    break

    async def open_arena(self) -> dict[str, float]:
        """Its rooms, as they are opened."""
        organiser, *entrants = self.cast.in_arena
        url, called = f"http://127.0.0.1:{self.port}/api/v1/tournaments/", dict[str, float]()
        async with httpx.AsyncClient(trust_env=False, verify=False, timeout=120) as http:

            async def post(token: str, path: str, **body: Any) -> Any:
                headers = {"Authorization": f"Bearer {token}"}
                return (await http.post(url + path, json=body, headers=headers)).raise_for_status()

            terms = {"system": "arena", "minutes": 30, "pause": 5, "rated": True, "game": "caro"}
            clock = {"initial": 180, "increment": 2}
            made = (await post(organiser, "", name="Open", clock=clock, **terms)).json()["id"]
            await each(entrants, lambda token: post(token, f"{made}/join/"))
            Player.stones = ARENA_STONES
            for token in entrants:
                self.start(Player(self.port, token, made, called).attend())
            await asyncio.sleep(1)
            await post(organiser, f"{made}/start/")
        return called


async def _run(cast: Cast, pipe: Connection) -> None:
    async def pause(news: object) -> None:
        pipe.send(news)
        await asyncio.to_thread(pipe.recv)

    crowd = Crowd(cast)
    await crowd.sit_down()
    await pause("The players are seated")
    await crowd.fill_lobby()
    # By the evening the site has served its static files before.
    await crowd.newcomer()
    arena_games = await crowd.open_arena() if cast.in_arena else {}
    for _ in range(SOLVERS if cast.in_arena else 0):
        crowd.start(crowd.solve_puzzles())
    crowd.start(crowd.keep_starting(crowd.newcomer, NEWCOMERS_A_SECOND))
    crowd.start(crowd.keep_starting(crowd.say, LINES_A_SECOND))
    await pause("The crowd has come")
    before, page = crowd.done + Counter({"arena games": len(arena_games)}), crowd.pages[-1]
    page.frames = page.bytes = 0
    await pause("It is being measured")
    now = crowd.done + Counter({"arena games": len(arena_games)})
    failures = {what: number for what, number in now.items() if what.startswith("FAILED")}
    one_page = {"frames for one page": page.frames, "kB for one page": page.bytes // 1000}
    dropped = {"pages dropped": sum(not page.is_open for page in crowd.pages)}
    await pause({**(now - before), **failures, **one_page, **dropped})


def run(cast: Cast, pipe: Connection) -> None:
    """Sends word after each stage, and goes on when it is sent anything."""
    gc.disable()
    uvloop.run(_run(cast, pipe))
