"""What is said in each chat, and who may read it. `places` explains a chat's key."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

from django.db.models import F, Q, Window
from django.db.models.functions import RowNumber
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec import Struct
from msgspec.structs import replace

from accounts import friends, moderation, names
from accounts.capacity import limits
from accounts.models import User
from accounts.refusals import Refusal
from accounts.speech import links, word_filter
from accounts.speech.modes import Speech
from games.models import Room, Seat, Status
from games.presenting.translator import Translator
from lobby.chat import phrases, places
from lobby.models import ChatMessage

MAX_LENGTH = 300
HISTORY = 50
#: How many lines a page keeps, and so how many are kept true.
TRANSCRIPT = 200
KEPT_FOR = timedelta(days=7)


class Line(Struct, tag="chat"):
    """With no id and no text, it is the notice that someone has come in."""

    #: The chat's key.
    room: str | None
    id: int | None
    user: int
    name: str
    text: str | None
    spectator: bool
    at: datetime
    #: Set if it is a set phrase.
    phrase: str | None = None

    def in_language(self, language: str) -> "Line":
        wording = phrases.PHRASES.get(self.phrase or "")
        return replace(self, text=Translator(language).say(wording)) if wording else self


class Parcel(Struct):
    line: Line
    hidden_from: set[int]
    #: Said to those in the lobby, and not meant for people who hear it from a table.
    nearby: bool = False
    #: From everyone, because its writer is banned or the chat no longer allows such a line.
    withheld: bool = False

    def reaches(self, user_id: int | None) -> bool:
        return not self.withheld and user_id not in self.hidden_from


#: A chat's latest lines, by id.
Transcript = dict[int, Parcel]
#: The notices of who came in, by user. They are not stored.
Arrivals = dict[int, Parcel]


def _seated(room: Room | None) -> set[int]:
    seats = Seat.objects.filter(room=room, user__isnull=False)
    return set(seats.values_list("user", flat=True)) if room else set()


def _line(message: ChatMessage) -> Line:
    return Line(
        message.chat,
        message.pk,
        message.user.pk,
        message.user.username,
        message.text,
        message.hidden_during_id is not None,
        message.at,
        message.phrase or None,
    )


def _allows(speech: Speech, phrase: str | None) -> bool:
    return speech == Speech.FREE or (speech == Speech.PHRASES and bool(phrase))


def post(user_id: int, key: str | None, typed: str = "", phrase: str | None = None) -> Parcel:
    """With a `phrase`, what was typed is ignored."""
    chat, user = places.enter(key, user_id), User.objects.get(pk=user_id)
    text, room, speech = names.printable(typed), chat.room, chat.rules().speech
    if phrase is None and not 0 < len(text) <= MAX_LENGTH:
        raise Refusal("malformed", _("A message has 1 to {most} characters."), most=MAX_LENGTH)
    if phrase is None and speech == Speech.PHRASES:
        phrase = phrases.phrase_typed(text)
    if phrase is not None and phrase not in phrases.PHRASES:
        raise Refusal.malformed(f"`phrase` is one of {', '.join(phrases.PHRASES)}")
    if not _allows(speech, phrase):
        raise places.not_allowed(speech)
    moderation.require_voice(user)
    # Before the filter, so that it cannot be probed at speed.
    limits.spend("messages by user", user_id)
    if phrase:
        text = phrases.PHRASES[phrase].render()
    else:
        links.require_allowed(user, text)
        word_filter.require_clean(text)
    players = _seated(room)
    running = room.match_id if room and room.status == Status.PLAYING else None
    match_id = None if user_id in players else running
    message = ChatMessage.objects.create(
        room=room,
        place="" if room else key or "",
        user=user,
        text=text,
        phrase=phrase or "",
        hidden_during_id=match_id,
    )
    return Parcel(_line(message), friends.shunned_by(user_id) | (players if match_id else set()))


def remove(user_id: int, key: str | None, message_id: int) -> None:
    """Harmless to repeat."""
    if user_id not in places.enter(key, user_id).rules().moderators:
        raise Refusal("forbidden", _("You cannot remove messages here."))
    ChatMessage.objects.filter(place=key, pk=message_id).delete()


def forget(key: str) -> None:
    """For a place that is deleted."""
    ChatMessage.objects.filter(place=key).delete()


def arrival(user_id: int, chat: places.Chat) -> Parcel:
    name, room = User.objects.get(pk=user_id).username, chat.room
    spectator = room is not None and room.status != Status.WAITING and user_id not in _seated(room)
    line = Line(chat.key, None, user_id, name, None, spectator, timezone.now())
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


def _latest(keys: Collection[str | None]) -> list[ChatMessage]:
    recent = ChatMessage.objects.filter(at__gt=timezone.now() - KEPT_FOR).select_related("user")
    # The lobby's is far the longest, so it is read by its index and not ranked with the others.
    lobby = recent.filter(room=None, place="").order_by("-id")[:TRANSCRIPT] if None in keys else ()
    named = list(filter(None, keys))
    others = recent.filter(Q(room__in=named) | Q(room=None, place__in=named))
    rank = Window(RowNumber(), partition_by=[F("room"), F("place")], order_by="-id")
    return [*lobby, *others.alias(rank=rank).filter(rank__lte=TRANSCRIPT)]


def transcripts(chats: Mapping[str | None, places.Rules]) -> dict[str | None, Transcript]:
    """The number of queries is fixed."""
    messages = _latest(chats)
    shunned = friends.shunned_by_each({message.user_id for message in messages})
    players: dict[str | None, set[int]] = defaultdict(set)
    playing = Seat.objects.filter(
        room__match__in={message.hidden_during_id for message in messages} - {None},
        room__status=Status.PLAYING,
        user__isnull=False,
    )
    for match_id, user_id in playing.values_list("room__match", "user"):
        players[match_id].add(user_id)
    found: dict[str | None, Transcript] = {key: {} for key in chats}
    for message in messages:
        hidden_from = shunned[message.user_id] | players[message.hidden_during_id]
        stands = message.user.is_active and _allows(chats[message.chat].speech, message.phrase)
        found[message.chat][message.pk] = Parcel(_line(message), hidden_from, withheld=not stands)
    return found


def history(transcript: Transcript, user_id: int | None, language: str) -> list[Line]:
    parcels = (transcript[pk] for pk in sorted(transcript))
    lines = [parcel.line for parcel in parcels if parcel.reaches(user_id)][-HISTORY:]
    return [line.in_language(language) for line in lines]
