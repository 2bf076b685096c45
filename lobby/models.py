"""Finding people and talking to them. Times in milliseconds are site time."""

from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.capacity.prepared import prepared
from games.models import Match, Player, Process, Room
from games.referee.judging.seating import INVITATION_MS
from games.rules import variants
from games.rules.registry import all_games

USER = settings.AUTH_USER_MODEL


class Online(models.Model):
    """A user's lobby sockets on one process. The row goes when they close or the process dies."""

    user = models.ForeignKey(USER, models.CASCADE, db_index=False)
    process = models.ForeignKey(Process, models.CASCADE)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "process"], name="online_once")]

    def __str__(self) -> str:
        return f"User {self.user_id} online"


class Seek(models.Model):
    """A place in one quick-match queue."""

    #: How long a search in the background outlives its owner's last socket.
    KEPT_AWAY = 30_000

    user = models.ForeignKey(USER, models.CASCADE, db_index=False)
    game = models.CharField(max_length=40)
    clock = models.CharField(max_length=10)
    #: See `games.rules.variants`.
    variant = models.CharField(max_length=40, blank=True, default="")
    rating = models.IntegerField()
    language = models.CharField(max_length=10)
    since = models.BigIntegerField()
    #: Its owner does something else meanwhile, and is asked before a match starts.
    background = models.BooleanField(default=False)
    left_at = models.BigIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "game", "clock", "variant"], name="seek_once")
        ]

    def __str__(self) -> str:
        return f"User {self.user_id} seeks {self.game} {self.clock}"

    @property
    def options(self) -> Any:
        return variants.options_for(all_games()[self.game], self.variant, self.language)


class Challenge(models.Model):
    class Kind(models.TextChoices):
        FRIEND = "friend"
        #: An offer to someone who searches in the background, from a person who has chosen them.
        JOINED = "joined"
        #: The same, made by the queue for two who are both searching.
        PAIRED = "paired"

    LIFE = 120_000
    OFFER_LIFE = 30_000

    kind = models.CharField(max_length=6, choices=Kind, default=Kind.FRIEND)
    challenger = models.ForeignKey(USER, models.CASCADE, related_name="+", db_index=False)
    friend = models.ForeignKey(USER, models.CASCADE, related_name="+")
    game = models.CharField(max_length=40)
    options = models.JSONField()
    clock = models.JSONField(null=True)
    #: Follows from the clock. Such a challenge waits for days, and a live one does not replace it.
    correspondence = models.BooleanField(default=False)
    #: Its sender may have no socket, and counts as online.
    by_http = models.BooleanField(default=False)
    rated = models.BooleanField()
    declined = models.BooleanField(default=False)
    since = models.BigIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["challenger", "friend", "correspondence"], name="challenge_once"
            )
        ]

    def __str__(self) -> str:
        return f"Challenge {self.pk}"

    @property
    def until(self) -> int:
        if self.correspondence:
            return self.since + INVITATION_MS
        return self.since + (self.LIFE if self.kind == self.Kind.FRIEND else self.OFFER_LIFE)


class RoomCall(models.Model):
    """Calls a user to a match that was made for them. It is stored, so it cannot be missed."""

    user = models.OneToOneField(USER, models.CASCADE)
    room = models.ForeignKey(Room, models.CASCADE)
    until = models.BigIntegerField()

    def __str__(self) -> str:
        return f"User {self.user_id} to {self.room_id}"


class ChatMessage(models.Model):
    #: Null in the lobby, and in a place.
    room = models.ForeignKey(
        Room, models.CASCADE, null=True, blank=True, db_index=False, verbose_name=_("room")
    )
    #: The key of a chat such as a club's. See `lobby.chat.places`.
    place = models.CharField(_("place"), max_length=33, blank=True, default="", db_default="")
    user = models.ForeignKey(USER, models.CASCADE, verbose_name=_("user"))
    text = models.TextField(_("text"))
    #: The key of a set phrase, whose English is then the text.
    phrase = models.CharField(max_length=20, blank=True, default="", db_default="")
    #: Set on a spectator's message. The players do not see it until this match has ended.
    hidden_during = models.ForeignKey(Match, models.CASCADE, null=True, blank=True, db_index=False)
    at = models.DateTimeField(_("time"), auto_now_add=True, db_index=True)

    class Meta:
        verbose_name = _("chat message")
        verbose_name_plural = _("chat messages")
        indexes = [models.Index(fields=["room", "place", "id"], name="chat_lines")]

    def __str__(self) -> str:
        return _("Message {number}").format(number=self.pk)

    @property
    def chat(self) -> str | None:
        """Its chat's key."""
        return self.room_id or self.place or None


class RoomNumber(models.Model):
    """For `/ratel`, whose room ids are numbers. They can be guessed, so no private room has one."""

    room = models.OneToOneField(Room, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Room number {self.pk}"


class RatelClient(models.Model):
    """A `/ratel` socket. Once it has no process, any game that it left is called off."""

    user = models.OneToOneField(USER, models.CASCADE, null=True, related_name="+")
    process = models.ForeignKey(Process, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Ratel client {self.pk}"


class Report(models.Model):
    reporter = models.ForeignKey(
        USER, models.SET_NULL, null=True, related_name="+", verbose_name=_("reporter")
    )
    accused = models.ForeignKey(
        USER, models.SET_NULL, null=True, related_name="+", verbose_name=_("accused")
    )
    #: As it was at the time, and as it stands in `chat`.
    accused_name = models.TextField(default="")
    #: The accused's, in the match that this is about.
    seat = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    reason = models.TextField(_("reason"))
    #: A copy of the chat at the time, since chat itself is not kept for long.
    chat = models.JSONField(default=list)
    handled = models.BooleanField(_("handled"), default=False, db_index=True)
    at = models.DateTimeField(_("time"), auto_now_add=True)

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")

    def __str__(self) -> str:
        return _("Report {number}").format(number=self.pk)


class Announcement(models.Model):
    """The newest one that is shown stands above every page."""

    text = models.CharField(_("text"), max_length=300)
    vietnamese = models.CharField(_("in Vietnamese"), max_length=300, blank=True)
    shown = models.BooleanField(_("shown"), default=True)

    class Meta:
        verbose_name = _("announcement")
        verbose_name_plural = _("announcements")

    def __str__(self) -> str:
        return self.text

    @classmethod
    def current(cls) -> dict[str, str]:
        """By language."""
        for found in _newest_announcement():
            return {"en": found.text, "vi": found.vietnamese or found.text}
        return {}


@prepared
def _newest_announcement() -> QuerySet[Announcement]:
    return Announcement.objects.filter(shown=True).order_by("-pk")[:1]
