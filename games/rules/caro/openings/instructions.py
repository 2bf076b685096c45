"""What each stage of an opening asks of the seat to act, and what everyone else is told."""

from games.rules.caro.model import (
    MOST_DECLARED,
    Choose,
    Declare,
    OfferFifths,
    PickFifth,
    Place,
    State,
)
from games.rules.caro.openings.stages import PLAY, STAGES
from games.rules.caro.wording import COLOURS
from games.rules.text import Text

#: Swap2 speaks of players, since nobody has a colour until it is over.
_OWN_WORDS = {
    "open": (
        Text("Place three stones: X, O, X. Your opponent then picks a side."),
        Text("The opener is placing three stones."),
    ),
    "choose": (
        Text("Pick a side, or add two stones and let your opponent pick. O moves next."),
        Text("The second player is picking a side."),
    ),
    "extend": (
        Text("Place two more stones: O, X. Your opponent then picks a side."),
        Text("The second player is adding two stones."),
    ),
    "choose_again": (Text("Pick a side. O moves next."), Text("The opener is picking a side.")),
}


def _side_to_move(state: State) -> Text:
    return COLOURS["white" if len(state.moves) % 2 else "black"]


def fifths_wanted(state: State) -> int:
    """How many fifth moves were declared, or may be offered now. Otherwise 0."""
    return 0 if state.phase == PLAY else state.declared or STAGES[state.phase].fifths


def what_to_do(state: State) -> Text:
    return _words(state)[0]


def what_is_going_on(state: State) -> Text:
    return _words(state)[1]


def _words(state: State) -> tuple[Text, Text]:
    if state.phase in _OWN_WORDS:
        return _OWN_WORDS[state.phase]
    stage, count = STAGES[state.phase], fifths_wanted(state)
    colour = COLOURS[stage.actor]
    if Place in stage.then:
        placing = Text(
            "{colour} is placing stone {number}.", colour=colour, number=len(state.moves) + 1
        )
        return _how_to_place(state), placing
    if Choose in stage.then:
        return _how_to_choose(state), Text("{colour} may swap sides.", colour=colour)
    if Declare in stage.then:
        return (
            Text(
                "Declare how many fifth moves Black must offer, from 1 to {most}. "
                "Your opponent may then swap.",
                most=MOST_DECLARED,
            ),
            Text("{colour} is declaring a number of fifth moves.", colour=colour),
        )
    if PickFifth in stage.then:
        points = ", ".join(state.fifths or ())
        return (
            Text(
                "Pick Black's fifth move, then play the sixth. On offer: {points}.", points=points
            ),
            Text("{colour} is picking a fifth move from {points}.", colour=colour, points=points),
        )
    return (
        Text("Mark {count} fifth moves, no two symmetrical. White picks one.", count=count)
        if count > 1
        else Text("Mark one point as the fifth move."),
        Text("{colour} is choosing fifth moves to offer.", colour=colour),
    )


def _how_to_place(state: State) -> Text:
    stage, number = STAGES[state.phase], len(state.moves) + 1
    place = Text(
        "Place stone {number} for {colour} {where}.",
        number=number,
        colour=_side_to_move(state),
        where=stage.zone.in_words(state.size) if stage.zone else Text("anywhere"),
    )
    following = STAGES.get(stage.then[Place])
    if following and Choose in following.then:
        return Text("{instruction} Your opponent may then swap.", instruction=place)
    return place


def _how_to_choose(state: State) -> Text:
    number = len(state.moves) + 1
    if OfferFifths in STAGES[state.phase].then:
        return Text(
            "Pick a side: Black places stone 5, and White may swap. "
            "Or stay Black and mark {count} fifth moves, of which White picks one.",
            count=fifths_wanted(state),
        )
    if state.declared:
        return Text(
            "Pick a side. Fifth moves that Black must offer: {count}.", count=state.declared
        )
    return Text(
        "Pick a side. {colour} places stone {number}.", colour=_side_to_move(state), number=number
    )
