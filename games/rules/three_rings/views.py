"""The state as it is sent, with what the viewer may do in it."""

from typing import Any

import msgspec

from games.rules import SeatName, Text
from games.rules.three_rings import menus
from games.rules.three_rings.model import State
from games.rules.three_rings.money import management
from games.rules.three_rings.money.estate import worths
from games.rules.three_rings.wording import position, prompts


def _prompt(state: State, seat: int | None) -> Text:
    if state.auction:
        return prompts.auction_sentence(state.auction)
    asked = state.agenda[0].seat
    return (
        prompts.prompt(state)
        if asked == seat
        else Text("Waiting for {player}.", player=SeatName(asked))
    )


def view(state: State, seat: int | None) -> dict[str, Any]:
    shown = msgspec.to_builtins(state)
    del shown["piles"], shown["drafts"]
    shown |= {
        "seat": seat,
        "worth": worths(state),
        "last_round": state.options.last_round,
        "prompt": None if state.winners else _prompt(state, seat),
        "answers": [],
        "works": [],
        "note": None,
    }
    if seat is None or state.winners:
        return shown
    shown["answers"] = [
        {"label": entry.label, "action": msgspec.to_builtins(entry.action)}
        for entry in menus.answers(state, seat)
    ]
    shown["works"] = [
        {"amount": management.amount(state, seat, work), "action": msgspec.to_builtins(work)}
        for work in management.open_to(state, seat)
    ]
    if seat in state.drafts:
        text = position.draft_sentence(state, seat, state.drafts[seat])
        shown["note"] = {"title": Text("Trade"), "text": text}
    return shown


def state_in(shown: Any) -> State:
    """What a view tells of the state: all but the piles and the drafts."""
    return msgspec.convert(shown, State)


def describe(shown: Any) -> list[Text]:
    draft = [Text("{sentence}", sentence=shown["note"]["text"])] if shown["note"] else []
    return [*draft, *position.describe(state_in(shown), shown["seat"], shown["prompt"])]
