"""Load clients. Each kind of game speaks one server's protocol, and plays the same moves."""

import asyncio
import json
import secrets
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection, connect

T = TypeVar("T")

_BY_COLOUR = (
    [f"{chr(97 + x)}{y + 1}" for y in range(15) for x in range(15) if (x // 2 + y) % 2 == colour]
    for colour in (0, 1)
)
#: Laid in this order, neither colour ever makes five.
MOVES = [at for pair in zip(*_BY_COLOUR, strict=False) for at in pair]
_AT_ONCE = 50


class Frame(msgspec.Struct):
    type: str
    seq: int = 0
    #: The site's own, which only a move raises. Its `seq` also rises when a clock stops waiting.
    position: int = 0


_read_frame = msgspec.json.Decoder(Frame).decode


async def open_socket(port: int, path: str, token: str | None = None) -> ClientConnection:
    return await connect(
        f"ws://127.0.0.1:{port}{path}",
        additional_headers={"Authorization": f"Bearer {token}"} if token else None,
        compression=None,
        ping_interval=None,
        max_queue=None,
        open_timeout=60,
        proxy=None,
    )


async def each(items: Iterable[T], work: Callable[[T], Awaitable[Any]]) -> list[Any]:
    turns = asyncio.Semaphore(_AT_ONCE)

    async def one(item: T) -> Any:
        async with turns:
            return await work(item)

    return await asyncio.gather(*map(one, items))


async def until_state(socket: ClientConnection, seq: int) -> int:
    """The seq of the first position that is at least this new."""
    while True:
        frame = _read_frame(sent := await socket.recv(decode=False))
        if frame.type == "error":
            raise RuntimeError(sent)
        if frame.type in ("state", "act") and (reached := frame.position or frame.seq) >= seq:
            return reached


class Game:
    """The site's protocol. The textbook consumer and the relay take the same frames."""

    #: How far the seq that answers a move is ahead of the one that it named.
    seq_step = 1

    def __init__(self, seeded: dict[str, Any]) -> None:
        self.room, self.seq, self.tokens = seeded["room"], seeded["seq"], seeded["tokens"]
        self.sockets: list[ClientConnection] = []
        self.played = 0

    async def open(self, ports: list[int], query: str = "") -> None:
        for seat, token in enumerate(self.tokens):
            port = ports[seat % len(ports)]
            self.sockets.append(await open_socket(port, f"/ws/rooms/{self.room}/{query}", token))

    def frame(self, seat: int, at: str) -> str:
        act = {"type": "act", "seq": self.seq, "action": {"type": "place", "at": at}}
        return json.dumps(act | {"id": secrets.token_hex(8)})

    async def answered(self, socket: ClientConnection) -> None:
        self.seq = max(self.seq, await until_state(socket, self.seq - 1 + self.seq_step))

    async def move(self, at: str | None = None) -> float:
        """Seconds until the opponent has the move. Returns once the mover has it too."""
        seat, began = self.played % 2, time.perf_counter()
        await self.sockets[seat].send(self.frame(seat, at or MOVES[self.played]))
        self.played, self.seq = self.played + 1, self.seq + 1
        await self.answered(self.sockets[1 - seat])
        taken = time.perf_counter() - began
        await self.answered(self.sockets[seat])
        return taken


class RelayedGame(Game):
    seq_step = 0


class BoardgameGame(Game):
    """boardgame.io's lobby API, then its socket.io frames."""

    async def open(self, ports: list[int], query: str = "") -> None:
        self.seq, self.tokens, lobby = 0, [], f"http://127.0.0.1:{ports[0]}/games/caro"
        async with httpx.AsyncClient(trust_env=False, verify=False, timeout=60) as http:
            self.room = (await http.post(f"{lobby}/create", json={"numPlayers": 2})).json()[
                "matchID"
            ]
            for seat in "01":
                joined = await http.post(
                    f"{lobby}/{self.room}/join", json={"playerID": seat, "playerName": seat}
                )
                self.tokens.append(joined.json()["playerCredentials"])
        for seat, token in enumerate(self.tokens):
            socket = await open_socket(ports[0], "/socket.io/?EIO=4&transport=websocket")
            await socket.send("40/caro,")
            await self._until(socket, "40/caro")
            await socket.send("42/caro," + json.dumps(["sync", self.room, str(seat), token, 2]))
            await self._until(socket, '42/caro,["sync"')
            self.sockets.append(socket)

    async def _until(self, socket: ClientConnection, start: str) -> None:
        while not (frame := str(await socket.recv())).startswith(start):
            if frame == "2":
                await socket.send("3")

    def frame(self, seat: int, at: str) -> str:
        move = {
            "type": "place",
            "args": [at],
            "playerID": str(seat),
            "credentials": self.tokens[seat],
        }
        update = ["update", {"type": "MAKE_MOVE", "payload": move}, self.seq, self.room, str(seat)]
        return "42/caro," + json.dumps(update)

    async def answered(self, socket: ClientConnection) -> None:
        await self._until(socket, '42/caro,["update"')
