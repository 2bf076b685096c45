"""What the seat to act may do, in an opening or after it."""

from typing import Any

from games.rules.caro.board import PASS, grid_of
from games.rules.caro.model import (
    MOST_DECLARED,
    Action,
    Choose,
    Declare,
    Extend,
    OfferFifths,
    Pass,
    PickFifth,
    Place,
    State,
)
from games.rules.caro.openings.instructions import fifths_wanted
from games.rules.caro.openings.stages import STAGES
from games.rules.caro.openings.symmetry import fifth_moves
from games.rules.caro.play import why_no_pass
from games.rules.caro.wording import COLOURS
from games.rules.text import Text
from games.rules.values import Choice

#: Three buttons must fit side by side on a phone.
_SHORT_LABELS = {"black": Text("Take X"), "white": Text("Take O"), "extend": Text("Add two")}
#: Renju is played with stones, not with X and O.
_IN_RENJU = _SHORT_LABELS | {"black": Text("Take Black"), "white": Text("Take White")}


def on_the_board(state: State) -> list[Choice[Action]]:
    """Each has the name of a point as its id."""
    stage = STAGES.get(state.phase)
    if stage and PickFifth in stage.then:
        return [Choice(at, Text("{point}", point=at), PickFifth(at)) for at in state.fifths or ()]
    if stage and Place not in stage.then:
        return []
    closed, zone = {*state.moves, *state.fouls}, stage and stage.zone
    return [
        Choice(at, Text("{point}", point=at), Place(at))
        for at in grid_of(state.size).points
        if at not in closed and (not zone or zone.allows(state.size, at))
    ]


def off_the_board(state: State) -> list[Choice[Action]]:
    stage = STAGES.get(state.phase)
    if stage is None:
        return [] if why_no_pass(state) else [Choice(PASS, Text("Pass"), Pass())]
    found: list[Choice[Action]] = []
    if Choose in stage.then:
        found += (
            Choice(colour, Text("Take {colour}", colour=name), Choose(colour))
            for colour, name in COLOURS.items()
        )
    if Extend in stage.then:
        found.append(Choice("extend", Text("Add two stones"), Extend()))
    if Declare in stage.then:
        found += (
            Choice(f"declare_{count}", Text("Declare {count}", count=count), Declare(count))
            for count in range(1, MOST_DECLARED + 1)
        )
    if OfferFifths in stage.then:
        nearest = fifth_moves(state.size, state.moves)[: fifths_wanted(state)]
        points = tuple(group[0] for group in nearest)
        label = Text("Offer {points}", points=", ".join(points))
        found.append(Choice("offer_fifths", label, OfferFifths(points)))
    return found


def buttons(state: State) -> list[dict[str, Any]]:
    labels = _IN_RENJU if state.rule == "renju" else _SHORT_LABELS
    return [
        {"label": labels.get(choice.id, choice.label), "action": choice.action}
        for choice in off_the_board(state)
    ]
