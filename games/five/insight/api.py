from asgiref.sync import async_to_sync
from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.refusals import Refusal
from games.five.insight import threats
from games.five.insight.answers import Question, WhyNot
from games.five.study import access, analysis, positions, running_games
from games.five.study.positions import Position
from games.presenting.translator import Translator
from games.rules.caro.model import Point

#: More than the engine and the exact searches take together.
ANSWER_SECONDS = 3


class Doubt(Position, frozen=True, kw_only=True):
    at: Point


class Threats(Struct):
    threats: list[threats.Threat]


class WhyNotHere(Endpoint):
    @documented("why_not", WhyNot, body=Doubt)
    def post(self, request: Request) -> Response:
        """The best answer to a move in a Caro position, with a sentence for each stone."""
        access.check_not_playing(request)
        doubt = self.body(Doubt)
        played = (*doubt.moves, doubt.at)
        positions.standing_of(replace(doubt, moves=played))
        question = Question(doubt.size, doubt.rule, doubt.moves, doubt.at)
        with access.helping(request, doubt.moves, access.ANALYSES, cost=2):
            # The answer is advice on the position after the move too.
            running_games.check_position(played)
            try:
                told = async_to_sync(analysis.ask)(
                    "games.five.insight.answering:answer", question, ANSWER_SECONDS
                )
            except analysis.Busy:
                raise Refusal("unavailable", _("The engine is starting up or busy.")) from None
        return Response(Translator().data(told))


class StandingThreats(Endpoint):
    @documented("list_threats", Threats, body=Position)
    def post(self, request: Request) -> Response:
        """Where each side could make five, an unstoppable four, or two threats at once."""
        access.check_not_playing(request)
        position = self.body(Position)
        is_over = positions.standing_of(position).over
        with access.helping(request, position.moves, access.LOOK_UPS):
            found = (
                [] if is_over else threats.standing(position.rule, position.size, position.moves)
            )
        return Response(Translator().data(Threats(found)))
