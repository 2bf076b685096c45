"""Three Rings' fixed figures and names, for its board, its rules page and the lobby."""

from typing import Any

from django import template
from django.utils.html import json_script

from games.presenting.translator import Translator
from games.rules.three_rings import pacing
from games.rules.three_rings.money import estate
from games.rules.three_rings.wording import guide, names
from games.rules.three_rings.world.board import DEED_AT, SQUARES
from games.rules.three_rings.world.decks import KEPT_CARDS

register = template.Library()


def _square(number: int) -> dict[str, Any]:
    square = SQUARES[number]
    deed = {"deed": DEED_AT[number], "family": names.family(number)} if square.price else {}
    mortgage = {"loan": estate.loan(square.price), "interest": estate.interest(square.price)}
    return {**square._asdict(), **mortgage, "deed": None, **deed}


@register.simple_tag
def atlas_script() -> str:
    atlas = {
        "squares": [_square(number) for number in range(len(SQUARES))],
        "about": guide.ABOUT,
        "rings": names.RING_NAMES,
        "companies": names.COMPANIES,
        "tokens": names.TOKENS,
        "vouchers": names.VOUCHERS,
        "cards": {card: names.kept_card(card) for card in KEPT_CARDS},
        "seconds": pacing.SECONDS,
        "seconds_per_square": pacing.SECONDS_PER_SQUARE,
        "longest_walk": pacing.LONGEST_WALK,
    }
    return json_script(Translator().data(atlas), "atlas")


@register.simple_tag
def special_squares() -> dict[str, str]:
    """What each square that is no deed does, by its name."""
    say = Translator().say
    return {
        say(square.name): say(guide.ABOUT[square.kind]) for square in SQUARES if not square.price
    }


@register.simple_tag
def standings(view: dict[str, Any]) -> list[dict[str, int]]:
    """The four richest, each with their worth as a percentage of the leader's."""
    worth = view["worth"]
    seats = sorted(view["order"], key=lambda seat: -worth[seat])[:4]
    best = max(1, *worth)
    return [{"seat": s, "worth": worth[s], "percent": 100 * worth[s] // best} for s in seats]
