"""Which lessons a person has finished, and which comes next."""

from collections.abc import Collection
from typing import Any

from django.db import transaction

from accounts.models import User
from games.five.lessons.course.catalogue import LESSONS
from games.five.lessons.course.lesson import Lesson
from games.five.lessons.models import FinishedLesson
from games.signals import lesson_finished


def finished_by(user_id: int | None) -> set[str]:
    if user_id is None:
        return set()
    stored = FinishedLesson.objects.filter(user=user_id).values_list("lesson", flat=True)
    return set(stored) & LESSONS.keys()


def next_lesson(finished: Collection[str], after: Lesson | None = None) -> Lesson | None:
    """The first that is still to do, going round from `after`."""
    lessons = list(LESSONS.values())
    if after:
        place = lessons.index(after)
        lessons = lessons[place + 1 :] + lessons[:place]
    return next((lesson for lesson in lessons if lesson.id not in finished), None)


@transaction.atomic
def finish(user: User, lesson: Lesson) -> None:
    FinishedLesson.objects.get_or_create(user=user, lesson=lesson.id)
    lesson_finished.send(None, user=user, lesson=lesson.id)


def finished_lessons(user: User) -> list[Any]:
    """For the download of their data."""
    return list(FinishedLesson.objects.filter(user=user).order_by("at").values("lesson", "at"))
