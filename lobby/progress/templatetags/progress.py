"""The ladder, the streak and the weekly table, for any page to place."""

from datetime import date
from typing import Any

from django import template
from django.template import Context
from django.utils.translation import gettext as _

from accounts.models import User
from games.presenting.levels import usual_level
from games.rules.contract import AnyGame
from lobby.progress import weekly
from lobby.progress.ladder import next_rung, rungs_of
from lobby.progress.reader import readers_id, readers_rungs, readers_streak
from lobby.progress.streaks import Streak

register = template.Library()

PANEL_ROWS, WHOLE_ROWS = 5, 100


@register.inclusion_tag("progress/ladder.html", takes_context=True)
def ladder(context: Context, game: AnyGame) -> dict[str, Any]:
    rungs = readers_rungs(context["request"], game)
    following = next_rung(rungs)
    shown = following or (rungs[-1] if rungs else None)
    return {"game": game, "rungs": rungs, "next": following, "shown": shown}


@register.inclusion_tag("progress/ticks.html")
def ticks(game: AnyGame, player: User) -> dict[str, Any]:
    rungs = rungs_of(game, player.pk)
    return {"game": game, "rungs": rungs, "beaten": sum(rung.beaten for rung in rungs)}


@register.simple_tag(takes_context=True)
def next_level(context: Context, game: AnyGame) -> str:
    following = next_rung(readers_rungs(context["request"], game))
    return following.level if following else usual_level(game)


@register.inclusion_tag("progress/streak.html", takes_context=True)
def streak(context: Context) -> dict[str, Any]:
    return {"streak": readers_streak(context["request"])}


@register.filter
def named_days(streak: Streak) -> list[tuple[date, str]]:
    return list(zip(streak.week, _("Mo Tu We Th Fr Sa Su").split(), strict=True))


@register.inclusion_tag("progress/streak_chip.html", takes_context=True)
def streak_chip(context: Context) -> dict[str, Any]:
    return {"streak": readers_streak(context["request"])}


@register.simple_tag(takes_context=True)
def streak_badge(context: Context) -> str:
    own = readers_streak(context["request"])
    return "" if own.is_today_filled else _("Earns day %(number)s") % {"number": own.length + 1}


@register.inclusion_tag("progress/weekly.html", takes_context=True)
def weekly_table(context: Context, whole: bool = False) -> dict[str, Any]:
    reader_id, today = readers_id(context["request"]), readers_streak(context["request"]).today
    rows = weekly.table(today, WHOLE_ROWS if whole else PANEL_ROWS, reader_id)
    return {"rows": rows, "reader_id": reader_id, "whole": whole}
