"""The options, state, actions and view of five in a row."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from games.rules.caro.renju import Foul
from games.rules.caro.winning import Line, Rule

Colour = Literal["black", "white"]

#: Swap2 runs through `open` (three stones) and `choose`, then perhaps `extend` (two more stones)
#: and `choose_again`, before ordinary `play`.
Phase = Literal["open", "choose", "extend", "choose_again", "play"]

Point = Annotated[str, Meta(pattern=r"^([a-z]|a[a-d])[0-9]{1,2}$")]
Size = Literal[15, 19, 20, 30]
Moves = Annotated[tuple[Point, ...], Meta(max_length=30 * 30)]


class CaroOptions(Struct, frozen=True, forbid_unknown_fields=True):
    rule: Rule = "freestyle"
    size: Size = 15
    opening: Literal["free", "swap2"] = "free"
    #: Moves that stand on the board when the match begins. Forms leave this out.
    start: Moves | UnsetType = UNSET


class State(Struct, frozen=True):
    rule: Rule
    size: int
    opener: int
    #: The seat that holds Black. Until Swap2 settles it, the opener's.
    black: int
    phase: Phase
    moves: tuple[str, ...] = ()
    #: The run of five or more that the last stone made, and its move number. One that failed to
    #: win stays through the reply, so that its owner can read why.
    line: Line | None = None
    line_move: int = 0
    fouls: dict[str, Foul] = {}
    ending: Literal["five", "no_moves"] | None = None


class Place(Struct, frozen=True, forbid_unknown_fields=True, tag="place"):
    at: Point


class Choose(Struct, frozen=True, forbid_unknown_fields=True, tag="choose"):
    """Swap2: take a colour."""

    colour: Colour


class Extend(Struct, frozen=True, forbid_unknown_fields=True, tag="extend"):
    """Swap2: add two stones and hand the choice back."""


Action = Place | Choose | Extend
