"""What files call the five rules."""

import re
from typing import get_args

from games.five.records.model import plain_letters
from games.rules.caro.winning import Rule

RULES: tuple[Rule, ...] = get_args(Rule)

_OTHER_NAMES: dict[Rule, str] = {
    "freestyle": "0 free freegomoku freestylegomoku tudo",
    "standard": "1 standardgomoku exactlyfive tieuchuan dungnamquan dungquan",
    "renju": "4 rif sakata soosyrv taraguchi tarannikov yamaguchi",
    "caro": "8 blockedends chanhaidau chandau",
    "caro-exact": "9 caroexact blockedendsexactlyfive chanhaidaudungnamquan chandaudungquan",
}
_BY_NAME = {name: rule for rule, names in _OTHER_NAMES.items() for name in (rule, *names.split())}

#: Gomocup's Caro league plays exactly five. It has none in which an overline wins.
LEAGUES: dict[Rule, str] = {
    "freestyle": "Freestyle",
    "standard": "Standard",
    "renju": "Renju",
    "caro": "CaroOverline",
    "caro-exact": "Caro",
}
_BY_LEAGUE = {league.lower(): rule for rule, league in LEAGUES.items()}


def _letters(name: str) -> str:
    return re.sub("[^a-z]", "", plain_letters(name))


def rule_called(name: str) -> Rule | None:
    """By our name in either language, Gomocup's number, or the name of a Renju opening rule."""
    return _BY_NAME.get(_letters(name).removeprefix("luat") or name.strip())


def rule_of_league(name: str) -> Rule | None:
    return _BY_LEAGUE.get(_letters(name))
