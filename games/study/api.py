from functools import partial
from typing import Literal

from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import Endpoint
from accounts.openapi import documented
from accounts.refusals import Refusal
from games.engine.questions import Findings, Query
from games.presenting.reader import Reader
from games.referee import bot_pool
from games.study import access, positions, reviewing, running_games, subjects
from games.study.lessons import Course, Lesson
from games.study.positions import Judged, Position, Sketch
from games.study.verdicts import positions_in

ANALYSIS_SECONDS = 0.6
ANALYSIS_LINES = 3


class ReviewState(Struct):
    """Until it is `finished`, ask again: at once if `working`, and otherwise after a second."""

    #: `shared` while another request works on it, and `waiting` while the engine has no time.
    status: Literal["working", "shared", "waiting", "finished"]
    done: int
    total: int
    #: Black's chance of winning, from the empty board to the last position.
    chances: list[float] = []
    lessons: list[Lesson] = []


class ReviewEndpoint(Endpoint):
    def review(self, request: Request, **key: str) -> Response:
        access.check_not_playing(request)
        review = reviewing.stored(subjects.find_finished(**key))
        # Read again: from here on, a change of an import's rule deletes the review in hand.
        subject = subjects.find(**key)
        running_games.check_review(subject)
        total = positions_in(subject.record)
        state = ReviewState("finished", total, total)
        try:
            if review.done < total:
                own = reviewing.advance(review, subject, partial(access.spend_analysis, request))
                state.status = "working" if own else "shared"
        except bot_pool.Busy:
            state.status = "waiting"
        state.done = review.done
        if review.done == total:
            course = Course(subject.record, reviewing.verdicts_of(review), subject.laid_out)
            state.status, state.lessons = "finished", course.lessons()
            state.chances = [round(course.chance_of(0, n), 3) for n in range(len(course.chances))]
        return Response(Reader().data(state))


class MatchReview(ReviewEndpoint):
    @documented("review_match", ReviewState)
    def post(self, request: Request, match_id: str) -> Response:
        """Work for a second on the review of a finished Caro match, and return how it stands."""
        return self.review(request, match_id=match_id)


class ImportReview(ReviewEndpoint):
    @documented("review_import", ReviewState)
    def post(self, request: Request, import_id: str) -> Response:
        """Work for a second on the review of an imported game, and return how it stands."""
        return self.review(request, import_id=import_id)


class Positions(Endpoint):
    @documented("judge_position", Judged, body=Sketch)
    def post(self, request: Request) -> Response:
        """What the rules say of a Caro position. Nothing is stored."""
        return Response(Reader().data(positions.judge(positions.from_sketch(self.body(Sketch)))))


class Analysis(Endpoint):
    @documented("analyse_position", Findings, body=Position)
    def post(self, request: Request) -> Response:
        """The best few moves in a Caro position, each with the mover's chance of winning.

        `lines` is empty while the engine is starting up or busy. Ask again after a few seconds.
        """
        access.check_not_playing(request)
        position = self.body(Position)
        if positions.standing_of(position).over:
            raise Refusal("illegal", _("The game is over in that position."))
        access.spend_analysis(request)
        running_games.check_position(position.moves)
        query = Query(
            position.size, position.rule, position.moves, ANALYSIS_SECONDS, ANALYSIS_LINES
        )
        try:
            return self.reply(access.ask_engine(query))
        except bot_pool.Busy:
            return self.reply(Findings(lines=(), depth=0))
