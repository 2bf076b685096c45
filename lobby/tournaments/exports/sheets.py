"""Pages to print: pairings, standings and certificates. Each fits both A4 and Letter."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import names
from accounts.refusals import Refusal
from games.presenting.match_files import formats_of
from lobby.tournaments.exports.report import Line, Report, figure
from lobby.tournaments.models import Entry, System
from lobby.tournaments.presenting.shapes import PairingState

_HONOURS = {1: _("Champion"), 2: _("Second place"), 3: _("Third place")}


def _sheet(request: HttpRequest, name: str, report: Report, **context: Any) -> HttpResponse:
    moment = report.tournament.ended_at or timezone.now()
    context |= {"report": report, "moment": moment}
    return render(request, f"tournaments/exports/{name}.html", context)


@require_safe
@never_cache
def choices(request: HttpRequest, tournament_id: str) -> HttpResponse:
    report = Report(request, tournament_id)
    honoured = {line.player.number for line in _honoured(report)} if report.is_finished else set()
    return _sheet(
        request,
        "choices",
        report,
        earlier_rounds=range(1, report.state.round),
        formats=formats_of(report.state.game),
        has_certificates=bool(honoured),
        has_own_certificate=report.state.you in honoured,
    )


def _result(pairing: PairingState) -> str:
    if pairing.points is None or pairing.overtime:
        return ""
    if pairing.forfeit and len(pairing.games) == 1:
        return " : ".join("+" if points else "−" for points in pairing.points)
    return " : ".join(map(figure, pairing.points))


@require_safe
@never_cache
def pairings(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """By board, or with `?by=name` as a list in which each player can look themselves up."""
    report = Report(request, tournament_id)
    if report.is_arena:
        raise Refusal("not_found", _("An arena has no rounds."))
    wanted = request.GET.get("round", str(report.state.round))
    paired = [pairing for pairing in report.state.pairings if str(pairing.round) == wanted]
    if not paired:
        raise Refusal("not_found", _("That round has not been paired."))
    boards: list[dict[str, Any]] = [
        {
            "pairing": pairing,
            "names": [report.names[number] for number in pairing.numbers],
            "result": _result(pairing),
        }
        for pairing in paired
    ]
    by_name = request.GET.get("by") == "name"
    seats = [
        {"name": name, "opens": not side, "opponent": board["names"][::-1][side], **board}
        for board in boards
        for side, name in enumerate(board["names"] if by_name else ())
    ]
    seats.sort(key=lambda seat: names.search_key_of(seat["name"]))
    return _sheet(request, "pairings", report, round=wanted, boards=boards, seats=seats)


@require_safe
@never_cache
def standings(request: HttpRequest, tournament_id: str) -> HttpResponse:
    return _sheet(request, "standings", Report(request, tournament_id))


def _honoured(report: Report) -> list[Line]:
    """The people who played a game or won by forfeit, and were not removed."""
    took_part = {
        number
        for pairing in report.state.pairings
        for number, points in zip(pairing.numbers, pairing.points or (), strict=False)
        if pairing.games and (points or not pairing.forfeit or len(pairing.games) > 1)
    }
    return [
        line
        for line in report.lines
        if line.player.user
        and line.player.number in took_part
        and line.player.status != Entry.Status.REMOVED
    ]


@require_safe
@never_cache
def certificates(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """For the podium, or with `?for=all` for everyone, or with `?for=NUMBER` for one player."""
    report = Report(request, tournament_id)
    if not report.is_finished:
        raise Refusal("not_playing", _("Certificates are ready once the tournament has finished."))
    lines, wanted = _honoured(report), request.GET.get("for")
    if wanted is None:
        lines = [line for line in lines if line.player.rank in _HONOURS]
    elif wanted != "all":
        lines = [line for line in lines if str(line.player.number) == wanted]
    if not lines:
        raise Refusal("not_found", _("Only those who played get a certificate."))
    return _sheet(
        request,
        "certificates",
        report,
        honoured=[(line, _HONOURS.get(line.player.rank or 0)) for line in lines],
        field=sum(not line.player.bot for line in report.lines),
        shows_points=report.state.system != System.KNOCKOUT,
    )
