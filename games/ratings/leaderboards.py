"""Who is listed on a pool's leaderboard."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Rating

ACTIVE_DAYS = 30


def ranked(pool: str) -> QuerySet[Rating]:
    """The settled ratings of players who have played in the pool lately, the highest first."""
    return Rating.objects.filter(
        # The first condition is that of the index `rating_ladder`.
        Q(rated_matches__gt=0) & Q(rated_matches__gte=Rating.SETTLED_AFTER),
        game=pool,
        last_rated_at__gte=timezone.now() - timedelta(days=ACTIVE_DAYS),
        user__is_active=True,
        user__is_bot=False,
        user__rated_closed=False,
    ).order_by("-value", "pk")


def of_bots(pool: str) -> QuerySet[Rating]:
    """Bots are few, so each is listed from its first rated match."""
    rated = Rating.objects.filter(game=pool, rated_matches__gt=0, user__rated_closed=False)
    bots = rated.filter(user__is_bot=True, user__is_active=True)
    return bots.select_related("user").order_by("-value", "pk")


def place_of(rating: Rating) -> int | None:
    """From 1. None if it is not listed."""
    listed = ranked(rating.game)
    if not listed.filter(pk=rating.pk).exists():
        return None
    ahead = Q(value__gt=rating.value) | Q(value=rating.value, pk__lt=rating.pk)
    return listed.filter(ahead).count() + 1
