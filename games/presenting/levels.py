"""A game's bot levels, as pickers show them."""

from dataclasses import dataclass

from games.presenting.translator import level_name
from games.rules import Character, Text
from games.rules.contract import AnyGame

_FOR_NEWCOMERS = "easy"


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    #: Blank in a game whose levels go by words alone.
    number: str
    #: None for a level that goes by its number alone.
    word: Text | None
    character: Character | None

    @property
    def label(self) -> Text:
        if self.character:
            return Text("{name}, {level}", name=self.character.name, level=self.strength)
        return self.strength

    @property
    def short_label(self) -> Text:
        """For a narrow list, which may cut off all but the number."""
        if self.character and self.number:
            return Text("{level} · {name}", level=self.number, name=self.character.name)
        return self.label

    @property
    def strength(self) -> Text:
        if self.number and self.word:
            return Text("level {level}, {word}", level=self.number, word=self.word)
        return level_name(self.name)


def usual_level(game: AnyGame) -> str:
    return _FOR_NEWCOMERS if _FOR_NEWCOMERS in game.bot_levels else game.bot_levels[0]


def levels_of(game: AnyGame) -> list[Level]:
    """From the weakest to the strongest."""
    numbers = {name: alias for alias, name in game.bot_aliases.items() if alias.isdigit()}
    return [
        Level(
            name,
            number=name if name.isdigit() else numbers.get(name, ""),
            word=None if name.isdigit() else level_name(name),
            character=game.bot_characters.get(name),
        )
        for name in game.bot_levels
    ]
