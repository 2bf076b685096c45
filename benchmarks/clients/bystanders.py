"""Two games that go on beside a crowd, one over sockets and one over HTTP.

They play in a process of their own, or the crowd's client would be counted as the site's delay.
"""

import asyncio
import gc
import time
from collections import Counter
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import uvloop

from benchmarks.clients.players import MOVES, Game
from benchmarks.clients.visitors import Visitor

PAUSE_SECONDS = 0.2
#: Opened beforehand. Together they last for six minutes at least.
BOARDS = 8


class Move(NamedTuple):
    way: str
    #: By the wall clock, which processes share.
    began: float
    #: None if it was refused, which ends that way's play.
    seconds: float | None


async def open_game(pair: list[Visitor], **settings: Any) -> Game:
    room = (await pair[0].post("rooms/", 201, game="caro", **settings))["room"]
    host = await pair[0].socket(f"/ws/rooms/{room}/")
    await pair[1].post(f"rooms/{room}/join/")
    guest = await pair[1].socket(f"/ws/rooms/{room}/")
    state = (await pair[0].get(f"/api/v1/rooms/{room}/")).json()
    game = Game(state | {"tokens": []})
    game.sockets = [host, guest]
    return game


async def _move_over_http(game: Game, pair: list[Visitor]) -> float:
    began, action = time.perf_counter(), {"type": "place", "at": MOVES[game.played]}
    await pair[game.played % 2].post(f"rooms/{game.room}/actions/", seq=game.seq, action=action)
    game.played, game.seq = game.played + 1, game.seq + 1
    return time.perf_counter() - began


async def _play(port: int, pipe: Connection) -> None:
    moves: list[Move] = []

    async def keep_moving(way: str, games: list[Game], pair: list[Visitor]) -> None:
        for game in (game for game in games for _ in MOVES):
            began = time.time()
            try:
                seconds = await (game.move() if way == "socket" else _move_over_http(game, pair))
            except Exception:
                moves.append(Move(way, began, None))
                return
            moves.append(Move(way, began, seconds))
            if pipe.poll():
                return
            await asyncio.sleep(PAUSE_SECONDS)

    plays = []
    for way in ("socket", "HTTP"):
        pair = [Visitor(port, Counter()) for _ in range(2)]
        for visitor in pair:
            await visitor.first_visit("/")
            await visitor.become_guest()
        games = [await open_game(pair, clock=None, private=True) for _ in range(BOARDS)]
        plays.append(keep_moving(way, games, pair))
    pipe.send("ready")
    await asyncio.gather(*plays)
    pipe.send(moves)


def play(port: int, pipe: Connection) -> None:
    """Says when it is ready, plays until it is sent anything, and then sends its moves."""
    gc.disable()
    uvloop.run(_play(port, pipe))
