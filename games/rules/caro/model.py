"""The options, state, actions and view of five in a row."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from games.rules.caro.renju import Foul
from games.rules.caro.winning import Line, Rule

Colour = Literal["black", "white"]
Opening = Literal["free", "even", "swap2", "pro", "taraguchi10", "soosyrv8"]

#: The most fifth moves that White may ask for in Soosõrv-8.
MOST_DECLARED = 8

Point = Annotated[str, Meta(pattern=r"^([a-z]|a[a-d])[0-9]{1,2}$")]
PointOrPass = Annotated[str, Meta(pattern=r"^(([a-z]|a[a-d])[0-9]{1,2}|pass)$")]
Size = Literal[15, 19, 20, 30]
Moves = Annotated[tuple[PointOrPass, ...], Meta(max_length=30 * 30)]


class CaroOptions(Struct, frozen=True, forbid_unknown_fields=True):
    rule: Rule = "freestyle"
    size: Size = 15
    opening: Opening = "free"
    #: Moves that stand on the board when the match begins. Forms leave this out.
    start: Moves | UnsetType = UNSET


class State(Struct, frozen=True):
    rule: Rule
    size: int
    opener: int
    #: The seat that holds Black. Until somebody swaps, the opener's.
    black: int
    #: A stage of the opening, or `play`.
    phase: str
    moves: tuple[str, ...] = ()
    #: The run of five or more that the last stone made, and its move number. One that failed to
    #: win stays through the reply, so that its owner can read why.
    line: Line | None = None
    line_move: int = 0
    fouls: dict[str, Foul] = {}
    ending: Literal["five", "no_moves", "passes"] | None = None
    # These are left out of the stored state until they are set, so no patch can miss its path.
    #: How many stones were dealt.
    dealt: int | UnsetType = UNSET
    #: How many fifth moves White asked for, and the ones that Black offered.
    declared: int | UnsetType = UNSET
    fifths: tuple[str, ...] | UnsetType = UNSET


class Place(Struct, frozen=True, forbid_unknown_fields=True, tag="place"):
    at: Point


class Choose(Struct, frozen=True, forbid_unknown_fields=True, tag="choose"):
    """Take a colour, wherever an opening allows a swap."""

    colour: Colour


class Extend(Struct, frozen=True, forbid_unknown_fields=True, tag="extend"):
    """Swap2: add two stones and hand the choice back."""


class Declare(Struct, frozen=True, forbid_unknown_fields=True, tag="declare"):
    """Soosõrv-8: say how many fifth moves Black must offer."""

    count: Annotated[int, Meta(ge=1, le=MOST_DECLARED)]


class OfferFifths(Struct, frozen=True, forbid_unknown_fields=True, tag="offer_fifths"):
    """Taraguchi-10 and Soosõrv-8: offer fifth moves, for White to pick from."""

    points: Annotated[tuple[Point, ...], Meta(max_length=15 * 15)]


class PickFifth(Struct, frozen=True, forbid_unknown_fields=True, tag="pick_fifth"):
    """Make one of the offered points Black's fifth move."""

    at: Point


class Pass(Struct, frozen=True, forbid_unknown_fields=True, tag="pass"):
    """Renju: place no stone."""


Action = Place | Choose | Extend | Declare | OfferFifths | PickFifth | Pass
