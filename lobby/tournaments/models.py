"""A tournament, its players and its pairings. Times in milliseconds are site time."""

from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from accounts.membership.models import Club
from accounts.models import User
from accounts.speech.modes import Speech
from games.models import Room, Status
from games.referee.judging.seating import read_clock
from games.referee.judging.snapshot import is_correspondence


class System(models.TextChoices):
    SWISS = "swiss", _("Swiss")
    ROUND_ROBIN = "round_robin", _("Round robin")
    KNOCKOUT = "knockout", _("Knockout")
    ARENA = "arena", _("Arena")


class Tournament(models.Model):
    id = models.CharField(primary_key=True, max_length=13)
    name = models.CharField(_("name"), max_length=80)
    #: Null once it has finished, so that another can have it.
    code = models.CharField(_("code"), max_length=6, null=True, blank=True, unique=True)
    founder = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="+", verbose_name=_("organiser")
    )
    #: The founder too.
    organisers = models.ManyToManyField(User, related_name="+", verbose_name=_("organisers"))

    #: Only its members can see it. It never changes, and such a tournament is always private.
    club = models.ForeignKey(Club, models.PROTECT, null=True, related_name="+")

    game = models.CharField(_("game"), max_length=40)
    options = models.JSONField()
    clock = models.JSONField(null=True)
    rated = models.BooleanField(_("rated"))
    private = models.BooleanField(_("private"))
    #: In its rooms.
    speech = models.CharField(
        _("what can be said"), max_length=7, choices=Speech, default=Speech.FREE, db_default="free"
    )
    system = models.CharField(_("system"), max_length=12, choices=System)
    #: Of a Swiss. If null, it is chosen for the field at the start.
    rounds = models.SmallIntegerField(null=True)
    #: An arena's length. In the other systems, the time at hand.
    minutes = models.SmallIntegerField(null=True)
    #: In each pairing.
    games = models.SmallIntegerField(default=1)
    #: Times through a round robin.
    cycles = models.SmallIntegerField(default=1)
    third_place = models.BooleanField(default=False)
    #: Seconds between rounds. If null, an organiser starts each.
    pause = models.IntegerField(null=True)
    #: The level of the computer that fills an odd field, if one does.
    bots = models.BooleanField(default=False, db_default=False)
    house_bot = models.TextField(blank=True)
    starts_at = models.DateTimeField(_("starts"), null=True)
    weekly = models.BooleanField(default=False)
    #: Where the hour of a weekly start stays the same when the clocks change.
    time_zone = models.CharField(max_length=64, default="UTC")
    previous = models.OneToOneField("self", models.SET_NULL, null=True, related_name="following")

    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.WAITING)
    #: The latest that was paired. An arena has one.
    round = models.SmallIntegerField(default=0)
    #: The latest that an organiser has asked for.
    round_wanted = models.SmallIntegerField(default=0)
    next_round_at = models.BigIntegerField(null=True)
    #: When an arena's time is up.
    ends_at = models.BigIntegerField(null=True)
    paused_at = models.BigIntegerField(null=True)
    #: Since when a round has waited for absent players, without whom it cannot be paired.
    short_since = models.BigIntegerField(null=True)
    #: One of `systems.End`, or `organiser` or `abandoned`.
    ended_because = models.CharField(max_length=20, blank=True)
    featured = models.ForeignKey("Pairing", models.SET_NULL, null=True, related_name="+")
    #: Raised by every change, so that what is shown can be cached.
    revision = models.IntegerField(default=0)
    changed_at = models.BigIntegerField()
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    started_at = models.DateTimeField(_("started"), null=True)
    ended_at = models.DateTimeField(_("ended"), null=True)

    class Meta:
        verbose_name = _("tournament")
        verbose_name_plural = _("tournaments")
        indexes = [
            models.Index(fields=["status", "starts_at"], name="tournament_due"),
            models.Index(fields=["private", "created_at"], name="tournament_listed"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/tournaments/{self.id}/"

    @property
    def is_correspondence(self) -> bool:
        return is_correspondence(read_clock(self.clock or None))

    def has_organiser(self) -> bool:
        return self.organisers.filter(is_active=True).exists()

    def is_organised_by(self, user_id: int | None) -> bool:
        return user_id is not None and self.organisers.filter(pk=user_id).exists()


class Entry(models.Model):
    """One player in one tournament."""

    class Status(models.TextChoices):
        ACTIVE = "active"
        WITHDRAWN = "withdrawn"
        #: Did not come to a game, and is left out until they say that they are back.
        ABSENT = "absent"
        REMOVED = "removed"

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entries", db_index=False
    )
    #: Null for the house bot, and once the user is deleted.
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    bot = models.TextField(blank=True)
    #: The name that an organiser gave them, for this tournament alone.
    alias = models.CharField(max_length=32, blank=True)
    #: As `systems.Entrant.number`. Null for anyone who has not been in a started tournament.
    number = models.SmallIntegerField(null=True)
    rating = models.IntegerField(default=0)
    status = models.CharField(max_length=9, choices=Status, default=Status.ACTIVE)
    #: A program may use no socket, so it counts as present. A page must have one open.
    is_program = models.BooleanField(default=False)
    #: Set when the tournament finishes. The house bot has no rank.
    rank = models.SmallIntegerField(null=True)
    points = models.FloatField(null=True)

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["tournament", "user"], name="entry_once"),
            models.UniqueConstraint(fields=["tournament", "number"], name="entry_number_once"),
        ]

    def __str__(self) -> str:
        return f"Entry {self.pk}"

    @property
    def is_available(self) -> bool:
        return self.status == self.Status.ACTIVE and bool(self.user_id or self.bot)


