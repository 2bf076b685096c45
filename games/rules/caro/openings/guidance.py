"""The part of a view that tells a page where an opening stands, so that no page need know one."""

from typing import Any

from games.rules.caro import play, wording
from games.rules.caro.model import OfferFifths, State
from games.rules.caro.openings import choices, instructions, names
from games.rules.caro.openings.stages import OPENING_OF, PLAY, STAGES
from games.rules.caro.openings.symmetry import fifth_moves
from games.rules.text import Text


def view(state: State, seat: int | None) -> dict[str, Any]:
    stage = STAGES.get(state.phase)
    zone = stage.zone if stage else None
    may_offer = stage and OfferFifths in stage.then
    groups = fifth_moves(state.size, state.moves) if may_offer else ()
    is_acting = seat == play.seat_to_act(state) and not state.ending
    return {
        "dealt": state.dealt or 0,
        "zone": zone and {"corners": zone.corners(state.size), "inside": zone.inside},
        "fifths": (state.fifths or ()) if stage else (),
        "fifths_wanted": instructions.fifths_wanted(state),
        "symmetrical": [group for group in groups if len(group) > 1],
        "opening_name": names.name_in(state.rule, state.size, state.moves),
        "buttons": choices.buttons(state) if is_acting else [],
    }


def note(state: State, seat: int | None) -> dict[str, Text] | None:
    if state.phase != PLAY:
        is_acting = seat == play.seat_to_act(state)
        say = instructions.what_to_do if is_acting else instructions.what_is_going_on
        return {"title": wording.OPENING_NAMES[OPENING_OF[state.phase]], "text": say(state)}
    # It stays until each player has seen it on their own turn.
    if state.dealt and len(state.moves) < state.dealt + 2:
        text = Text("The first stones were dealt, so that neither side starts ahead.")
        return {"title": wording.OPENING_NAMES["even"], "text": text}
    return None
