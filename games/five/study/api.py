import math
from typing import Annotated, Literal

from asgiref.sync import async_to_sync
from django.conf import settings
from django.utils.translation import gettext as _
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.capacity import limits
from accounts.refusals import Refusal
from games.five.engine.questions import Findings, Query
from games.five.study import access, analysis, positions, running_games
from games.five.study.likeness import Likeness
from games.five.study.models import Review
from games.five.study.positions import Judged, Position, Sketch
from games.five.study.reviews import queueing, reviewing
from games.five.study.reviews.lessons import Course, Lesson
from games.five.study.reviews.verdicts import positions_in
from games.five.study.subjects import Subject
from games.presenting.translator import Translator
from games.runtime.site_time import clock
from jobs.models import Job

ANALYSIS_SECONDS = 0.6
#: A worker is held for no longer. To think on, ask again: the engine keeps what it has found.
LONGEST_SECONDS = 1.8
ANALYSIS_LINES = 3
#: Seconds between requests for a review. Those far back in the queue need ask only seldom.
SHORTEST_PAUSE, LONGEST_PAUSE = 0.5, 4.0


class ReviewState(Struct):
    """Until it is `finished`, ask again after `ask_again_in` seconds."""

    #: `shared` while the engine works on it, for all who ask, and `waiting` until then.
    status: Literal["shared", "waiting", "finished"]
    done: int
    total: int
    #: Its place in the queue, where 1 is next. Null if it is not waiting for other reviews.
    place: int | None = None
    ask_again_in: float = 0
    #: Black's chance of winning, from the empty board to the last position.
    chances: list[float] = []
    lessons: list[Lesson] = []


def _finished(review: Review, subject: Subject) -> ReviewState:
    course = Course(subject.record, reviewing.verdicts_of(review), subject.laid_out)
    return ReviewState(
        "finished", review.done, review.done, chances=course.graph, lessons=course.lessons()
    )


def _unfinished(review: Review, job: Job) -> ReviewState:
    if job.claimed_by:
        status: Literal["shared", "waiting"] = "waiting" if reviewing.stalled.is_set() else "shared"
        return ReviewState(status, review.done, review.total, None, SHORTEST_PAUSE)
    place = queueing.place_of(job)
    pause = min(SHORTEST_PAUSE * place, LONGEST_PAUSE)
    return ReviewState("waiting", review.done, review.total, place, pause)


class ReviewEndpoint(Endpoint):
    def check_throttles(self, request: Request) -> None:
        # Apart from other requests, which a class that waits for its reviews would use up.
        limits.spend("review requests by address", limits.address_of(request))

    def review(self, request: Request, match_id: str | None, import_id: str | None) -> ReviewState:
        access.check_not_playing(request)
        review = reviewing.stored(match_id, import_id)
        if job := queueing.job_of(review):
            return _unfinished(review, job)
        # Unlike waiting, what follows replays the game and reads every running one.
        limits.spend("reviews by address", limits.address_of(request))
        subject = reviewing.subject_of(review)
        if subject is None:
            raise Refusal("stale", _("The game has just changed. Open its review again."))
        running_games.check_review(subject)
        if import_id:
            running_games.note_help(request.user.pk, Likeness(subject.record.moves).passes_through)
        review.total = positions_in(subject.record)
        if review.done == review.total:
            return _finished(review, subject)
        queueing.join(review, limits.address_of(request), async_to_sync(clock.now)())
        if job := queueing.job_of(review):
            return _unfinished(review, job)
        # It has just been finished or deleted, as the next request will find.
        return ReviewState("waiting", review.done, review.total, None, SHORTEST_PAUSE)


class MatchReview(ReviewEndpoint):
    @documented("review_match", ReviewState)
    def post(self, request: Request, match_id: str) -> Response:
        """Queue the review of a finished Caro match, and return how it stands."""
        return Response(Translator().data(self.review(request, match_id, None)))


class ImportReview(ReviewEndpoint):
    @documented("review_import", ReviewState)
    def post(self, request: Request, import_id: str) -> Response:
        """Queue the review of an imported game, and return how it stands."""
        return Response(Translator().data(self.review(request, None, import_id)))


class Positions(Endpoint):
    @documented("judge_position", Judged, body=Sketch)
    def post(self, request: Request) -> Response:
        """What the rules say of a Caro position. Nothing is stored."""
        return Response(Translator().data(positions.judge_sketch(self.body(Sketch))))


class Effort(Position, frozen=True):
    seconds: Annotated[float, Meta(ge=0.1, le=LONGEST_SECONDS)] = ANALYSIS_SECONDS
    engine: Annotated[str | None, Meta(description="One of the site's other engines.")] = None


class Analysis(Endpoint):
    @documented("analyse_position", Findings, body=Effort)
    def post(self, request: Request) -> Response:
        """The best few moves in a Caro position, each with the mover's chance of winning.

        `lines` is empty while the engine is starting up or busy. Ask again after a few seconds.
        """
        access.check_not_playing(request)
        position = self.body(Effort)
        if positions.standing_of(position).over:
            raise Refusal("illegal", _("The game is over in that position."))
        if position.engine is not None and position.engine not in settings.CARO_ENGINES:
            raise Refusal.malformed("this site has no engine with the name in `engine`")
        effort = (position.seconds, ANALYSIS_LINES, position.engine)
        query = Query(position.size, position.rule, position.moves, *effort)
        cost = math.ceil(round(position.seconds / ANALYSIS_SECONDS, 3))
        try:
            return self.reply(access.ask_engine(request, query, cost))
        except analysis.Busy:
            return self.reply(Findings(lines=(), depth=0))
