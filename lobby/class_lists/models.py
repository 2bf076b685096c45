from django.conf import settings
from django.db import models

from accounts import names


class MadePlayer(models.Model):
    """A guest whom someone else made, with their card. The row goes when they sign up."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    maker = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    #: What they were made for, such as `tournament:ID`. Those in charge of it keep them too.
    group = models.CharField(max_length=64, db_index=True)
    #: As on the list. Their username has a number after it if this was taken.
    name = models.CharField(max_length=names.MAX_LENGTH)

    #: Counts their cards, of which only the latest works.
    card = models.IntegerField(default=1)
    #: With the site's secret key this gives the card's code, so that it can be printed again.
    card_seed = models.CharField(max_length=32)
    card_digest = models.CharField(max_length=64, unique=True)
    card_used_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Made player {self.pk}"
