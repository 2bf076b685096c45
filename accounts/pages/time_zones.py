"""The reader's time zone, which static/js/time-zone.js leaves in a cookie."""

from collections.abc import Callable
from datetime import UTC, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from site_settings.current import site

COOKIE = "caro_zone"

_names = cache(available_timezones)


def site_zone() -> tzinfo:
    name = site().time_zone
    return ZoneInfo(name) if name != "UTC" and name in _names() else UTC


def zone_named(name: str) -> tzinfo:
    return ZoneInfo(name) if name and name in _names() else site_zone()


def zone_name_of(request: HttpRequest) -> str:
    """Blank if the browser has named none that is known."""
    name = request.COOKIES.get(COOKIE, "")
    return name if name and name in _names() else ""


def zone_of(request: HttpRequest) -> tzinfo:
    return zone_named(zone_name_of(request))


def in_readers_zone(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware. Templates, and the admin's lists, filters and forms, then use that zone."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with timezone.override(zone_of(request)):
            return get_response(request)

    return middleware
