"""/api/v1/clubs/"""

from typing import Any, Literal

from django.utils.cache import add_never_cache_headers
from drf_spectacular.utils import OpenApiParameter
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import typed_codes
from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.capacity import limits
from accounts.membership import meeting
from accounts.membership.models import Club, Member
from games.api.rooms import NewestFirst
from lobby.class_lists import cards, players
from lobby.clubs import finding, founding, joining
from lobby.clubs.teaching import pupils
from lobby.matchmaking.challenges import RowId


class ClubSummary(Struct):
    id: str
    url: str
    name: str
    about: str
    entry: str
    size: int


class ClubMember(Struct):
    user: int
    name: str
    role: str


class ClubState(ClubSummary):
    speech: str
    #: The caller's role, or `asking`, or null.
    you: str | None
    #: For members. A leader also gets those whose role is `asking`.
    members: list[ClubMember] | None
    #: For leaders of a club that is joined by code.
    code: str | None


class ClubPage(Struct):
    results: list[ClubSummary]
    next: str | None
    #: The caller's clubs, whether or not they are listed.
    own: list[ClubSummary]


class NoFields(Struct, forbid_unknown_fields=True):
    pass


class ClubCode(NoFields):
    code: str


class AboutMember(NoFields):
    user: RowId
    do: Literal["accept", "decline", "remove", "promote", "demote"]


class NewPupils(NoFields):
    names: list[str]


def _summary(club: Any) -> ClubSummary:
    url = club.get_absolute_url()
    return ClubSummary(club.pk, url, club.name, club.about, club.entry, club.size)


def _state(club: Club, user_id: int | None) -> ClubState:
    role, members = finding.role_in(club, user_id), None
    is_leader = role == Member.Role.LEADER
    if role:
        rows = club.members.order_by("pk").values_list("user", "user__username", "role")
        members = [ClubMember(*row) for row in rows]
        asking = club.requests.order_by("pk").values_list("user", "user__username")
        members += [ClubMember(*row, "asking") for row in (asking if is_leader else ())]
    elif club.requests.filter(user=user_id or 0).exists():
        role = "asking"
    code = club.code if is_leader and club.entry == Club.Entry.CODE else None
    about = (club.pk, club.get_absolute_url(), club.name, club.about, club.entry)
    return ClubState(*about, club.members.count(), club.speech, role, members, code)


class ClubEndpoint(Endpoint):
    def state(self, club_id: str, status: int = 200) -> Response:
        return self.reply(_state(finding.find(club_id, self.caller_id), self.caller_id), status)


class Clubs(ClubEndpoint):
    @documented("list_clubs", ClubPage, parameters=[OpenApiParameter("cursor")])
    def get(self, request: Request) -> Response:
        """The clubs that anyone can join or ask to join, newest first, and the caller's own."""
        pages, own = NewestFirst(), finding.with_sizes(meeting.clubs_of(self.caller_id))
        listed = Club.objects.none() if meeting.class_of(self.caller) else finding.listed()
        page = [_summary(club) for club in pages.page_of(finding.with_sizes(listed), request)]
        return self.reply(ClubPage(page, pages.get_next_link(), [_summary(club) for club in own]))

    @documented("found_club", ClubState, body=founding.ClubTerms, status=201)
    def post(self, request: Request) -> Response:
        """The caller, who must have an account, leads it."""
        return self.state(founding.found(self.signed_in(), self.body(founding.ClubTerms)).pk, 201)


class OneClub(ClubEndpoint):
    @documented("get_club", ClubState)
    def get(self, request: Request, club_id: str) -> Response:
        """Only members see who is in it."""
        return self.state(club_id)


class JoinByCode(ClubEndpoint):
    @documented("join_club_by_code", ClubState, body=ClubCode)
    def post(self, request: Request) -> Response:
        """Join the club that has this code, or ask to."""
        user, code = self.signed_in(), self.body(ClubCode).code
        club = finding.by_code(code, limits.address_of(request))
        joining.join(club.pk, user, typed_codes.tidy(code))
        return self.state(club.pk)


class Join(ClubEndpoint):
    @documented("join_club", ClubState, body=NoFields)
    def post(self, request: Request, club_id: str) -> Response:
        """Join, or ask to."""
        user, _body = self.signed_in(), self.body(NoFields)
        joining.join(finding.find(club_id, user.pk).pk, user)
        return self.state(club_id)


class Leave(ClubEndpoint):
    @documented("leave_club", NoFields, body=NoFields)
    def post(self, request: Request, club_id: str) -> Response:
        """Leave, or take back a request. The caller forfeits any game in the club."""
        user, _body = self.signed_in(), self.body(NoFields)
        joining.leave(finding.find(club_id, user.pk).pk, user)
        return self.reply(NoFields())


class Members(ClubEndpoint):
    @documented("change_club_member", ClubState, body=AboutMember)
    def post(self, request: Request, club_id: str) -> Response:
        """For a leader: answer a request, remove a member, or name or drop a leader."""
        leader = self.signed_in()
        club, wanted = finding.as_leader(club_id, leader.pk), self.body(AboutMember)
        joining.DEEDS[wanted.do](club.pk, leader, wanted.user)
        return self.reply(_state(club, leader.pk))


class Pupils(ClubEndpoint):
    def all_cards(self, request: Request, club_id: str) -> Response:
        made = players.pupils_of(club_id).order_by("pk")
        response = self.reply([cards.card_of(request, player) for player in made])
        add_never_cache_headers(response)
        return response

    @documented("list_pupils", list[cards.Card])
    def get(self, request: Request, club_id: str) -> Response:
        """For a leader: the cards of the club's class."""
        return self.all_cards(request, finding.as_leader(club_id, self.signed_in().pk).pk)

    @documented("add_pupils", list[cards.Card], body=NewPupils)
    def post(self, request: Request, club_id: str) -> Response:
        """For a leader: make a pupil for each name that the class does not have yet."""
        leader = self.signed_in()
        club = finding.as_leader(club_id, leader.pk)
        pupils.add(club.pk, leader, limits.address_of(request), self.body(NewPupils).names)
        return self.all_cards(request, club.pk)
