"""What is said in the lobby and in each room, and who may read it."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from accounts import friends, limits, moderation, names
from accounts.models import User
from accounts.refusals import Refusal
from games.models import Room, Seat, Status
from games.models.rooms import ID_PATTERN
from games.referee import refusals
from lobby.models import ChatMessage

MAX_LENGTH = 300
HISTORY = 50
KEPT_FOR = timedelta(days=7)
_REPORTED = 30


class Line(Struct, tag="chat"):
    """With no id and no text, it is the notice that someone has come in."""

    room: str | None
    id: int | None
    user: int
    name: str
    text: str | None
    spectator: bool
    at: datetime


class Parcel(Struct):
    line: Line
    hidden_from: set[int]
    #: Said to those in the lobby, and not meant for people who hear it from a table.
    nearby: bool = False


def find_room(room_id: str | None) -> Room | None:
    """None is the lobby."""
    if room_id is None:
        return None
    if not ID_PATTERN.fullmatch(room_id) or not (room := Room.objects.filter(id=room_id).first()):
        raise refusals.no_such_room()
    return room


def _seated(room: Room | None) -> set[int]:
    seats = Seat.objects.filter(room=room, user__isnull=False)
    return set(seats.values_list("user", flat=True)) if room else set()


def _line(message: ChatMessage) -> Line:
    user, aside = message.user, message.aside_from_id is not None
    return Line(
        message.room_id, message.pk, user.pk, user.username, message.text, aside, message.at
    )


def post(user_id: int, room_id: str | None, typed: str) -> Parcel:
    text, room, user = names.printable(typed), find_room(room_id), User.objects.get(pk=user_id)
    if not 0 < len(text) <= MAX_LENGTH:
        raise Refusal("malformed", _("A message has 1 to {most} characters."), most=MAX_LENGTH)
    moderation.require_voice(user)
    limits.spend("messages by user", user_id)
    players = _seated(room)
    aside = (
        room.match_id if room and room.status == Status.PLAYING and user_id not in players else None
    )
    message = ChatMessage.objects.create(room=room, user=user, text=text, aside_from_id=aside)
    return Parcel(_line(message), friends.shunned_by(user_id) | (players if aside else set()))


def arrival(user_id: int, room: Room | None) -> Parcel:
    name = User.objects.get(pk=user_id).username
    spectator = room is not None and room.status != Status.WAITING and user_id not in _seated(room)
    line = Line(room.id if room else None, None, user_id, name, None, spectator, timezone.now())
    return Parcel(line, friends.shunned_by(user_id) | {user_id})


def _readable(user_id: int | None, room: Room | None) -> QuerySet[ChatMessage]:
    messages = ChatMessage.objects.filter(room=room, at__gt=timezone.now() - KEPT_FOR)
    if room and room.status == Status.PLAYING and user_id in _seated(room):
        messages = messages.exclude(aside_from=room.match_id)
    return messages.select_related("user").order_by("-id")


def history(user_id: int | None, room: Room | None) -> list[Line]:
    messages = _readable(user_id, room).filter(user__is_active=True)
    if user_id is not None:
        messages = messages.exclude(user__in=friends.shunned_by(user_id))
    return [_line(message) for message in reversed(messages[:HISTORY])]


def context_of(accused: User, message_id: int | None) -> list[dict[str, Any]]:
    """For staff: the chat around one of a user's messages, by default their latest."""
    own = ChatMessage.objects.filter(user=accused).order_by("id")
    message = own.filter(pk=message_id or 0).first() or own.last()
    if message is None:
        return []
    around = ChatMessage.objects.filter(room=message.room_id).select_related("user")
    earlier = around.filter(id__lte=message.pk).order_by("-id")[:_REPORTED]
    later = around.filter(id__gt=message.pk).order_by("id")[: _REPORTED // 3]
    return [
        {
            "room": m.room_id,
            "at": f"{m.at:%Y-%m-%d %H:%M:%S}",
            "name": m.user.username,
            "text": m.text,
        }
        for m in (*reversed(earlier), *later)
    ]
