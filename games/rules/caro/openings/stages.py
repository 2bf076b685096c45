"""Each opening as a table of stages. A state's `phase` names the stage that it is in."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.rules.caro.model import (
    Action,
    CaroOptions,
    Choose,
    Colour,
    Declare,
    Extend,
    OfferFifths,
    Opening,
    PickFifth,
    Place,
)
from games.rules.caro.openings.zones import Zone

PLAY = "play"
#: An even number, so that whoever opens also moves first.
DEALT_STONES = 4


@dataclass(frozen=True)
class Stage:
    #: Whoever holds this colour acts. Until somebody swaps, the opener holds Black.
    actor: Colour
    #: The actions that are open, each with the phase that it leads to.
    then: Mapping[type[Action], str]
    #: A stage of placing lasts until this many stones stand.
    stones: int = 0
    zone: Zone | None = None
    #: How many fifth moves an offer has, unless White declared the number.
    fifths: int = 0


@dataclass(frozen=True)
class OpeningRules:
    #: By phase, the first at the top.
    stages: Mapping[str, Stage]
    #: The most stones that are dealt, confined, or set out before the sides are settled.
    laid_out: int
    dealt: int = 0
    #: For Renju on 15x15 alone.
    renju_only: bool = False

    @property
    def first_phase(self) -> str:
        return next(iter(self.stages), PLAY)


_SWAP2 = {
    "open": Stage("black", {Place: "choose"}, stones=3),
    "choose": Stage("white", {Choose: PLAY, Extend: "extend"}),
    "extend": Stage("white", {Place: "choose_again"}, stones=5),
    "choose_again": Stage("black", {Choose: PLAY}),
}
_PRO = {
    "pro_1": Stage("black", {Place: "pro_2"}, 1, Zone(1)),
    "pro_2": Stage("white", {Place: "pro_3"}, 2),
    "pro_3": Stage("black", {Place: PLAY}, 3, Zone(5, inside=False)),
}
_TARAGUCHI = {
    "taraguchi_1": Stage("black", {Place: "taraguchi_swap_1"}, 1, Zone(1)),
    "taraguchi_swap_1": Stage("white", {Choose: "taraguchi_2"}),
    "taraguchi_2": Stage("white", {Place: "taraguchi_swap_2"}, 2, Zone(3)),
    "taraguchi_swap_2": Stage("black", {Choose: "taraguchi_3"}),
    "taraguchi_3": Stage("black", {Place: "taraguchi_swap_3"}, 3, Zone(5)),
    "taraguchi_swap_3": Stage("white", {Choose: "taraguchi_4"}),
    "taraguchi_4": Stage("white", {Place: "taraguchi_swap_4"}, 4, Zone(7)),
    "taraguchi_swap_4": Stage(
        "black", {Choose: "taraguchi_5", OfferFifths: "taraguchi_pick"}, fifths=10
    ),
    "taraguchi_5": Stage("black", {Place: "taraguchi_swap_5"}, 5, Zone(9)),
    "taraguchi_swap_5": Stage("white", {Choose: PLAY}),
    "taraguchi_pick": Stage("white", {PickFifth: PLAY}),
}
_SOOSYRV = {
    "soosyrv_1": Stage("black", {Place: "soosyrv_2"}, 1, Zone(1)),
    "soosyrv_2": Stage("black", {Place: "soosyrv_3"}, 2, Zone(3)),
    "soosyrv_3": Stage("black", {Place: "soosyrv_swap_3"}, 3, Zone(5)),
    "soosyrv_swap_3": Stage("white", {Choose: "soosyrv_4"}),
    "soosyrv_4": Stage("white", {Place: "soosyrv_declare"}, 4),
    "soosyrv_declare": Stage("white", {Declare: "soosyrv_swap_4"}),
    "soosyrv_swap_4": Stage("black", {Choose: "soosyrv_offer"}),
    "soosyrv_offer": Stage("black", {OfferFifths: "soosyrv_pick"}),
    "soosyrv_pick": Stage("white", {PickFifth: PLAY}),
}

OPENINGS: dict[Opening, OpeningRules] = {
    "free": OpeningRules({}, laid_out=0),
    "even": OpeningRules({}, laid_out=DEALT_STONES, dealt=DEALT_STONES),
    "swap2": OpeningRules(_SWAP2, laid_out=5),
    "pro": OpeningRules(_PRO, laid_out=3),
    "taraguchi10": OpeningRules(_TARAGUCHI, laid_out=5, renju_only=True),
    "soosyrv8": OpeningRules(_SOOSYRV, laid_out=5, renju_only=True),
}
STAGES = {phase: stage for rules in OPENINGS.values() for phase, stage in rules.stages.items()}
OPENING_OF = {phase: name for name, rules in OPENINGS.items() for phase in rules.stages}


def laid_out(options: CaroOptions) -> int:
    """How many of a game's first moves were not freely played to win."""
    return len(options.start or ()) or OPENINGS[options.opening].laid_out


def leads_to_a_swap(stage: Stage) -> bool:
    """Whether the colours may yet change hands after this stage."""
    later = (STAGES[phase] for phase in stage.then.values() if phase != PLAY)
    return any(Choose in following.then or leads_to_a_swap(following) for following in later)
