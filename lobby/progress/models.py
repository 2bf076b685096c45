"""Every date here is the date where that player was."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.models import Match


class Personal(models.Model):
    # Each table has an index that begins with the user.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="+",
        db_index=False,
        verbose_name=_("user"),
    )

    class Meta:
        abstract = True


class Award(Personal):
    """The points for one thing done, which therefore pays only once."""

    class Kind(models.TextChoices):
        GAME = "game", _("Game")
        LADDER = "ladder", _("The ladder")
        PUZZLE = "puzzle", _("Puzzle")
        LESSON = "lesson", _("Lesson")

    kind = models.CharField(_("kind"), max_length=8, choices=Kind)
    #: The id of the match, the puzzle or the lesson, or a game and its level.
    subject = models.TextField(_("for"))
    #: Null for a win from before there was a weekly table.
    date = models.DateField(_("date"), null=True)
    #: Who the opponents were. Games against the same ones share a daily limit.
    opponents = models.TextField(blank=True)
    points = models.SmallIntegerField(_("points"))
    #: What the same game is worth in the player's wins, draws and losses, which know no limit.
    tallied = models.SmallIntegerField(default=0)

    class Meta:
        verbose_name = _("award of points")
        verbose_name_plural = _("awards of points")
        constraints = [
            models.UniqueConstraint(fields=["user", "kind", "subject"], name="award_once")
        ]
        indexes = [models.Index(fields=["user", "date"], name="award_by_day")]

    def __str__(self) -> str:
        return f"{self.points:+d} ({self.subject})"


class Week(Personal):
    """The sum of a week's awards, kept so that the table reads only the rows that it shows."""

    monday = models.DateField()
    points = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "monday"], name="week_once")]
        indexes = [models.Index(fields=["monday", "-points", "id"], name="weekly_table")]

    def __str__(self) -> str:
        return f"{self.points} in the week of {self.monday}"


class Day(Personal):
    """A day on which someone finished a game, a puzzle or a lesson."""

    date = models.DateField()
    time_zone = models.CharField(max_length=64, blank=True)
    #: The length of the streak that ends with this day.
    streak = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "date"], name="day_once")]

    def __str__(self) -> str:
        return f"Day {self.streak}, {self.date}"


class Win(Personal):
    """An unaided win over a character. All are kept, since a tick outlasts the void of one."""

    game = models.CharField(max_length=40)
    level = models.TextField()
    match = models.OneToOneField(Match, models.CASCADE, related_name="+")

    class Meta:
        indexes = [models.Index(fields=["user", "game", "level"], name="win_by_level")]

    def __str__(self) -> str:
        return f"Win over {self.level} at {self.game}"
