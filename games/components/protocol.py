"""Cavoke's three calls, whatever carries them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

MAX_REPLY_BYTES = 256 * 1024

ReplyT = TypeVar("ReplyT", bound=Struct)


class ComponentFault(Exception):
    """A component crashed, hung or answered nonsense. The message is for the operator."""


class Call(NamedTuple):
    verb: str
    path: str


VALIDATE = Call("VALIDATE", "/validate")
INIT = Call("INIT", "/init_state")
MOVE = Call("MOVE", "/apply_move")

#: Sends a request and returns the reply within the limits, or raises `ComponentFault`. It blocks.
Transport = Callable[[Call, bytes], bytes]


class ValidationResult(Struct, frozen=True):
    success: bool
    message: str = ""


class GameState(Struct, frozen=True):
    is_terminal: bool
    global_state: str
    players_state: tuple[str, ...]
    winners: tuple[int, ...]


def check_size(reply: bytearray) -> None:
    if len(reply) > MAX_REPLY_BYTES:
        raise ComponentFault(f"the reply is over {MAX_REPLY_BYTES} bytes")


def _init_settings(settings: Any, players: Iterable[int]) -> dict[str, Any]:
    return {"settings": settings, "occupied_positions": sorted(players)}


@dataclass(frozen=True, slots=True)
class Client:
    transport: Transport

    def validate(self, settings: Any, players: Iterable[int]) -> ValidationResult:
        return self._ask(VALIDATE, _init_settings(settings, players), ValidationResult)

    def init_state(self, settings: Any, players: Iterable[int]) -> GameState:
        return self._ask(INIT, _init_settings(settings, players), GameState)

    def apply_move(self, seat: int, move: str, global_state: str) -> GameState:
        request = {"player_id": seat, "move": move, "global_state": global_state}
        return self._ask(MOVE, request, GameState)

    def _ask(self, call: Call, request: dict[str, Any], kind: type[ReplyT]) -> ReplyT:
        reply = self.transport(call, msgspec.json.encode(request))
        try:
            return msgspec.json.decode(reply, type=kind)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise ComponentFault(f"the reply is no {kind.__name__}: {error}") from None
