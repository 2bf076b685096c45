from typing import Any

from asgiref.sync import async_to_sync
from django.core.exceptions import ValidationError
from django.db import DataError
from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter
from msgspec import Struct
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.membership import meeting
from accounts.refusals import Refusal
from games import listing
from games.presenting.frames import RoomState
from games.presenting.rooms import room_data
from games.presenting.story import Story, story
from games.presenting.translator import Translator, as_seen
from games.referee import commands, hints, opening
from games.referee.judging.actions import Act
from games.referee.judging.seating import NewRoom
from games.referee.judging.snapshot import RoomSnapshot
from games.rules import Text

LIST_PARAMETERS = [OpenApiParameter("cursor"), OpenApiParameter("club")]


class RoomPage(Struct):
    results: list[RoomState]
    next: str | None


class Join(Struct, forbid_unknown_fields=True):
    seat: int | None = None


class OpenChoice(Struct):
    id: str
    label: Text
    action: dict[str, Any]


class NewestFirst(CursorPagination):
    page_size = 50
    ordering = "-created_at"

    def page_of(self, rows: QuerySet[Any], request: Request) -> list[Any]:
        try:
            return self.paginate_queryset(rows, request) or []
        except (ValidationError, OverflowError, DataError):
            raise Refusal.malformed("`cursor` must come from `next`") from None


def _viewed(room_id: str, user_id: int | None) -> RoomSnapshot:
    return async_to_sync(commands.view_without_socket)(room_id, user_id)


class Rooms(Endpoint):
    @documented("list_rooms", RoomPage, parameters=LIST_PARAMETERS)
    def get(self, request: Request) -> Response:
        """Public rooms, or a club's, that are waiting or playing, newest first."""
        club_id = meeting.circle_of(self.caller_id).place(request.query_params.get("club"))
        pages = NewestFirst()
        rooms = listing.open_to(self.caller_id, listing.public_rooms(club_id))
        page = pages.page_of(rooms, request)
        snapshots = listing.snapshots_in_order(room.id for room in page)
        results = [room_data(snapshot, self.caller_id) for snapshot in snapshots]
        return Response({"results": results, "next": pages.get_next_link()})

    @documented("create_room", RoomState, body=NewRoom, status=201)
    def post(self, request: Request) -> Response:
        """Open a room and take seat 0. Bots take the last seats."""
        user = self.signed_in()
        room = async_to_sync(opening.create)(user.pk, self.body(NewRoom))
        return Response(room_data(room, user.pk), 201)


class OwnRooms(Endpoint):
    @documented("list_own_rooms", list[RoomState])
    def get(self, request: Request) -> Response:
        """The caller's unfinished rooms. First those where it is their turn, by the time left."""
        user = self.signed_in()
        return Response([room_data(room, user.pk) for room in listing.most_urgent_first(user.pk)])


class RoomDetail(Endpoint):
    @documented("get_room", RoomState)
    def get(self, request: Request, room_id: str) -> Response:
        """The room as the caller may see it. Watching needs no sign-in."""
        return Response(room_data(_viewed(room_id, self.caller_id), self.caller_id))


class RoomJoin(Endpoint):
    @documented("join_room", RoomState, body=Join)
    def post(self, request: Request, room_id: str) -> Response:
        """Take a seat. The match starts when the last one fills."""
        user = self.signed_in()
        room = async_to_sync(commands.join)(room_id, user.pk, self.body(Join).seat)
        return Response(room_data(room, user.pk))


class RoomChoices(Endpoint):
    @documented("list_choices", list[OpenChoice])
    def get(self, request: Request, room_id: str) -> Response:
        """The game's own actions that are open to the caller now."""
        room = _viewed(room_id, self.caller_id)
        seat = room.seat_of(self.caller_id)
        in_person = seat in room.people_seats and room.is_running
        if seat is None or not in_person or not room.game.may_act(room.state, seat):
            return Response([])
        choices = room.game.choices(room.state, seat)
        return Response(
            Translator.at(room).data([OpenChoice(c.id, c.label, c.action) for c in choices])
        )


class RoomStory(Endpoint):
    @documented("get_story", Story)
    def get(self, request: Request, room_id: str) -> Response:
        """The position and the latest events as sentences, as the caller may know them."""
        return Response(as_seen(story, _viewed(room_id, self.caller_id), self.caller_id))


class RoomHint(Endpoint):
    @documented("get_hint", hints.Hint)
    def post(self, request: Request, room_id: str) -> Response:
        """What the computer would play in the caller's place, in a game against the computer."""
        room, hint = async_to_sync(hints.ask)(room_id, self.signed_in().pk)
        return Response(Translator.at(room).data(hint))


class RoomActions(Endpoint):
    @documented("act", RoomState, body=Act)
    def post(self, request: Request, room_id: str) -> Response:
        """Play one of the game's actions, or resign, abort, or make or answer an offer."""
        user = self.signed_in()
        room = async_to_sync(commands.act_without_socket)(room_id, user.pk, self.body(Act))
        return Response(room_data(room, user.pk))
