"""Where a chat is held, who is let in, and what can be said there.

A chat's key is None for the lobby, a room's id, or `kind:id` for a registered `Place`.
Everything here reads the database.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from typing import ClassVar, NamedTuple

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from accounts.refusals import Refusal
from accounts.speech.modes import Speech, strictest
from games.models import Room
from games.models.rooms import ID_PATTERN
from games.referee import watching
from games.referee.judging import refusals
from site_settings.current import site

_PLACE_KEY = re.compile(r"([a-z]{1,12}):([a-z0-9]{1,20})")


class Place(ABC):
    """Something other than a room that has a chat, such as a club."""

    kind: ClassVar[str]

    @abstractmethod
    def readers(self, id: str) -> set[int]:
        """The users who may read and write. Empty if there is no such place."""

    @abstractmethod
    def speech(self, id: str) -> str:
        """One of `Speech`."""

    @abstractmethod
    def moderators(self, id: str) -> set[int]:
        """The users who may remove messages."""


SpeechRule = Callable[[Room], str | None]
Gate = Callable[[str | None, int | None], None]

_places: dict[str, Place] = {}
_speech_rules: list[SpeechRule] = []
_gates: list[Gate] = []


def register(place: Place) -> None:
    _places[place.kind] = place


def speech_rule(rule: SpeechRule) -> SpeechRule:
    """The rule gives one of `Speech` for a room's chat, or None if it has no say there."""
    _speech_rules.append(rule)
    return rule


def gate(check: Gate) -> Gate:
    """The check takes a chat's key and a user's id, and raises `Refusal` to keep them out."""
    _gates.append(check)
    return check


class Rules(Struct, frozen=True):
    speech: Speech
    moderators: frozenset[int] = frozenset()


class Chat(NamedTuple):
    key: str | None
    room: Room | None = None

    def rules(self) -> Rules:
        """The strictest mode that applies wins."""
        modes: list[str | None] = [site().speech]
        moderators: set[int] = set()
        if self.room:
            modes += [rule(self.room) for rule in _speech_rules]
        elif found := _place_of(self.key):
            place, place_id = found
            modes.append(place.speech(place_id))
            moderators = place.moderators(place_id)
        return Rules(strictest(filter(None, modes)), frozenset(moderators))


def _place_of(key: str | None) -> tuple[Place, str] | None:
    parts = _PLACE_KEY.fullmatch(key or "")
    return (_places[parts[1]], parts[2]) if parts and parts[1] in _places else None


def is_place(key: str | None) -> bool:
    return ":" in (key or "")


def enter(key: str | None, user_id: int | None) -> Chat:
    """Raises `Refusal` if there is no such chat, or this user is not let in."""
    room = None
    if found := _place_of(key):
        place, place_id = found
        if user_id not in place.readers(place_id):
            raise Refusal("forbidden", _("This chat is for members only."))
    elif key is not None:
        if not ID_PATTERN.fullmatch(key) or not (room := Room.objects.filter(id=key).first()):
            raise refusals.no_such_room()
        watching.require_admitted(room, user_id)
    for check in _gates:
        check(key, user_id)
    return Chat(key, room)


def rules_of(keys: Collection[str | None]) -> dict[str | None, Rules]:
    rooms = Room.objects.in_bulk([key for key in keys if key and not is_place(key)])
    return {key: Chat(key, rooms.get(key or "")).rules() for key in keys}


def not_allowed(speech: Speech) -> Refusal:
    if speech == Speech.PHRASES:
        return Refusal("forbidden", _("Only set phrases can be said here."))
    return Refusal("forbidden", _("Chat is turned off here."))
