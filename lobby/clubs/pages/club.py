"""The list of clubs, and a club's own page."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import names
from accounts.membership import meeting
from accounts.membership.models import Club, Member
from games.five.study.saved import audience
from games.pages.views import game_or_404
from games.shown import shown_games
from lobby.clubs import chat, feed, finding, joining, table
from lobby.clubs.pages import homework
from lobby.pages.home import listed_rooms
from lobby.tournaments.pages.listing import rows_of_club

PAGE = 30
STUDIES_SHOWN = 5


def basics(request: HttpRequest, club: Club) -> dict[str, Any]:
    """What the heading and the tabs of every page of a club need."""
    user_id = request.user.pk
    # Read first, so that a change while the page is drawn makes it fetch itself again.
    version = feed.versions_of([user_id])[user_id] if user_id else ""
    role = finding.role_in(club, user_id)
    is_leader = role == Member.Role.LEADER
    return {
        "club": club,
        "version": version,
        "role": role,
        "is_leader": is_leader,
        "size": club.members.count(),
        "asking": club.requests.filter(user__is_active=True).count() if is_leader else 0,
    }


def outsiders_page(request: HttpRequest, club: Club, code: str = "") -> HttpResponse:
    context = basics(request, club) | {
        "code": code,
        "has_asked": club.requests.filter(user=request.user.pk or 0).exists(),
        "needs_approval": joining.needs_approval(club, request.user.pk),
        "leaders": finding.leaders_of(club.pk).select_related("user").order_by("pk"),
    }
    return render(request, "clubs/outside.html", context)


@require_safe
@never_cache
def clubs(request: HttpRequest) -> HttpResponse:
    own = meeting.clubs_of(request.user.pk)
    query = names.printable(request.GET.get("q", "")[:100])
    others = finding.with_sizes(finding.listed().exclude(pk__in=own.values("pk")))
    others = others.filter(name__icontains=query).order_by("-size", "created_at")
    context = {
        "own": finding.with_sizes(own).order_by("name"),
        "page": Paginator(others, PAGE).get_page(request.GET.get("page")),
        "query": query,
    }
    return render(request, "clubs/list.html", context)


@require_safe
@never_cache
def club_page(request: HttpRequest, club_id: str) -> HttpResponse:
    club, user_id = finding.find(club_id, request.user.pk), request.user.pk
    if not (context := basics(request, club))["role"]:
        return outsiders_page(request, club)
    studies = audience.of_clubs(user_id).filter(club=club)
    this_month = "month" in request.GET
    first_day = timezone.localtime().replace(day=1, hour=0, minute=0, second=0, microsecond=0)
    context |= {
        "game": game_or_404(None),
        "games": shown_games().values(),
        "rooms": listed_rooms(user_id, club.pk),
        "tournaments": rows_of_club(club.pk),
        "table": table.table(club, first_day if this_month else None),
        "this_month": this_month,
        "studies": studies.order_by("-changed_at").select_related("owner")[:STUDIES_SHOWN],
        "chat_key": chat.key_of(club.pk),
        "homework": homework.summaries(club, context["role"], user_id, homework.ON_CLUB_PAGE),
    }
    return render(request, "clubs/club.html", context)
