"""Keeps the client's board like the table's. The client can only clear it and add stones."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from google.protobuf.message import Message

from games.five.records.model import place_of
from games.referee.judging.snapshot import VOID_REASONS, RoomSnapshot
from games.rules.caro.board import PASS
from games.runtime import database
from lobby.gateways.ratel import clients, wire
from lobby.gateways.ratel import ratel_pb2 as pb

_PIECES = ("BLACK", "WHITE")


class Board:
    def __init__(
        self,
        send: Callable[[Message], Awaitable[None]],
        room: RoomSnapshot,
        number: int,
        *,
        seated: bool,
    ) -> None:
        self._send, self.room_id, self.number, self.seated = send, room.id, number, seated
        #: By seat, from the start of a game.
        self.ids: list[int] = []
        #: The client's flag in a waiting room, which starts nothing.
        self.ready = False
        self._awaits_joiner = seated and not any(held.bot for held in room.seats)
        self._match, self._is_over, self._ready_at = "", False, 0.0
        self._stones: tuple[str, ...] = ()

    def is_called_off(self, room: RoomSnapshot) -> bool:
        """The client has no result for that."""
        return not self._is_over and bool(room.result and room.result.reason in VOID_REASONS)

    async def draw(self, room: RoomSnapshot) -> None:
        if room.match is None:
            return
        view = room.game.view(room.match.state, None)
        stones, seats = tuple(view["moves"]), (view["black"], 1 - view["black"])
        if room.match.id != self._match or stones[: len(self._stones)] != self._stones:
            await self._clear(room, *seats)
        for index in range(len(self._stones), len(stones)):
            # The client hands the turn on only with a stone, so a pass repeats the passer's last.
            if not (at := next((move for move in stones[index::-2] if move != PASS), "")):
                continue
            (column, row), seat = place_of(wire.SIZE, at), seats[index % 2]
            await self._send_when_ready(
                pb.GameMoveSuccessResponse(
                    row=row,
                    col=column,
                    piece=_PIECES[index % 2],
                    player_nickname=wire.name_at(room, seat),
                    player_id=self.ids[seat],
                )
            )
        self._stones = stones
        if room.result and not self._is_over:
            self._is_over = True
            over = pb.GameOverResponse(result="DRAW")
            for winner in room.result.winners:
                over.result = f"{_PIECES[seats.index(winner)]}_WIN"
                over.winner_nickname = wire.name_at(room, winner)
            await self._send_when_ready(over)

    async def _clear(self, room: RoomSnapshot, black: int, white: int) -> None:
        self.ids = self.ids or await database.read(clients.ids_at, room)
        if self._awaits_joiner:
            self._awaits_joiner, joiner = False, 1 - room.host
            await self._send(
                pb.RoomJoinSuccessResponse(
                    client_id=self.ids[joiner],
                    client_nickname=wire.name_at(room, joiner),
                    room_id=self.number,
                    room_owner=wire.name_at(room, room.host),
                    room_client_count=2,
                )
            )
        await self._send(
            pb.GameStartingResponse(
                room_id=self.number,
                black_player_id=self.ids[black],
                black_player_nickname=wire.name_at(room, black),
                white_player_id=self.ids[white],
                white_player_nickname=wire.name_at(room, white),
                board_size=wire.SIZE,
            )
        )
        self._match, self._stones, self._is_over = room.current_match.id, (), False
        self._ready_at = time.monotonic() + wire.SETTLE_SECONDS

    async def _send_when_ready(self, payload: Message) -> None:
        await asyncio.sleep(self._ready_at - time.monotonic())
        await self._send(payload)
