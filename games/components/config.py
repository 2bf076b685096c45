"""A component's config.json."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from games.rules.registry import MAX_SEATS

MAX_PAGE_BYTES = 1024 * 1024

_Seats = Annotated[int, Meta(ge=1, le=MAX_SEATS)]


class Config(Struct, frozen=True):
    id: str
    display_name: Annotated[str, Meta(min_length=1, max_length=60)]
    players_num: _Seats
    description: Annotated[str, Meta(max_length=2000)] = ""
    role_names: tuple[Annotated[str, Meta(max_length=60)], ...] = ()
    default_settings: Any = {}
    app_type: Literal["LOCAL", "EXTERNAL"] = "LOCAL"
    url: str = ""

    # The rest are Caro's own. Cavoke ignores them.
    min_players: _Seats | None = None
    #: The entry of `players_state` that spectators see. It may lie past the last seat.
    spectator_state: Annotated[int, Meta(ge=0, le=MAX_SEATS)] | None = None
    public_moves: bool = False
    timeout: Annotated[float, Meta(ge=0.1, le=30)] = 5


def read_config(text: str | bytes) -> Config:
    try:
        return msgspec.json.decode(text, type=Config)
    except msgspec.DecodeError as error:
        raise ValueError(f"config.json: {error}") from None


def read_page(content: bytes) -> str:
    if len(content) > MAX_PAGE_BYTES:
        raise ValueError(f"the page is over {MAX_PAGE_BYTES} bytes")
    if b"\0" in content:
        raise ValueError("the page is not UTF-8 text")
    return content.decode()
