"""Puts `Text` into a reader's language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

import msgspec
from django.conf import settings
from django.utils.translation import get_language, trans_real

from games.models import Player
from games.referee.judging.snapshot import RoomSnapshot
from games.rules import Character, Text
from games.rules.registry import all_games
from games.rules.values import OUTSIDE_ENGINE

_LEVELS = {"easy": Text("easy"), "medium": Text("medium"), "hard": Text("hard")}
_NOBODY = Text("Anonymous")


def level_name(level: str) -> Text:
    if level.startswith(OUTSIDE_ENGINE):
        return Text("{name}", name=level.removeprefix(OUTSIDE_ENGINE))
    return _LEVELS.get(level) or Text("level {level}", level=level)


def character_of(game_id: str, bot: str) -> Character | None:
    """None too for a game that is no longer installed."""
    game = all_games().get(game_id)
    return game.bot_characters.get(bot) if game else None


def absent_name(game_id: str, bot: str) -> Text:
    """What a seat with no user is called."""
    if character := character_of(game_id, bot):
        return Text("{name} (computer)", name=character.name)
    return Text("Computer ({level})", level=level_name(bot)) if bot else _NOBODY


def absent_names(game_id: str, bots: Mapping[int, str]) -> dict[int, Text]:
    """By seat, for the seats with no user. Those that would share a name are numbered."""
    levels, names = list(bots.values()), {}
    for seat, bot in bots.items():
        if levels.count(bot) == 1:
            names[seat] = absent_name(game_id, bot)
        elif bot:
            # Short, so that the number shows where a phone cuts the name off.
            names[seat] = Text("Bot {number} ({level})", number=seat + 1, level=level_name(bot))
        else:
            names[seat] = Text("Anonymous {number}", number=seat + 1)
    return names


@cache
def _translator(language: str) -> Callable[[str], str]:
    return lru_cache(maxsize=4096)(trans_real.translation(language).gettext)


class Translator:
    """Holds its own catalog, since activating a language for every frame would be slow."""

    __slots__ = ("_gettext", "names")

    def __init__(self, language: str | None = None, names: Sequence[str] = ()) -> None:
        self._gettext = _translator(language or get_language() or settings.LANGUAGE_CODE)
        self.names = names

    @classmethod
    def at(cls, room: RoomSnapshot, language: str | None = None) -> "Translator":
        translator = cls(language)
        seats = range(len(room.seats))
        taken = room.players if room.match else [s for s in seats if room.seats[s].bot]
        bots = {s: room.seats[s].bot for s in taken if not room.person_at(s)}
        absent = absent_names(room.game_id, bots)
        translator.names = [
            person.name if (person := room.person_at(s)) else translator.say(absent.get(s, _NOBODY))
            for s in seats
        ]
        return translator

    def names_of(self, game_id: str, seated: Iterable[Player]) -> dict[int, str]:
        """By seat, for a stored match."""
        players = list(seated)
        absent = absent_names(game_id, {p.seat: p.bot for p in players if p.user is None})
        return {p.seat: p.user.username if p.user else self.say(absent[p.seat]) for p in players}

    def say(self, text: Text) -> str:
        return text.render(self._gettext, self.names)

    def json(self, value: Any) -> str:
        return msgspec.json.encode(value, enc_hook=self.say).decode()

    def data(self, value: Any) -> Any:
        return msgspec.to_builtins(value, enc_hook=self.say)


def as_seen(build: Callable[..., Any], room: RoomSnapshot, user_id: int | None, *more: Any) -> Any:
    """`build(room, seat, translator, *more)` for a user, as JSON data in their language."""
    translator = Translator.at(room)
    return translator.data(build(room, room.seat_of(user_id), translator, *more))
