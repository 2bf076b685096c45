"""A user's own notifications, and noting which they have seen."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from lobby.notifications import bell
from lobby.notifications.models import Notification

MAX_LISTED = 50
KEPT_FOR = timedelta(days=90)


def newest_first(user_id: int) -> QuerySet[Notification]:
    return Notification.objects.filter(user=user_id).select_related("sender").order_by("-pk")


def mark_seen(user_id: int, up_to: int, url: str | None = None) -> None:
    """`up_to` is the newest id that the reader was shown, since another may have come meanwhile."""
    unseen = Notification.objects.filter(user=user_id, seen=False, pk__lte=up_to)
    if (unseen if url is None else unseen.filter(url=url)).update(seen=True):
        bell.changed([user_id])


def forget_old() -> None:
    Notification.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
