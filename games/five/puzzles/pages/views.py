from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.five.puzzles import choosing, rush
from games.five.puzzles.api.rushing import rush_state
from games.five.puzzles.api.solving import of_the_day
from games.five.puzzles.mistakes import schedule
from games.five.puzzles.models import MissedWin
from games.five.puzzles.pages import context
from games.five.study.forms import rule_choices
from games.presenting.translator import Translator

DAYS_LISTED = 14


@require_safe
@never_cache
def daily(request: HttpRequest) -> HttpResponse:
    choice = context.choice_of(request)
    occasion = choice.day.isoformat() if choice.day else _("Today’s puzzle")
    return context.puzzle_page(request, of_the_day(choice), occasion, today=not choice.day)


@require_safe
@never_cache
def rated(request: HttpRequest) -> HttpResponse:
    """Leads to the puzzle's own address, so that a reload keeps it."""
    choice = context.choice_of(request)
    puzzle = choosing.at_level_of(request.user.pk, choice.rule, choice.kind)
    address = reverse(
        "puzzles:puzzle", args=[puzzle.id], query={"kind": choice.kind} if choice.kind else {}
    )
    return context.remembering(request, choice, redirect(address))


@require_safe
@never_cache
def one(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    puzzle = choosing.find(puzzle_id, request.user.pk)
    if choosing.is_own(puzzle):
        source = MissedWin.objects.filter(id=puzzle.id).first()
        return context.puzzle_page(request, puzzle, _("From your games"), source=source)
    return context.puzzle_page(request, puzzle, _("Rated puzzle"))


@require_safe
@never_cache
def missed(request: HttpRequest) -> HttpResponse:
    if due := schedule.due(request.user.pk, timezone.now()).first():
        return redirect("puzzles:puzzle", due.id)
    return render(
        request, "puzzles/missed.html", {"next": schedule.waiting(request.user.pk).first()}
    )


@require_safe
@never_cache
def days(request: HttpRequest) -> HttpResponse:
    choice = context.choice_of(request)
    listed = context.recent_days(request.user.pk, choice.rule, DAYS_LISTED)
    shown = {"choice": choice, "rules": rule_choices(), "days": listed}
    return context.remembering(request, choice, render(request, "puzzles/days.html", shown))


@require_safe
@never_cache
def rush_page(request: HttpRequest) -> HttpResponse:
    shown = {
        "choice": context.choice_of(request),
        "rules": rule_choices(),
        "rush": Translator().data(rush_state(rush.latest(request.user.pk))),
        "most_misses": rush.MOST_MISSES,
    }
    return render(request, "puzzles/rush.html", shown)
