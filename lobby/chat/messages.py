"""What is said in the lobby and in each room, and who may read it."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

from django.db.models import Window
from django.db.models.functions import RowNumber
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec import Struct
from msgspec.structs import replace

from accounts import friends, moderation, names
from accounts.capacity import limits
from accounts.models import User
from accounts.refusals import Refusal
from games.models import Room, Seat, Status
from games.models.rooms import ID_PATTERN
from games.referee import watching
from games.referee.judging import refusals
from lobby.models import ChatMessage

MAX_LENGTH = 300
HISTORY = 50
#: How many lines a page keeps, and so how many are kept true.
TRANSCRIPT = 200
KEPT_FOR = timedelta(days=7)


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
    #: Its writer is, which hides it from everyone.
    banned: bool = False

    def reaches(self, user_id: int | None) -> bool:
        return not self.banned and user_id not in self.hidden_from


#: A chat's latest lines, by id.
Transcript = dict[int, Parcel]
#: The notices of who came in, by user. They are not stored.
Arrivals = dict[int, Parcel]


def find_room(room_id: str | None, user_id: int | None) -> Room | None:
    """None is the lobby."""
    if room_id is None:
        return None
    if not ID_PATTERN.fullmatch(room_id) or not (room := Room.objects.filter(id=room_id).first()):
        raise refusals.no_such_room()
    watching.require_admitted(room, user_id)
    return room


def _seated(room: Room | None) -> set[int]:
    seats = Seat.objects.filter(room=room, user__isnull=False)
    return set(seats.values_list("user", flat=True)) if room else set()


def _line(message: ChatMessage) -> Line:
    user, spectator = message.user, message.hidden_during_id is not None
    return Line(
        message.room_id, message.pk, user.pk, user.username, message.text, spectator, message.at
    )


def post(user_id: int, room_id: str | None, typed: str) -> Parcel:
    text, room = names.printable(typed), find_room(room_id, user_id)
    user = User.objects.get(pk=user_id)
    if not 0 < len(text) <= MAX_LENGTH:
        raise Refusal("malformed", _("A message has 1 to {most} characters."), most=MAX_LENGTH)
    moderation.require_voice(user)
    limits.spend("messages by user", user_id)
    players = _seated(room)
    running = room.match_id if room and room.status == Status.PLAYING else None
    match_id = None if user_id in players else running
    message = ChatMessage.objects.create(room=room, user=user, text=text, hidden_during_id=match_id)
    return Parcel(_line(message), friends.shunned_by(user_id) | (players if match_id else set()))


def arrival(user_id: int, room: Room | None) -> Parcel:
    name = User.objects.get(pk=user_id).username
    spectator = room is not None and room.status != Status.WAITING and user_id not in _seated(room)
    line = Line(room.id if room else None, None, user_id, name, None, spectator, timezone.now())
    return Parcel(line, friends.shunned_by(user_id) | {user_id})


def arrivals_now(chats: Mapping[str | None, Arrivals]) -> dict[str | None, Arrivals]:
    """Under today's names and blocks, without the banned and the deleted."""
    user_ids = {user_id for arrivals in chats.values() for user_id in arrivals}
    active = User.objects.filter(pk__in=user_ids, is_active=True)
    called, shunned = dict(active.values_list("pk", "username")), friends.shunned_by_each(user_ids)
    return {
        room_id: {
            user_id: Parcel(replace(old.line, name=called[user_id]), shunned[user_id] | {user_id})
            for user_id, old in arrivals.items()
            if user_id in called
        }
        for room_id, arrivals in chats.items()
    }


def _latest(room_ids: Collection[str | None]) -> list[ChatMessage]:
    recent = ChatMessage.objects.filter(at__gt=timezone.now() - KEPT_FOR).select_related("user")
    # The lobby's is far the longest, so it is read by its index and not ranked with the others.
    found = list(recent.filter(room=None).order_by("-id")[:TRANSCRIPT]) if None in room_ids else []
    place = Window(RowNumber(), partition_by="room", order_by="-id")
    in_rooms = recent.filter(room__in=list(filter(None, room_ids))).alias(place=place)
    return [*found, *in_rooms.filter(place__lte=TRANSCRIPT)]


def transcripts(room_ids: Collection[str | None]) -> dict[str | None, Transcript]:
    """The number of queries is fixed."""
    messages = _latest(room_ids)
    shunned = friends.shunned_by_each({message.user_id for message in messages})
    players: dict[str | None, set[int]] = defaultdict(set)
    playing = Seat.objects.filter(
        room__match__in={message.hidden_during_id for message in messages} - {None},
        room__status=Status.PLAYING,
        user__isnull=False,
    )
    for match_id, user_id in playing.values_list("room__match", "user"):
        players[match_id].add(user_id)
    found: dict[str | None, Transcript] = {room_id: {} for room_id in room_ids}
    for message in messages:
        hidden_from = shunned[message.user_id] | players[message.hidden_during_id]
        parcel = Parcel(_line(message), hidden_from, banned=not message.user.is_active)
        found[message.room_id][message.pk] = parcel
    return found


def history(transcript: Transcript, user_id: int | None) -> list[Line]:
    parcels = (transcript[pk] for pk in sorted(transcript))
    return [parcel.line for parcel in parcels if parcel.reaches(user_id)][-HISTORY:]
