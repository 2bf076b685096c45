"""What was played."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.models.rooms import Room


class Match(models.Model):
    id = models.CharField(primary_key=True, max_length=13)
    room = models.ForeignKey(Room, models.PROTECT, related_name="matches", verbose_name=_("room"))
    first = models.SmallIntegerField()
    #: The game's, for `state` and for its moves' actions, events and patches.
    format_version = models.SmallIntegerField()
    # JSON is kept as text: the move path writes it ready-made, and jsonb would reorder keys.
    state = models.TextField()
    progress = models.TextField(help_text="Clocks, offers and what each seat must have seen.")
    rated = models.BooleanField(_("rated"), default=False)
    #: As its room's, but for a match that ended before its game had several ratings.
    pool = models.CharField(max_length=20, blank=True, default="", db_default="")
    #: Whether it counted although it took fewer steps than its game's `short_match_steps`.
    short = models.BooleanField(default=False, db_default=False)
    faulted = models.BooleanField(
        _("faulted"), default=False, help_text=_("Its rules or a bot failed.")
    )
    winners = models.JSONField(_("winning seats"), null=True)
    # A game words its own reasons and bot levels, and only PostgreSQL would enforce a length.
    reason = models.TextField(blank=True)
    voided_result = models.JSONField(
        _("voided result"), null=True, help_text=_("The result before staff voided it.")
    )
    started_at = models.DateTimeField(_("started"), db_index=True)
    ended_at = models.DateTimeField(_("ended"), null=True)

    class Meta:
        verbose_name = _("match")
        verbose_name_plural = _("matches")
        constraints = [
            models.CheckConstraint(
                condition=Q(winners__isnull=True, ended_at=None)
                | Q(winners__isnull=False, ended_at__isnull=False),
                name="match_ends_with_result",
            )
        ]

    def __str__(self) -> str:
        return self.id


class Player(models.Model):
    """Who held a seat in one match."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="players", db_index=False)
    seat = models.SmallIntegerField(_("seat"))
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, verbose_name=_("user")
    )
    bot = models.TextField(_("bot"), blank=True)
    points = models.FloatField(null=True, help_text="1, ½ or 0, if the match counts.")
    rating = models.IntegerField(
        _("rating"), null=True, help_text=_("Before the match, if it was rated.")
    )
    rating_change = models.IntegerField(_("rating change"), null=True)
    rating_refund = models.IntegerField(_("rating refund"), default=0, db_default=0)
    aided = models.BooleanField(
        _("had help"),
        default=False,
        db_default=False,
        help_text=_("Took a hint, or had the position analysed."),
    )
    draft = models.JSONField(null=True, help_text="An action in the making, which is private.")

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        constraints = [models.UniqueConstraint(fields=["match", "seat"], name="player_once")]

    def __str__(self) -> str:
        return f"{self.match_id} [{self.seat}]"


class Rating(models.Model):
    """A user's record in one pool. Guests have a record too, but never a rated match."""

    START = 1000
    #: A rating is provisional until it has had this many matches.
    SETTLED_AFTER = 10

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    #: A pool's key: see `games.ratings.pools`.
    game = models.CharField(max_length=61)
    value = models.IntegerField(default=START)
    rated_matches = models.IntegerField(default=0)
    last_rated_at = models.DateTimeField(null=True)
    wins = models.IntegerField(default=0)
    draws = models.IntegerField(default=0)
    losses = models.IntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game"], name="rating_once")]
        indexes = [
            models.Index(
                fields=["game", "-value"], condition=Q(rated_matches__gt=0), name="rating_ladder"
            )
        ]

    def __str__(self) -> str:
        return f"{self.value} at {self.game}"

    @property
    def is_provisional(self) -> bool:
        return self.rated_matches < self.SETTLED_AFTER


class ConnectionEvent(models.Model):
    """A player's first socket opened, or their last one closed, during a match."""

    class Kind(models.TextChoices):
        CONNECTED = "connected"
        LEFT = "left"
        SERVER_LOST = "server_lost"

    match = models.ForeignKey(Match, models.CASCADE, related_name="connection_events")
    seat = models.SmallIntegerField()
    kind = models.CharField(max_length=12, choices=Kind)
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Seat {self.seat} {self.kind}"


class Move(models.Model):
    """One recorded change to a room. The unique (room, seq) decides every race."""

    class Kind(models.TextChoices):
        SEATING = "seating", _("Change of seats")
        START = "start", _("Start of the game")
        #: One of the game's own actions.
        PLAY = "play", _("A player's move")
        WAKE = "wake", _("The game's own step")
        OFFER = "offer", _("Offer or answer")
        TAKEBACK = "takeback", _("Takeback")
        END = "end", _("End of the game")
        CLOCK = "clock", _("A clock waited after an outage")
        ARRIVAL = "arrival", _("A player came")
        RULING = "ruling", _("An arbiter's decision")

    room = models.ForeignKey(
        Room, models.PROTECT, related_name="+", db_index=False, verbose_name=_("room")
    )
    match = models.ForeignKey(
        Match,
        models.PROTECT,
        null=True,
        related_name="moves",
        db_index=False,
        verbose_name=_("match"),
    )
    seq = models.IntegerField(_("number"))
    ply = models.IntegerField(help_text="How many plays and wakes stand after this change.")
    kind = models.CharField(_("kind"), max_length=8, choices=Kind)
    seat = models.SmallIntegerField(_("seat"), null=True)
    action = models.TextField()
    action_key = models.CharField(max_length=32, blank=True, help_text="Hash of the client's id.")
    events = models.TextField()
    patch = models.TextField(help_text="The change of state, as JSON Patch.")
    rolls = models.TextField()
    clocks = models.TextField(
        _("clocks"), help_text=_("Each seat's milliseconds after this change.")
    )
    lag_credit = models.IntegerField(_("Lag credit (ms)"), default=0)
    at = models.DateTimeField(_("time"))

    class Meta:
        verbose_name = _("move")
        verbose_name_plural = _("moves")
        constraints = [
            models.UniqueConstraint(fields=["room", "seq"], name="move_order"),
            models.UniqueConstraint(
                fields=["room", "seat", "action_key"], condition=~Q(action_key=""), name="move_once"
            ),
        ]
        # In place of the foreign key's own, of which PostgreSQL would keep two.
        indexes = [models.Index(fields=["match", "seq"], name="move_history")]

    def __str__(self) -> str:
        return f"{self.room_id} #{self.seq}"
