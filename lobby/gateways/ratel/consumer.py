"""/ratel"""

import asyncio
from collections.abc import Sequence

from google.protobuf.message import DecodeError, Message

from accounts import names
from accounts.capacity import limits
from accounts.refusals import Refusal
from games.live.connection import closing_down
from games.referee import commands, opening
from games.referee.judging import seating
from games.referee.judging.snapshot import RoomSnapshot
from games.referee.store import cache
from games.rules import Event
from games.runtime import background, database
from lobby.gateways.ratel import clients, playing, rooms, wire
from lobby.gateways.ratel import ratel_pb2 as pb
from lobby.gateways.ratel.board import Board
from lobby.gateways.ratel.guest_socket import GuestSocket


def _refusal_of(request: pb.Request) -> Message | None:
    """The nearest thing to a limit or a fault that the client can show."""
    match request.WhichOneof("payload"):
        case "set_nickname":
            length = clients.length_of(request.set_nickname.nickname.strip())
            return pb.NicknameSetResponse(invalid_length=max(1, length))
        case "game_move":
            return pb.GameMoveInvalidResponse()
        case "create_room" | "create_pve_room" | "join_room" | "watch_game":
            number = request.join_room.room_id or request.watch_game.room_id
            return pb.RoomJoinFailNotFoundResponse(room_id=number)
    return None


class RatelSocket(GuestSocket):
    board: Board | None = None

    async def handle(self, sent: bytes) -> None:
        try:
            request = pb.Request.FromString(sent)
        except DecodeError:
            return
        try:
            await self.serve(request)
        except Refusal:
            await self.respond(_refusal_of(request))

    async def serve(self, request: pb.Request) -> None:
        board, user_id = self.board, self.identity.user_id
        match request.WhichOneof("payload"):
            case "set_nickname":
                if not clients.is_acceptable(nickname := names.tidy(request.set_nickname.nickname)):
                    raise Refusal.malformed("nickname")
                await self.name_guest(nickname)
                await self.respond(None if board else pb.ShowOptionsResponse())
            case "get_rooms":
                address = limits.address_of(self.request)
                await database.run_blocking(limits.spend, "room lists by address", address)
                listed = await rooms.summaries(self.identity.language, self.identity.user_id)
                await self.respond(pb.ShowRoomsResponse(rooms=listed))
            case "create_room":
                await self.create()
            case "create_pve_room" if level := wire.LEVELS.get(request.create_pve_room.difficulty):
                await self.create(level)
            case "create_pve_room":
                await self.respond(pb.PveDifficultyNotSupportResponse())
            case "join_room":
                await self.join(request.join_room.room_id)
            case "watch_game":
                await self.watch(request.watch_game.room_id)
            case "game_move" if board:
                row, column = request.game_move.row, request.game_move.col
                await self.respond(await playing.move(board.room_id, user_id, row, column))
            case "game_move":
                await self.respond(pb.RoomPlayFailNotFoundResponse())
            case "game_ready" if board and board.seated:
                await self.ready(board)
            case "watch_game_exit" if board and not board.seated:
                await self.leave()
            case "client_exit":
                await self.exit_to_lobby()

    async def own_table(self) -> RoomSnapshot | None:
        return await commands.load(self.board.room_id) if self.board and self.board.seated else None

    async def numbered(self, number: int) -> RoomSnapshot:
        room = await commands.view(await database.read(rooms.find, number), self.identity.user_id)
        if room.result and room.match is None:
            raise Refusal("not_found", "")
        return room

    async def create(self, *bots: str) -> None:
        room = await self.own_table()
        if room and room.is_playing:
            return
        if room is None or room.result or bots:
            room = await opening.create(await self.player_id(), rooms.new_room(*bots))
            numbers = await database.write(rooms.numbers_of, [room.id])
            await self.enter(room, numbers[room.id], seated=True)
        if self.board and not bots:
            await self.respond(
                pb.RoomCreateSuccessResponse(
                    id=self.board.number, room_owner=self.name, room_type="PVP"
                )
            )

    async def join(self, number: int) -> None:
        room, own = await self.numbered(number), await self.own_table()
        full = pb.RoomJoinFailFullResponse(room_id=number, room_owner=wire.name_at(room, room.host))
        if room.match or (own and (own.is_playing or own.id == room.id)):
            return await self.respond(full)
        if seating.awaited(room):
            # The client cannot show a full room that waits for its host.
            raise Refusal("not_found", "")
        try:
            room = await commands.join(room.id, await self.player_id())
        except Refusal as refusal:
            if refusal.code != "room_full":
                raise
            return await self.respond(full)
        return await self.enter(room, number, seated=True)

    async def watch(self, number: int) -> None:
        room, own = await self.numbered(number), await self.own_table()
        if own and (own.is_playing or own.id == room.id):
            return
        await self.enter(room, number, seated=False)
        owner, status = wire.name_at(room, room.host), "STARTING" if room.match else "WAIT"
        await self.respond(pb.WatchGameSuccessResponse(owner=owner, status=status))

    async def ready(self, board: Board) -> None:
        room = await commands.load(board.room_id)
        if room.match is None:
            board.ready = not board.ready
            status = "READY" if board.ready else "NO_READY"
            await self.respond(
                pb.GameReadyResponse(
                    client_nickname=self.name, status=status, client_id=self.client_id
                )
            )
        elif room.result and not await playing.vote_for_rematch(room, self.identity.user_id):
            await self.exit_to_lobby()

    async def enter(self, room: RoomSnapshot, number: int, *, seated: bool) -> None:
        """The board follows with the table's first news, after any answer to this request."""
        # Nothing but client_exit makes the client stop being a spectator.
        await (self.exit() if seated and self.board and not self.board.seated else self.leave())
        self.board = Board(self.respond, room, number, seated=seated)
        await self.follow(room.id, self.on_news)

    async def on_news(self, room: RoomSnapshot, events: Sequence[Event]) -> None:
        assert self.board is not None
        # Redrawing takes time, so a spectator who has fallen behind skips to the present.
        if not self.board.seated and (newest := cache.peek(room.id)) and newest.seq > room.seq:
            room = newest
        seat = room.seat_of(self.identity.user_id) if self.board.seated else None
        if self.board.is_called_off(room):
            return await self.exit_to_lobby()
        await self.board.draw(room)
        if seat is not None and playing.waits_in_vain(room, seat):
            await self.exit_to_lobby()
        elif seat is not None:
            await playing.decline_unseen_offers(room, seat)
        return None

    async def leave(self) -> None:
        if self.board and self.board.seated and self.identity.user_id:
            await playing.leave(self.board.room_id, self.identity.user_id)
        self.board = None
        self.stop_following()

    def farewell(self) -> Message:
        return pb.ClientExitResponse(
            room_id=self.board.number if self.board else None,
            exit_client_id=self.client_id,
            exit_client_nickname=self.name,
        )

    async def exit(self) -> None:
        farewell = self.farewell()
        await self.leave()
        await self.respond(farewell)
        await asyncio.sleep(wire.SETTLE_SECONDS)

    async def exit_to_lobby(self) -> None:
        await self.exit()
        await self.respond(pb.ShowOptionsResponse())

    async def expel(self, refusal: Refusal) -> None:
        await self.respond(self.farewell() if self.board else None)
        await super().expel(refusal)

    def closed(self) -> None:
        async def clear_up(row: int) -> None:
            try:
                await self.leave()
            finally:
                await database.write(clients.release, row)

        super().closed()
        # A stop is not the player's doing, so their game is called off later, not forfeited.
        if self.row and not closing_down.is_set():
            background.spawn(clear_up(self.row))
