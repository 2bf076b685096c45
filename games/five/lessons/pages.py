from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.five.lessons import progress
from games.five.lessons.course.catalogue import CHAPTERS, LESSONS
from games.five.lessons.course.goals import SIZE, PickSide
from games.five.lessons.course.lesson import Lesson, Step
from games.pages.views import game_or_404
from games.presenting.translator import Translator
from games.rules.caro import wording


def lesson_or_404(lesson_id: str) -> Lesson:
    if lesson_id not in LESSONS:
        raise Http404
    return LESSONS[lesson_id]


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    finished = progress.finished_by(request.user.pk)
    context = {
        "chapters": CHAPTERS,
        "game": game_or_404("caro"),
        "total": len(LESSONS),
        "finished": finished,
        "next": progress.next_lesson(finished),
    }
    return render(request, "lessons/index.html", context)


def _step_data(step: Step) -> dict[str, Any]:
    return {
        "rule": wording.RULE_NAMES[step.rule],
        "moves": step.moves,
        "look": [step.look.split()] if step.look else [],
        "teach": step.teach,
        "task": step.task,
        "picks_side": isinstance(step.goal, PickSide),
        "answers": step.answers.split(),
        "tip": step.tip,
        "praise": step.praise,
    }


@require_safe
@never_cache
def one(request: HttpRequest, lesson_id: str) -> HttpResponse:
    lesson, finished = lesson_or_404(lesson_id), progress.finished_by(request.user.pk)
    data = {"id": lesson.id, "size": SIZE, "steps": [_step_data(step) for step in lesson.steps]}
    context = {
        "lesson": lesson,
        "lessons": LESSONS.values(),
        "finished": finished,
        "next": progress.next_lesson(finished, after=lesson),
        "game": game_or_404("caro"),
        "colours": wording.COLOURS,
        "data": Translator().data(data),
    }
    return render(request, "lessons/lesson.html", context)
