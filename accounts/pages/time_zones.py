"""The reader's time zone, which static/js/time-zone.js leaves in a cookie."""

from collections.abc import Callable
from datetime import UTC, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

COOKIE = "caro_zone"

_names = cache(available_timezones)


def zone_of(request: HttpRequest) -> tzinfo:
    name = request.COOKIES.get(COOKIE)
    return ZoneInfo(name) if name in _names() else UTC


def in_readers_zone(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware. Templates, and the admin's lists, filters and forms, then use that zone."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with timezone.override(zone_of(request)):
            return get_response(request)

    return middleware
