"""Who has the site open, on any process."""

from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.capacity.prepared import prepared
from accounts.friends import lock_users
from accounts.membership import meeting
from accounts.models import User
from games.runtime import processes
from games.runtime.processes import PROCESS_ID
from lobby.models import Online, Seek

#: With more online than this, a new name can hardly have a first word of its own.
_NAMES_HEARD = 150
_FRESH_SEEK = 5000


@prepared
def _seekers(*, user_ids: Collection[int]) -> QuerySet[Seek, int]:
    return Seek.objects.filter(user__in=user_ids).values_list("user", flat=True)


def _resume_searches(user_ids: Collection[int], now: int) -> None:
    returning = Seek.objects.filter(user__in=user_ids, user__online=None)
    # A search that outlived its process must not resume unasked.
    orphaned = Q(left_at=None, since__lt=now - _FRESH_SEEK)
    returning.filter(orphaned | Q(left_at__lt=now - Seek.KEPT_AWAY)).delete()
    returning.update(left_at=None)


def _leave_searches(user_ids: Collection[int], now: int) -> None:
    left = Seek.objects.filter(user__in=user_ids, user__online=None)
    left.filter(background=False).delete()
    left.filter(left_at=None).update(left_at=now)


@transaction.atomic
def record(here: Collection[int], gone: Collection[int], now: int) -> None:
    """Moves wait for this, and few people are searching, so that is asked first."""
    existing = lock_users(here)
    processes.register(now)
    if seekers := _seekers(user_ids=here):
        _resume_searches(seekers, now)
    rows = [Online(user_id=user_id, process_id=PROCESS_ID) for user_id in existing]
    Online.objects.bulk_create(rows, ignore_conflicts=True)
    Online.objects.filter(user__in=gone, process=PROCESS_ID).delete()
    if seekers := _seekers(user_ids=gone):
        _leave_searches(seekers, now)


def count_here() -> int:
    return Online.objects.filter(process=PROCESS_ID).count()


def recorded_here() -> set[int]:
    return set(Online.objects.filter(process=PROCESS_ID).values_list("user", flat=True))


def among(user_ids: Collection[int]) -> set[int]:
    return set(Online.objects.filter(user__in=user_ids).values_list("user", flat=True))


def first_by_name(most: int, asker_id: int, but: Collection[int]) -> list[int]:
    people = User.objects.filter(meeting.met_by(asker_id), pk__in=Online.objects.values("user"))
    people = people.exclude(pk__in=but)
    return list(people.order_by("search_key").values_list("pk", flat=True)[:most])


def count() -> int:
    return Online.objects.values("user").distinct().count()


@prepared
def _names(first: int, most: int) -> QuerySet[Online, str]:
    return Online.objects.values_list("user__username", flat=True)[first : first + most]


def some_names(**signal: Any) -> list[str]:
    return [] if _names(_NAMES_HEARD, 1) else _names(0, _NAMES_HEARD)
