from django.http import Http404
from django.shortcuts import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import Endpoint
from accounts.openapi import documented
from games.models import Match
from games.models.rooms import ID_PATTERN
from games.presenting.matches import MatchRecord, match_record
from games.presenting.reader import Reader
from games.rules.registry import all_games


class MatchDetail(Endpoint):
    @documented("get_match", MatchRecord)
    def get(self, request: Request, match_id: str) -> Response:
        """A match and its moves, running or finished, less what the caller may not see."""
        if not ID_PATTERN.fullmatch(match_id):
            raise Http404
        matches = Match.objects.filter(room__game__in=all_games()).select_related("room")
        match = get_object_or_404(matches, id=match_id)
        return Response(Reader().data(match_record(match, self.caller_id)))
