"""Applies the rule of `accounts.membership.meeting` to every address that names something.

A route is guarded by the names of its arguments, so a new page about a match, a tournament or a
player is closed without asking. Rooms are guarded by the referee, which the gateways use too.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import patch_cache_control
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from accounts.membership import meeting
from accounts.models import User
from accounts.refusals import Refusal
from accounts.sign_in.identity import bearer_of
from games.five.puzzles.models import Dare
from games.five.study.models import ImportedGame
from games.models import Match
from games.referee import watching
from lobby.tournaments.models import Tournament

#: The site's pages of strangers, and the part of their club's page that a pupil gets instead.
_INSTEAD = {"chat": "chat", "leaderboard": "table", "clubs": None}
#: In `request.META`: whether the answer may be one that an unknown visitor would not get.
_LET_IN_BY_NAME = "caro.let_in_by_name"


def _id(reader: User | None) -> int | None:
    return reader.pk if reader else None


def _match(match_id: str, reader: User | None) -> None:
    if match := Match.objects.filter(pk=match_id).select_related("room").first():
        watching.require_visible(match, _id(reader))


def _tournament(tournament_id: str, reader: User | None) -> None:
    for club_id in Tournament.objects.filter(pk=tournament_id).values_list("club", flat=True):
        meeting.require_entry(_id(reader), club_id)


def _player(user_id: int | None, reader: User | None) -> None:
    """To outsiders a pupil does not exist. Staff see everyone, as they do in the admin."""
    if user_id is None or (reader and reader.is_staff):
        return
    if not meeting.may_meet(_id(reader), user_id):
        if meeting.class_of(reader):
            raise meeting.kept_in()
        raise Refusal("not_found", _("There is nothing at this address."))


def _dare(dare_id: str, reader: User | None) -> None:
    _player(Dare.objects.filter(pk=dare_id).values_list("user", flat=True).first(), reader)


def _import(import_id: str, reader: User | None) -> None:
    owner = ImportedGame.objects.filter(pk=import_id).values_list("owner", flat=True)
    _player(owner.first(), reader)


def _player_by_number(user_id: int, reader: User | None) -> None:
    _player(User.objects.filter(pk=user_id).values_list("pk", flat=True).first(), reader)


GUARDS: dict[str, Callable[[Any, User | None], None]] = {
    "match_id": _match,
    "tournament_id": _tournament,
    "user_id": _player_by_number,
    "dare_id": _dare,
    "import_id": _import,
}


def _reader(request: HttpRequest) -> User | None:
    """A program may fetch a page with its token, such as a tournament's results."""
    with suppress(Refusal):
        if user := bearer_of(request.headers.get("Authorization", "")):
            return user
    return request.user if isinstance(request.user, User) else None


class KeepClubsClosed(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: object, args: object, arguments: dict[str, Any]
    ) -> HttpResponse | None:
        route = request.resolver_match.view_name if request.resolver_match else ""
        if route in _INSTEAD and (club_id := meeting.class_of(request.user)):
            return redirect(reverse("club", args=[club_id], fragment=_INSTEAD[route]))
        if not (guarded := GUARDS.keys() & arguments.keys()):
            return None
        reader = _reader(request)
        request.META[_LET_IN_BY_NAME] = reader is not None
        try:
            for name in sorted(guarded):
                GUARDS[name](arguments[name], reader)
        except Refusal as refusal:
            if request.path.startswith("/api/"):
                return JsonResponse(refusal.body(), status=refusal.status)
            members_only = isinstance(refusal, meeting.MembersOnly)
            context = {"reason": refusal.message, "members_only": members_only}
            return render(request, "refused.html", context, status=refusal.status)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.META.get(_LET_IN_BY_NAME):
            # Some caches keep any picture or file whatever the cookie, and hand it to anyone.
            patch_cache_control(response, private=True)
        return response
