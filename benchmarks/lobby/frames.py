"""What one lobby page is sent as the crowd and the list grow, beside release 0.1.0.

python -m benchmarks.lobby.frames

Each second the top game has a move, and someone says a line. Meanwhile the crowd arrives.
"""

import asyncio
import gc
import time
from collections import Counter

import uvloop

from benchmarks.clients.lobby_pages import LobbyPage, home_with_chat
from benchmarks.clients.players import Game, open_socket
from benchmarks.clients.visitors import Visitor
from benchmarks.lobby import rooms
from benchmarks.peers import release
from benchmarks.servers import Deployment, deployment
from caro_site.serving import open_files

SECONDS = 10
#: Those who arrive, and the waiting rooms in the list, at each step. Nobody leaves.
STEPS = ((10, 3), (0, rooms.WAITING), (500, rooms.WAITING))


async def sent(site: Deployment, games: list[Game], released: bool) -> list[tuple[float, float]]:
    """For each step, frames and bytes a second."""
    port, crowd, rates = site.ports[0], [], []
    stranger = Visitor(port, Counter())

    async def tokens(count: int) -> list[str]:
        made = [await stranger.post("guests/", 201) for _ in range(count)]
        return [guest["token"] for guest in made]

    async def page_of(token: str) -> LobbyPage:
        socket = await open_socket(port, "/ws/lobby/", token)
        return await LobbyPage(socket).follow(home_with_chat(released))

    async def arrive(token: str, after: float) -> None:
        await asyncio.sleep(after)
        crowd.append(await page_of(token))

    async def move_and_talk() -> None:
        for number in range(SECONDS):
            await talker.send(type="say", text=f"Anyone for game number {number}?")
            await asyncio.gather(rooms.move(games[-1]), asyncio.sleep(1))

    await rooms.play_openings(site.ports, games)
    reader, talker = [await page_of(token) for token in await tokens(2)]
    listed = 0
    for arrivals, waiting in STEPS:
        await rooms.open_waiting(port, waiting - listed)
        listed, coming = waiting, await tokens(arrivals)
        await asyncio.sleep(2)
        began, reader.frames, reader.bytes = time.monotonic(), 0, 0
        spread = (arrive(token, SECONDS * n / arrivals) for n, token in enumerate(coming))
        await asyncio.gather(move_and_talk(), *spread)
        seconds = time.monotonic() - began
        assert reader.is_open
        rates.append((reader.frames / seconds, reader.bytes / seconds))
    return rates


def measure(released: bool) -> list[tuple[float, float]]:
    with deployment(released=released) as site:
        games = [Game(game) for game in site.seed("games", 3)]
        site.start("daphne")
        return uvloop.run(sent(site, games, released))


def main() -> None:
    open_files.raise_limit()
    gc.disable()
    for step, before, now in zip(STEPS, measure(True), measure(False), strict=True):
        print(
            f"{step[0]} arrive, {step[1]} rooms wait: a second brings"
            f" {now[0]:.1f} frames ({now[0] / before[0]:.2f}x {release.NAME}'s {before[0]:.1f})"
            f" and {now[1] / 1000:.1f} kB ({now[1] / before[1]:.2f}x its {before[1] / 1000:.1f})"
        )


if __name__ == "__main__":
    main()
