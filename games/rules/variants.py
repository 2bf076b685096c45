"""The values of the one option that a game lets players choose in quick match, such as a rule.

A variant is such a value as a string. A game with no such option has one variant, "".
"""

from typing import Any

from games.rules.codec import read_options, to_data
from games.rules.contract import AnyGame
from games.rules.text import Text


def _values(game: AnyGame) -> dict[Any, Text]:
    name = game.variant_option
    return dict(game.option_labels[name].values or {}) if name else {}


def labels(game: AnyGame) -> dict[str, Text]:
    return {str(value): label for value, label in _values(game).items()}


def variant_of(game: AnyGame, options: Any) -> str:
    return str(to_data(options)[game.variant_option]) if game.variant_option else ""


def usual(game: AnyGame, language: str) -> str:
    return variant_of(game, game.preselected_options(language))


def options_for(game: AnyGame, variant: str, language: str) -> Any:
    """The other options are the preselected ones."""
    options = to_data(game.preselected_options(language))
    for value in _values(game):
        if str(value) == variant:
            options[game.variant_option] = value
    return read_options(game, options)
