"""The delay between people while bots keep the pool busy: python -m benchmarks.engine.serving"""

import argparse
import asyncio
import gc
import json
import random
import statistics
import time

import httpx
import uvloop

from benchmarks.clients.players import Game, each, open_socket
from benchmarks.engine.ladder import Bot
from benchmarks.servers import Deployment, deployment

BOT_GAMES, PEOPLE_GAMES = 20, 10
MOVES_EACH, MOVE_EVERY = 100, 0.3
STAGGER_SECONDS = 10


async def face_bots(
    port: int, rival: Bot, stagger: float, replies: list[float], level: str = "hard"
) -> None:
    """Start one game after another, and move as soon as the bot has."""
    await asyncio.sleep(random.uniform(0, stagger))
    async with httpx.AsyncClient(
        base_url=f"http://127.0.0.1:{port}/api/v1/", trust_env=False
    ) as http:
        token = (await http.post("guests/", json={})).json()["token"]
        http.headers["Authorization"] = f"Bearer {token}"
        while True:
            made = await http.post("rooms/", json={"game": "caro", "bots": [level]})
            socket = await open_socket(port, f"/ws/rooms/{made.json()['room']}/", token)
            asked = None
            async for frame in socket:
                state = json.loads(frame)
                if state.get("result"):
                    break
                if state["type"] == "state" and state["to_act"] == [state["you"]]:
                    replies += [time.perf_counter() - asked] if asked else []
                    at = rival.move(state["view"]["moves"])
                    act = {
                        "type": "act",
                        "seq": state["seq"],
                        "action": {"type": "place", "at": at},
                    }
                    asked = time.perf_counter()
                    await socket.send(json.dumps(act))
            await socket.close()


async def measure(site: Deployment, games: list[Game], bursts: bool) -> str:
    await each(games, lambda game: game.open(site.ports))
    replies: list[float] = []
    delays: list[float] = []
    # Level 5 is good enough to make a game last, and quick enough not to hold up these clients.
    rival, stagger = (Bot(1), 0) if bursts else (Bot(5), STAGGER_SECONDS)
    rival.new_game("freestyle", 15)
    rival.move(["h8"])
    bots = [
        asyncio.create_task(face_bots(site.ports[0], rival, stagger, replies))
        for _ in range(BOT_GAMES)
    ]
    await asyncio.sleep(STAGGER_SECONDS + 3)
    replies.clear()

    async def play(number: int, game: Game) -> None:
        await asyncio.sleep(number * MOVE_EVERY / len(games))
        for _ in range(MOVES_EACH):
            delay, _ = await asyncio.gather(game.move(), asyncio.sleep(MOVE_EVERY))
            delays.append(1000 * delay)

    await asyncio.gather(*(play(number, game) for number, game in enumerate(games)))
    assert not any(task.done() for task in bots)
    return (
        f"people: median {statistics.median(delays):.1f} ms,"
        f" p99 {statistics.quantiles(delays, n=100)[98]:.1f} ms\n"
        f"{len(replies)} bot moves: median {statistics.median(replies):.2f} s,"
        f" longest {max(replies):.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bursts", action="store_true", help="short games that start together")
    bursts = parser.parse_args().bursts
    # Or the clients' own collections would be counted as the server's delay.
    gc.disable()
    with deployment() as site:
        games = [Game(game) for game in site.seed("games", PEOPLE_GAMES)]
        site.start("daphne")
        print(uvloop.run(measure(site, games, bursts)))


if __name__ == "__main__":
    main()
