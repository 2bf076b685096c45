"""The figures on the admin's first page."""

from datetime import timedelta
from typing import Any

from django import template
from django.db.models import Count, Q
from django.utils import timezone

from games.models import Match, Room, Status
from lobby.models import Report
from lobby.profiles import online

register = template.Library()

DAYS = 14


@register.simple_tag
def site_figures() -> dict[str, Any]:
    today = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
    days = {f"day{n}": today - timedelta(n) for n in range(DAYS)}
    counts = Match.objects.filter(started_at__gte=min(days.values())).aggregate(
        **{
            key: Count("started_at", Q(started_at__gte=day, started_at__lt=day + timedelta(1)))
            for key, day in days.items()
        }
    )
    return {
        "online": online.count(),
        "live": Room.objects.filter(status=Status.PLAYING, correspondence=False).count(),
        "reports": Report.objects.filter(handled=False).count(),
        "days": [(day, counts[key]) for key, day in days.items()],
        "busiest": max(1, *counts.values()),
    }
