"""What the puzzles' pages share: the reader's choice, and the panels beside the board."""

from datetime import date, timedelta
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.capacity.prepared import prepared
from games.five.puzzles import choosing, dares, ratings, rush
from games.five.puzzles.api import shapes
from games.five.puzzles.api.shapes import Choice
from games.five.puzzles.mistakes import schedule
from games.five.puzzles.models import Dare, Try
from games.five.puzzles.problems.puzzle import Puzzle
from games.five.study.forms import rule_choices
from games.presenting.translator import Translator
from games.rules.caro import wording
from games.rules.caro.winning import Rule

RULE_COOKIE, RULE_KEPT = "caro_puzzle_rule", timedelta(days=365)
KINDS = {
    "": _("Any kind"),
    "fours": _("Win by fours"),
    "threes": _("Win by threes"),
    "defend": _("Find the defence"),
}


def readers_rule(request: HttpRequest) -> Rule:
    last = request.COOKIES.get(RULE_COOKIE)
    return last if last in choosing.RULES else choosing.usual_rule()


def choice_of(request: HttpRequest) -> Choice:
    return shapes.choice_in(request.GET, rule=readers_rule(request))


def remembering(request: HttpRequest, choice: Choice, response: HttpResponse) -> HttpResponse:
    if request.GET.get("rule"):
        secure = request.is_secure()
        response.set_cookie(RULE_COOKIE, choice.rule, RULE_KEPT, secure=secure, samesite="Lax")
    return response


def recent_days(user_id: int | None, rule: Rule, count: int) -> list[tuple[date, Puzzle, bool]]:
    """From today backwards, with whether each day's puzzle is solved."""
    days = [timezone.localdate() - timedelta(days=back) for back in range(count)]
    puzzles = {day: choosing.daily(rule, day) for day in days}
    done = solved_among(user_id, [puzzle.id for puzzle in puzzles.values()])
    return [(day, puzzle, puzzle.id in done) for day, puzzle in puzzles.items()]


@prepared
def _solved(*, user_id: int, puzzle_ids: list[str]) -> QuerySet[Try, str]:
    solved = Try.objects.filter(user=user_id, puzzle__in=puzzle_ids, solved_at__isnull=False)
    return solved.values_list("puzzle", flat=True)


def solved_among(user_id: int | None, puzzle_ids: list[str]) -> set[str]:
    return set(_solved(user_id=user_id, puzzle_ids=puzzle_ids)) if user_id else set()


def side_panels(request: HttpRequest, choice: Choice) -> dict[str, Any]:
    user_id = request.user.pk
    last_rush = rush.latest(user_id)
    dare = Dare.objects.filter(user=user_id).order_by("created_at").last() if user_id else None
    return {
        "choice": choice,
        "rules": rule_choices(),
        "kinds": KINDS,
        "history": ratings.history(user_id),
        "best_rush": last_rush and last_rush.best,
        "missed": schedule.due(user_id, timezone.now()).count(),
        "days_solved": sum(solved for *_day, solved in recent_days(user_id, choice.rule, 7)),
        "last_dare": dare,
        "last_dare_solved": dare and dares.solvers(dare).count(),
    }


def about(puzzle: Puzzle) -> dict[str, Any]:
    say = Translator().say
    return {
        "puzzle": Translator().data(shapes.state_of(puzzle)),
        "side": "x" if puzzle.solver == "black" else "o",
        "rule_name": say(wording.RULE_NAMES[puzzle.rule]),
        "statement": say(wording.STATEMENTS[puzzle.rule]),
    }


def _first_try_is_over(user_id: int | None, puzzle: Puzzle) -> bool:
    over = Try.objects.filter(user=user_id, puzzle=puzzle.id).exclude(first=Try.First.OPEN)
    return user_id is not None and over.exists()


def puzzle_page(
    request: HttpRequest, puzzle: Puzzle, occasion: str, template: str = "puzzle", **more: Any
) -> HttpResponse:
    choice = choice_of(request)
    query = {"rule": puzzle.rule} | ({"kind": choice.kind} if choice.kind else {})
    own = choosing.is_own(puzzle)
    context = {
        "occasion": occasion,
        "own": own,
        "decided": _first_try_is_over(request.user.pk, puzzle),
        "next_url": reverse("puzzles:missed") if own else reverse("puzzles:rated", query=query),
    }
    context |= side_panels(request, choice) | about(puzzle) | more
    return remembering(request, choice, render(request, f"puzzles/{template}.html", context))
