"""Formats for a file of many matches. Every game has the site's JSON, and may offer others."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import asdict, replace

from games.models import Match
from games.presenting.matches import record_from
from games.presenting.translator import Translator
from games.referee.store import history


class Place(NamedTuple):
    """Where a match stands in an event."""

    event: str
    round: int
    board: int
    #: From 1, among the games between these players in this round.
    game: int
    #: By seat, as the event knows them.
    names: Sequence[str]


class Format(NamedTuple):
    label: str
    content_type: str
    #: A finished match as a spectator may see it, or "" to leave it out.
    write: Callable[[Match, Place, Translator], str]
    opening: str = ""
    between: str = ""
    closing: str = ""


def _as_json(match: Match, place: Place, translator: Translator) -> str:
    record = record_from(match, match.players.all(), history.of_match(match.id), None)
    seats = [replace(seat, name=place.names[seat.seat]) for seat in record.seats]
    where = {"round": place.round, "board": place.board, "game_number": place.game}
    return translator.json(where | asdict(replace(record, seats=seats)))


_JSON = Format("JSON", "application/json", _as_json, "[\n", ",\n", "\n]\n")
_offered: dict[str, dict[str, Format]] = defaultdict(dict)


def offer(game_id: str, extension: str, format: Format) -> None:
    """Call it from an app's `ready`."""
    _offered[game_id][extension] = format


def formats_of(game_id: str) -> dict[str, Format]:
    """By extension, the game's own first."""
    return _offered.get(game_id, {}) | {"json": _JSON}
