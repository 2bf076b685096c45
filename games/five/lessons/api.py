from typing import Annotated, Literal

from django.utils.translation import gettext as _
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.refusals import Refusal
from games.five.lessons import progress
from games.five.lessons.course.judging import judge
from games.five.lessons.pages import lesson_or_404
from games.five.tactics.explaining import Step
from games.presenting.translator import Translator
from games.rules.contract import Illegal
from games.rules.text import Text

#: More than the longest chain in any lesson.
MOST_ANSWERS = 12


class LessonAttempt(Struct, forbid_unknown_fields=True):
    step: Annotated[int, Meta(ge=1)]
    answers: Annotated[list[str], Meta(min_length=1, max_length=MOST_ANSWERS)]


class LessonVerdict(Struct):
    status: Literal["right", "going", "wrong"]
    text: Text | None
    placed: tuple[str, ...]
    steps: tuple[Step, ...]
    highlight: tuple[tuple[str, str], ...]
    forbidden: str | None
    hint: str | None


class Attempt(Endpoint):
    @documented("attempt_lesson", LessonVerdict, body=LessonAttempt)
    def post(self, request: Request, lesson_id: str) -> Response:
        """Judge the last of the caller's answers to a step. The last step finishes the lesson."""
        user, sent, lesson = self.signed_in(), self.body(LessonAttempt), lesson_or_404(lesson_id)
        if sent.step > len(lesson.steps):
            raise Refusal("not_found", _("The lesson has no such step."))
        try:
            verdict = judge(lesson.steps[sent.step - 1], sent.answers)
        except Illegal as error:
            raise Refusal("illegal", error.reason) from None
        if verdict.status == "right" and sent.step == len(lesson.steps):
            progress.finish(user, lesson)
        reply = LessonVerdict(
            status=verdict.status,
            text=verdict.text,
            placed=verdict.placed,
            steps=verdict.explanation.steps,
            highlight=verdict.explanation.highlight,
            forbidden=verdict.forbidden,
            hint=verdict.hint,
        )
        return Response(Translator().data(reply))
