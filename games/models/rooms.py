"""A room has seats, and holds one match at a time."""

import re

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.ids import new_id as new_id  # A released migration finds it here.

ID_PATTERN = re.compile("[a-z2-7]{13}")


class Status(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    PLAYING = "playing", _("Playing")
    FINISHED = "finished", _("Finished")


UNFINISHED = (Status.WAITING, Status.PLAYING)


class Room(models.Model):
    id = models.CharField(primary_key=True, max_length=13)
    game = models.CharField(max_length=40)
    options = models.JSONField()
    clock = models.JSONField(null=True)
    #: Follows from the clock, and is copied here for queries.
    correspondence = models.BooleanField(default=False, db_default=False, editable=False)
    private = models.BooleanField(_("private"))
    rated = models.BooleanField(_("rated"))
    pool = models.CharField(
        max_length=20, blank=True, default="", db_default="", help_text="The game's rating pool."
    )
    first = models.SmallIntegerField(help_text="The seat that opens the first match.")
    host = models.SmallIntegerField(default=0, help_text="A seat.")
    barred = models.JSONField(default=list, help_text="The users whom a host removed.")
    key = models.CharField(
        max_length=100,
        unique=True,
        null=True,
        blank=True,
        help_text="Makes opening a match safe to repeat.",
    )
    policy = models.JSONField(default=dict, help_text="How it differs from a casual room.")
    #: Copied from the policy, to find the rooms of an event.
    origin_kind = models.CharField(max_length=20, blank=True, default="")
    origin_id = models.CharField(max_length=64, blank=True, default="")
    #: Copied from the policy too. It outlives the club, so that the room stays closed.
    club = models.CharField(max_length=13, blank=True, default="", db_default="")
    status = models.CharField(_("status"), max_length=8, choices=Status)
    match = models.OneToOneField(
        "games.Match", models.PROTECT, null=True, related_name="+", verbose_name=_("match")
    )
    seq = models.IntegerField(_("changes"), default=0)
    revision = models.IntegerField(default=0, help_text="Counts the changes that do not raise seq.")
    changed_at = models.BigIntegerField()
    wake_at = models.BigIntegerField(null=True, help_text="When the referee must next look.")
    away_window = models.IntegerField(null=True, help_text="Set while absence can forfeit.")
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("room")
        verbose_name_plural = _("rooms")
        indexes = [
            models.Index(fields=["wake_at"], condition=Q(wake_at__isnull=False), name="room_due"),
            models.Index(
                fields=["away_window"], condition=Q(away_window__isnull=False), name="room_timed"
            ),
            models.Index(fields=["status", "private", "created_at"], name="room_listed"),
            models.Index(
                fields=["status", "private", "created_at"],
                condition=Q(correspondence=False),
                name="room_live",
            ),
            models.Index(
                fields=["changed_at"], condition=Q(correspondence=True), name="room_correspondence"
            ),
            models.Index(fields=["created_at"], name="room_newest"),
            models.Index(fields=["origin_kind", "origin_id"], name="room_origin"),
            models.Index(fields=["club", "status"], name="room_club"),
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.id])


class Seat(models.Model):
    """Every seat has a row. An empty one has neither user nor bot; with both, the bot stands in."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats", db_index=False)
    number = models.SmallIntegerField(_("seat"))
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, verbose_name=_("user")
    )
    bot = models.TextField(_("bot"), blank=True)
    score = models.FloatField(
        _("score"), default=0, help_text=_("1 for each win here, and ½ for each draw.")
    )
    #: While it is this person's turn in a correspondence game: the room's seq when that began,
    #: and when their time runs out.
    turn_seq = models.IntegerField(null=True, editable=False)
    turn_ends_at = models.BigIntegerField(null=True, editable=False)
    #: Follows the room's status, so that one index finds a user's rooms. By the status, a query
    #: would go through every running game, and by the user alone, through all their past ones.
    unfinished = models.BooleanField(default=False, db_default=False, editable=False)

    class Meta:
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="seat_once"),
            models.UniqueConstraint(fields=["room", "user"], name="seat_one_each"),
        ]
        indexes = [
            models.Index(
                fields=["user", "unfinished"], condition=Q(unfinished=True), name="seat_unfinished"
            )
        ]

    def __str__(self) -> str:
        return f"{self.room_id} [{self.number}]"
