"""Dates and times for pages. The browser corrects them if its zone was not yet known."""

import math
from datetime import UTC, datetime
from typing import Any

from django import template
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.timesince import timesince
from django.utils.translation import ngettext_lazy

register = template.Library()

#: Django's own are not translated into Vietnamese.
_UNITS: dict[str, Any] = {
    "year": ngettext_lazy("%(num)d year", "%(num)d years", "num"),
    "month": ngettext_lazy("%(num)d month", "%(num)d months", "num"),
    "week": ngettext_lazy("%(num)d week", "%(num)d weeks", "num"),
    "day": ngettext_lazy("%(num)d day", "%(num)d days", "num"),
    "hour": ngettext_lazy("%(num)d hour", "%(num)d hours", "num"),
    "minute": ngettext_lazy("%(num)d minute", "%(num)d minutes", "num"),
}


def _element(moment: datetime, shows: str, text: str) -> str:
    instant = moment.astimezone(UTC).isoformat(timespec="milliseconds")
    return format_html('<time datetime="{}" data-shows="{}">{}</time>', instant, shows, text)


@register.filter
def day(moment: datetime) -> str:
    return _element(moment, "day", timezone.localdate(moment).isoformat())


@register.filter
def time_of_day(moment: datetime) -> str:
    return _element(moment, "time", timezone.localtime(moment).time().isoformat("milliseconds"))


@register.filter
def day_and_minute(moment: datetime) -> str:
    return _element(moment, "minute", timezone.localtime(moment).strftime("%Y-%m-%d %H:%M"))


@register.filter
def weekday(moment: datetime) -> str:
    return _element(moment, "weekday", date_format(timezone.localtime(moment), "D"))


@register.filter
def day_of_month(moment: datetime) -> str:
    return _element(moment, "date", str(timezone.localtime(moment).day))


@register.filter
def roughly_since(moment: datetime) -> str:
    return timesince(moment, time_strings=_UNITS, depth=1)


@register.filter
def whole_units(seconds: float) -> str:
    """Rounded down, but three days do not read as two the moment that they begin."""
    minutes = math.ceil(seconds / 60)
    for unit, length in (("day", 24 * 60), ("hour", 60)):
        if minutes >= length:
            return str(_UNITS[unit] % {"num": minutes // length})
    return str(_UNITS["minute"] % {"num": minutes})
