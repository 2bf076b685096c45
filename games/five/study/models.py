"""Games that were brought from elsewhere, and the engine's reviews."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.ids import new_id
from games.models import Match


class ImportedGame(models.Model):
    """It has no room, players or moves of the referee's, and so cannot touch a rating."""

    id = models.CharField(primary_key=True, max_length=13, default=new_id)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, verbose_name=_("owner"))
    size = models.SmallIntegerField(_("board size"))
    rule = models.CharField(max_length=12)
    rule_assumed = models.BooleanField()
    moves = models.TextField(_("moves"), help_text=_("Points, with spaces between."))
    winner = models.CharField(max_length=5, blank=True)
    stated_winner = models.CharField(
        max_length=5,
        blank=True,
        default="",
        help_text="The file's result, whatever the board says.",
    )
    black = models.CharField(_("Black"), max_length=60, blank=True)
    white = models.CharField(_("White"), max_length=60, blank=True)
    created_at = models.DateTimeField(_("created"))
    number = models.SmallIntegerField(help_text="Its place in the file that it came in.")

    class Meta:
        verbose_name = _("imported game")
        verbose_name_plural = _("imported games")

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("import-review", args=[self.id])


class Review(models.Model):
    """It grows by a position at a time, so any process can take it up where another stopped."""

    match = models.OneToOneField(
        Match, models.CASCADE, null=True, related_name="+", verbose_name=_("match")
    )
    imported = models.OneToOneField(
        ImportedGame, models.CASCADE, null=True, related_name="+", verbose_name=_("imported game")
    )
    match_ended_at = models.DateTimeField(
        null=True, help_text="A takeback can reopen a match, which then ends again."
    )
    verdicts = models.JSONField(default=list, help_text="One for each position, in order.")
    done = models.SmallIntegerField(_("positions judged"), default=0)
    total = models.SmallIntegerField(default=0, help_text="Set when it joins the queue.")

    class Meta:
        verbose_name = _("review")
        verbose_name_plural = _("reviews")
        constraints = [
            models.CheckConstraint(
                condition=Q(match=None) ^ Q(imported=None), name="review_of_one_game"
            )
        ]

    def __str__(self) -> str:
        return str(self.match_id or self.imported_id)
