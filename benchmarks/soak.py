"""The server's memory while new guests keep starting and ending games.

python -m benchmarks.soak [MINUTES]
"""

import asyncio
import sys
import time

import httpx
import uvloop

from benchmarks.clients.players import Game
from benchmarks.servers import Deployment, deployment

SHORT_GAME = ["h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"]
GAMES_PER_SECOND = 1.5


async def one_game(site: Deployment, http: httpx.AsyncClient) -> None:
    tokens = [(await http.post("guests/")).json()["token"] for _ in range(2)]
    host, guest = ({"Authorization": f"Bearer {token}"} for token in tokens)
    room = (await http.post("rooms/", json={"game": "caro"}, headers=host)).json()["room"]
    game = Game((await http.post(f"rooms/{room}/join/", headers=guest)).json() | {"tokens": tokens})
    await game.open(site.ports)
    for at in SHORT_GAME:
        await game.move(at)
    for socket in game.sockets:
        await socket.close()


async def soak(site: Deployment, minutes: int) -> None:
    api, played = f"http://127.0.0.1:{site.ports[0]}/api/v1/", 0
    async with httpx.AsyncClient(base_url=api, trust_env=False, timeout=60) as http:
        for minute in range(1, minutes + 1):
            end = time.monotonic() + 60
            while time.monotonic() < end:
                await asyncio.gather(one_game(site, http), asyncio.sleep(1 / GAMES_PER_SECOND))
                played += 1
            print(f"minute {minute}: {played} games, {site.memory() / 1e6:.1f} MB", flush=True)


if __name__ == "__main__":
    with deployment() as started:
        started.start("daphne")
        uvloop.run(soak(started, int(sys.argv[1]) if sys.argv[1:] else 20))
