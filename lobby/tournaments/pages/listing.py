"""/tournaments/"""

from typing import Any

from django.db.models import F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.models import Status
from games.presenting.translator import Translator
from games.rules.registry import all_games
from lobby.tournaments import finding
from lobby.tournaments.models import Entry, Tournament
from lobby.tournaments.presenting import states

MOST_UNFINISHED = 50
MOST_FINISHED = 10
_SOONEST = (F("starts_at").asc(nulls_last=True), "-created_at")


def _own(user_id: int | None) -> list[Tournament]:
    if user_id is None:
        return []
    # Whoever left before the start has no number, and no part in it.
    took_part = Q(status=Entry.Status.ACTIVE) | Q(number__isnull=False)
    entered = Entry.objects.filter(took_part, user=user_id).values("tournament")
    organised = Tournament.organisers.through.objects.filter(user=user_id).values("tournament")
    own = Tournament.objects.filter(Q(pk__in=entered) | Q(pk__in=organised), game__in=all_games())
    return _each_stage(own.filter(finding.open_to(user_id)))


def _each_stage(among: QuerySet[Tournament]) -> list[Tournament]:
    return [*_playing(among), *_upcoming(among), *_finished(among)]


def rows_of_club(club_id: str) -> list[dict[str, Any]]:
    return _rows(_each_stage(finding.public(club_id)))


def _playing(among: QuerySet[Tournament]) -> list[Tournament]:
    return list(among.filter(status=Status.PLAYING).order_by("-started_at")[:MOST_UNFINISHED])


def _upcoming(among: QuerySet[Tournament]) -> list[Tournament]:
    return list(among.filter(status=Status.WAITING).order_by(*_SOONEST)[:MOST_UNFINISHED])


def _finished(among: QuerySet[Tournament]) -> list[Tournament]:
    played = among.filter(status=Status.FINISHED, round__gt=0)
    return list(played.order_by("-ended_at")[:MOST_FINISHED])


def _rows(tournaments: list[Tournament]) -> list[dict[str, Any]]:
    winners: dict[str, list[str]] = {}
    firsts = Entry.objects.filter(tournament__in=tournaments, rank=1).select_related("user")
    games = {tournament.id: tournament.game for tournament in tournaments}
    for entry in firsts:
        name = states.name_of(entry, games[entry.tournament_id])
        winners.setdefault(entry.tournament_id, []).append(Translator().data(name))
    return [
        {"tournament": each, "summary": summary, "winners": winners.get(each.pk, [])}
        for each, summary in zip(tournaments, states.summaries(tournaments), strict=True)
    ]


@require_safe
@never_cache
def tournaments(request: HttpRequest) -> HttpResponse:
    own = _own(request.user.pk)
    listed = Tournament.objects.filter(Q(private=False) | ~Q(club=None), game__in=all_games())
    others = listed.filter(finding.open_to(request.user.pk)).exclude(pk__in=[t.pk for t in own])
    groups = {
        _("Your tournaments"): own,
        _("Playing now"): _playing(others),
        _("Coming up"): _upcoming(others),
        _("Recently finished"): _finished(others),
    }
    shown = [(title, _rows(group)) for title, group in groups.items() if group]
    return render(request, "tournaments/list.html", {"groups": shown})