class Pairing(models.Model):
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="pairings", db_index=False
    )
    round = models.SmallIntegerField()
    board = models.IntegerField()
    #: Opens the first game.
    first = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    #: Null for a bye.
    second = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
    third_place = models.BooleanField(default=False)
    #: For each finished game, `[first's points, second's points, was it forfeited]`.
    results = models.JSONField(default=list)
    #: Null until it is over.
    ended_at = models.BigIntegerField(null=True)
    #: The tournament ended first, so it counts for nothing.
    overtime = models.BooleanField(default=False)
    #: The results are an organiser's, and the rooms follow them instead of the reverse.
    awarded = models.BooleanField(default=False)
    paused = models.BooleanField(default=False)
    #: Raised by each replay.
    attempt = models.SmallIntegerField(default=0)
    #: How many of this attempt's games have a room.
    opened = models.SmallIntegerField(default=0)
    #: Counts pauses, awards and replays. The rooms have followed them up to `orders_done`.
    orders = models.IntegerField(default=0)
    orders_done = models.IntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "round", "board"], name="pairing_once")
        ]
        indexes = [
            models.Index(fields=["tournament"], condition=Q(ended_at=None), name="pairing_open"),
            models.Index(
                fields=["tournament"], condition=~Q(orders=F("orders_done")), name="pairing_ordered"
            ),
        ]

    def __str__(self) -> str:
        return f"Round {self.round}, board {self.board}"


class PairingGame(models.Model):
    """The room of one of a pairing's games. In an odd-numbered one the second player opens."""

    pairing = models.ForeignKey(Pairing, models.CASCADE, related_name="rooms", db_index=False)
    attempt = models.SmallIntegerField()
    number = models.SmallIntegerField()
    room = models.OneToOneField(Room, models.PROTECT, related_name="+")
    #: Whether its players have been called to it.
    called = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["pairing", "attempt", "number"], name="pairing_game_once"
            )
        ]

    def __str__(self) -> str:
        return f"Game {self.number} of pairing {self.pairing_id}"


class Ruling(models.Model):
    """The record of what organisers did to results and players."""

    class Kind(models.TextChoices):
        RESULT = "result"
        REPLAY = "replay"
        RENAME = "rename"
        REMOVE = "remove"
        RESTORE = "restore"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rulings")
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(max_length=8, choices=Kind)
    pairing = models.ForeignKey(Pairing, models.CASCADE, null=True, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
    #: The pairing's game points, where it had any.
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Ruling {self.pk}"
