"""A room as a row of a list. Every reader of a language gets the same, so it is drawn once."""

from dataclasses import dataclass, field
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.translation import get_language

from games.presenting.rooms import heading, room_state
from games.presenting.translator import Translator
from games.referee.judging.snapshot import RoomSnapshot

MAX_KEPT = 500


@dataclass(slots=True)
class _Drawn:
    room: RoomSnapshot
    #: By template and language.
    rows: dict[tuple[str, str | None], str] = field(default_factory=dict)


_kept: dict[str, _Drawn] = {}


def card(room: RoomSnapshot, user_id: int | None = None) -> dict[str, Any]:
    translator = Translator.at(room)
    state = translator.data(room_state(room, room.seat_of(user_id), translator))
    others = [seat for n, seat in enumerate(state["seats"]) if seat["name"] and n != state["you"]]
    return {"game": room.game, "state": state, "others": others, **heading(room, translator)}


def last_drawn(room_id: str) -> RoomSnapshot | None:
    drawn = _kept.get(room_id)
    return drawn.room if drawn else None


def row(room: RoomSnapshot, template: str) -> str:
    """As a spectator sees it, in the active language. The caller checks who may see it."""
    drawn, key = _kept.get(room.id), (template, get_language())
    if drawn is None or drawn.room != room or settings.DEBUG:
        if len(_kept) >= MAX_KEPT:
            _kept.clear()
        drawn = _kept[room.id] = _Drawn(room)
    if key not in drawn.rows:
        drawn.rows[key] = render_to_string(template, {"card": card(room)}).strip()
    return drawn.rows[key]
