from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.models import Player

USER = settings.AUTH_USER_MODEL


class Case(models.Model):
    """A player whose games are being looked into. It accuses nobody."""

    class Reason(models.TextChoices):
        REPORTED = "reported", _("Reported")
        TOP_RATED = "top_rated", _("Top-rated")
        STAFF = "staff", _("Asked for by staff")

    user = models.OneToOneField(USER, models.CASCADE, verbose_name=_("player"))
    reason = models.CharField(_("reason"), max_length=10, choices=Reason, default=Reason.STAFF)
    #: The highest of their pools' `Comparison.excess`, for sorting. Null while it is too early.
    excess = models.FloatField(null=True, editable=False)
    #: Staff have decided. A new report opens it again.
    handled = models.BooleanField(_("handled"), default=False)
    opened_at = models.DateTimeField(_("opened"), auto_now_add=True)

    class Meta:
        verbose_name = _("fair-play case")
        verbose_name_plural = _("fair-play cases")

    def __str__(self) -> str:
        return str(self.user)


class Measurement(models.Model):
    """How one person played in one match. The fields are those of `figures.Figures`."""

    seat = models.OneToOneField(Player, models.CASCADE, related_name="measurement")
    user = models.ForeignKey(USER, models.CASCADE, related_name="+")
    pool = models.CharField(max_length=61)
    rating = models.IntegerField()
    positions = models.IntegerField()
    agreed = models.IntegerField()
    hard = models.IntegerField()
    hard_agreed = models.IntegerField()
    chance_lost = models.FloatField()
    time_spread = models.FloatField(null=True)

    def __str__(self) -> str:
        return f"Measurement of seat {self.seat_id}"
