"""Dates and times for pages. The browser corrects them if its zone was not yet known."""

from datetime import UTC, datetime

from django import template
from django.utils import timezone
from django.utils.html import format_html

register = template.Library()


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
