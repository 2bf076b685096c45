"""When a missed win comes back."""

from datetime import datetime, time, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.five.puzzles.models import MissedWin

#: By how many times in a row it has been solved unaided. Once more than these, it is learnt.
DAYS_UNTIL_NEXT = (1, 3, 7, 21)


def waiting(user_id: int | None) -> QuerySet[MissedWin]:
    """Those that are not yet learnt, the earliest due first."""
    if user_id is None:
        return MissedWin.objects.none()
    unlearnt = MissedWin.objects.filter(user=user_id, due_at__isnull=False)
    return unlearnt.order_by("due_at", "created_at")


def due(user_id: int | None, now: datetime) -> QuerySet[MissedWin]:
    return waiting(user_id).filter(due_at__lte=now)


def move_on(missed_id: str, seen: bool, now: datetime) -> None:
    """Only the first outcome after it falls due counts. It comes back at the reader's midnight."""
    row = MissedWin.objects.filter(id=missed_id, due_at__lte=now)
    if (missed := row.first()) is None:
        return
    times, due_at = missed.times_seen + 1 if seen else 0, None
    if times < len(DAYS_UNTIL_NEXT):
        day = timezone.localdate(now) + timedelta(days=DAYS_UNTIL_NEXT[times])
        due_at = datetime.combine(day, time(), timezone.get_current_timezone())
    row.update(times_seen=times, due_at=due_at)
