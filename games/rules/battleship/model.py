"""The options, state and actions of Battleship."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Point = Annotated[str, Meta(pattern=r"^[a-z][0-9]{1,2}$")]
Outcome = Literal["miss", "hit", "sunk"]


class BattleshipOptions(Struct, frozen=True, forbid_unknown_fields=True):
    extra_shot: bool = False
    no_touching: bool = False


class Ship(Struct, frozen=True, forbid_unknown_fields=True):
    """Extends to the right of `at`, or upward."""

    at: Point
    length: int
    horizontal: bool


Fleet = tuple[Ship, ...]


class Shot(Struct, frozen=True):
    #: Who fired.
    seat: int
    at: str
    outcome: Outcome


class State(Struct, frozen=True):
    options: BattleshipOptions
    #: Until a seat is ready, the layout that it was offered.
    fleets: tuple[Fleet, ...]
    ready: tuple[bool, ...]
    turn: int
    shots: tuple[Shot, ...] = ()
    winner: int | None = None
    #: However the match ended, both fleets are then shown.
    over: bool = False


class Deploy(Struct, frozen=True, forbid_unknown_fields=True, tag="deploy"):
    ships: Fleet


class Fire(Struct, frozen=True, forbid_unknown_fields=True, tag="fire"):
    at: Point


Action = Deploy | Fire
