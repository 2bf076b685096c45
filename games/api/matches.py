import re
from collections.abc import Callable
from typing import Any

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.capacity import limits
from accounts.refusals import Refusal
from games.presenting import replays
from games.presenting.matches import MatchRecord, match_or_404, match_record
from games.presenting.translator import Translator, as_seen
from games.referee.judging.snapshot import RoomSnapshot

FROM = [OpenApiParameter("from", int, description="The first move wanted. 0 is the start.")]


class MatchDetail(Endpoint):
    @documented("get_match", MatchRecord)
    def get(self, request: Request, match_id: str) -> Response:
        """A match and its moves, running or finished, less what the caller may not see."""
        match = match_or_404(match_id, self.caller_id)
        return Response(Translator().data(match_record(match, self.caller_id)))


class _Replay(Endpoint):
    def part(
        self, match_id: str, build: Callable[[RoomSnapshot, int | None, Translator, int], Any]
    ) -> Response:
        first = self.request.query_params.get("from", "0")
        if not re.fullmatch("[0-9]{1,9}", first):
            raise Refusal.malformed("`from` is a move's number, from 0")
        limits.spend("replays by viewer", self.caller_id or limits.address_of(self.request))
        room = replays.snapshot_of(match_or_404(match_id, self.caller_id))
        return Response(as_seen(build, room, self.caller_id, int(first)))


class MatchSteps(_Replay):
    @documented("list_steps", list[replays.ReplayStep], parameters=FROM)
    def get(self, request: Request, match_id: str) -> Response:
        """Each step of a match in sentences, as the caller may know it."""
        return self.part(match_id, replays.steps)


class MatchPositions(_Replay):
    @documented("list_positions", list[replays.ReplayPosition], parameters=FROM)
    def get(self, request: Request, match_id: str) -> Response:
        """Up to 40 positions of a match, each as the caller could see it at the time."""
        return self.part(match_id, replays.positions)
