"""Pieces for other apps' pages."""

from typing import Any

from django import template
from django.utils import timezone

from accounts.models import User
from games.five.puzzles import choosing, ratings, rush
from games.five.puzzles.models import Try
from games.five.puzzles.pages import context as shared

register = template.Library()


@register.inclusion_tag("puzzles/daily.html", takes_context=True)
def daily_puzzle(context: template.Context, badge: str = "") -> dict[str, Any]:
    """A panel in which the day's puzzle is played. `badge` shows until it is solved."""
    request = context["request"]
    puzzle = choosing.daily(shared.readers_rule(request), timezone.localdate())
    solved = bool(shared.solved_among(request.user.pk, [puzzle.id]))
    return shared.about(puzzle) | {"solved": solved, "badge": badge}


@register.inclusion_tag("puzzles/standing.html")
def puzzle_standing(player: User) -> dict[str, Any]:
    solved = Try.objects.filter(user=player, solved_at__isnull=False, answer_shown=False).count()
    last_rush = rush.latest(player.pk) if solved else None
    return {
        "rating": ratings.of_solver(player.pk),
        "solved": solved,
        "best_rush": last_rush and last_rush.best,
    }
