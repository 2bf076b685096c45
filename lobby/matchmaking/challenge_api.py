"""Challenges over HTTP. The lobby socket does the same with frames."""

from asgiref.sync import async_to_sync
from django.conf import settings
from django.utils.translation import get_language
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from games.presenting.translator import Translator
from games.runtime.site_time import clock
from lobby.inbox.contents import Invitation, inboxes_of, invitation
from lobby.matchmaking import answering, challenges
from lobby.matchmaking.challenges import NewChallenge

_HIGHEST_ID = 2**62


class ChallengeAnswer(Struct, forbid_unknown_fields=True):
    accept: bool


class Answered(Struct):
    room: str | None


class Challenges(Endpoint):
    @documented("list_challenges", list[Invitation])
    def get(self, request: Request) -> Response:
        """The open challenges from the caller and to the caller, oldest first."""
        user = self.signed_in()
        inbox = inboxes_of([user.pk], clock.peek()).get(user.pk)
        return Response(Translator().data(inbox.challenges if inbox else []))

    @documented("create_challenge", Invitation, body=NewChallenge, status=201)
    def post(self, request: Request) -> Response:
        """Challenge a friend. With an hour or more for each move, they need not be online."""
        user, language = self.signed_in(), get_language() or settings.LANGUAGE_CODE
        terms = self.body(NewChallenge)
        made = async_to_sync(challenges.send)(user.pk, terms, language, by_http=True)
        return Response(Translator().data(invitation(made, incoming=False)), 201)


class ChallengeAnswers(Endpoint):
    @documented("answer_challenge", Answered, body=ChallengeAnswer)
    def post(self, request: Request, challenge_id: int) -> Response:
        """Accept or decline a challenge. Its sender withdraws it by declining."""
        user, accept = self.signed_in(), self.body(ChallengeAnswer).accept
        number = min(challenge_id, _HIGHEST_ID)
        room = async_to_sync(answering.answer)(user.pk, number, accept=accept)
        return self.reply(Answered(room.id if room else None))
