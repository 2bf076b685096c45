"""A face that shows for a moment in its sender's seat. It is not stored."""

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from accounts import friends, moderation
from accounts.capacity import limits
from accounts.refusals import Refusal
from accounts.speech.modes import Speech
from games.models import Seat
from games.presenting.translator import Translator
from lobby.chat import places
from lobby.chat.phrases import EMOTES


class Emoted(Struct, tag="emote"):
    room: str
    seat: int
    user: int
    name: str
    emote: str
    #: Its label, in the reader's language.
    text: str


class Gesture(Struct):
    """An emote on its way to its readers."""

    room: str
    seat: int
    user: int
    name: str
    emote: str
    hidden_from: set[int]

    def in_language(self, language: str) -> Emoted:
        text = Translator(language).say(EMOTES[self.emote])
        return Emoted(self.room, self.seat, self.user, self.name, self.emote, text)


def make(user_id: int, room_id: str, emote: str) -> Gesture:
    """Only for a player, since a spectator could signal a move with it."""
    if emote not in EMOTES:
        raise Refusal.malformed(f"`emote` is one of {', '.join(EMOTES)}")
    chat = places.enter(room_id, user_id)
    seat = Seat.objects.filter(room=room_id, user=user_id).select_related("user").first()
    if seat is None or seat.user is None:
        raise Refusal("not_seated", _("Only the players can send emotes."))
    if (speech := chat.rules().speech) == Speech.NOTHING:
        raise places.not_allowed(speech)
    moderation.require_voice(seat.user)
    limits.spend("emotes by user", user_id)
    shunned = friends.shunned_by(user_id)
    return Gesture(room_id, seat.number, user_id, seat.user.username, emote, shunned)
