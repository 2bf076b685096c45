"""Every result in one table: a row for each player, and a column for each round or opponent."""

from collections import defaultdict
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import names
from lobby.tournaments.exports.report import Line, Report, figure
from lobby.tournaments.models import System
from lobby.tournaments.presenting.shapes import PairingState

MOST_ROWS = 100
#: A long arena has hundreds of columns, and so fewer rows to a page.
MOST_CELLS = 4096


class Score(NamedTuple):
    text: str
    #: `won`, `drawn`, `lost` or `open`, for its colour.
    tone: str
    opened: bool = False
    room: str | None = None


class Cell(NamedTuple):
    scores: list[Score]
    #: Whom they met, unless the column says so.
    caption: str = ""
    is_own: bool = False


def _tone(own: float, other: float) -> str:
    return "won" if own > other else "drawn" if own == other and own else "lost"


def scores_of(pairing: PairingState, side: int) -> list[Score]:
    """One for the pairing, or one for each game if it has had several."""
    if len(pairing.numbers) == 1:
        (points,) = pairing.points or (0,)
        return [Score(figure(points), "won" if points else "lost")]
    if pairing.overtime:
        return [Score("–", "lost", side == 0, pairing.room)]
    games = pairing.games
    if len(games) == 1 and pairing.points is not None:
        games = [pairing.points]
    rooms, scores = dict(enumerate(pairing.rooms)), []
    for index, game in enumerate(games):
        text, opened = figure(game[side]), index % 2 == side
        if pairing.forfeit and index == len(games) - 1:
            text, opened = "+" if game[side] else "−", False
        scores.append(Score(text, _tone(game[side], game[1 - side]), opened, rooms.get(index)))
    if pairing.points is None:
        scores.append(Score("…", "open", len(games) % 2 == side, rooms.get(len(games))))
    return scores


def _cells(report: Report, number: int, own: list[PairingState], columns: int) -> list[Cell]:
    cells = [Cell([]) for _column in range(columns)]
    places = {line.player.number: place for place, line in enumerate(report.lines)}
    is_square = report.state.system == System.ROUND_ROBIN
    if is_square:
        cells[places[number]] = Cell([], is_own=True)
    for index, pairing in enumerate(own):
        side = pairing.numbers.index(number)
        scores = scores_of(pairing, side)
        opponent = next((other for other in pairing.numbers if other != number), None)
        if not is_square:
            caption = report.names[opponent] if opponent else _("bye")
            cells[index if report.is_arena else pairing.round - 1] = Cell(scores, caption)
        elif opponent:
            cells[places[opponent]].scores.extend(scores)
        elif pairing.points and pairing.points[0]:
            # A late entrant took the empty seat, and forfeited the rounds that they had missed.
            cells[places[len(places)]].scores.append(Score("+", "won"))
    return cells


def _headings(report: Report, most_pairings: int) -> list[str]:
    if report.state.system == System.ROUND_ROBIN:
        return [report.names[line.player.number] for line in report.lines]
    if report.is_arena:
        return [str(number) for number in range(1, most_pairings + 1)]
    return [_("Round {round}").format(round=n) for n in range(1, report.state.round + 1)]


def _matching(lines: list[Line], typed: str) -> list[Line]:
    wanted = names.search_key_of(typed)
    return [line for line in lines if wanted in names.search_key_of(str(line.player.name))]


@require_safe
@never_cache
def page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    report = Report(request, tournament_id)
    played = defaultdict(list)
    for pairing in report.state.pairings:
        for number in pairing.numbers:
            played[number].append(pairing)
    headings = _headings(report, max(map(len, played.values()), default=0))
    size = max(1, min(MOST_ROWS, MOST_CELLS // max(1, len(headings))))
    typed = names.printable(request.GET.get("name", "")[: names.MAX_LENGTH])
    lines = _matching(report.lines, typed) if typed else report.lines
    own = next((i for i, line in enumerate(lines) if line.player.number == report.state.you), 0)
    shown = Paginator(lines, size).get_page(request.GET.get("page", own // size + 1))
    context = {
        "report": report,
        "headings": headings,
        "is_square": report.state.system == System.ROUND_ROBIN,
        "page": shown,
        "typed": typed,
        "is_long": len(report.lines) > min(size, 20),
        "rows": [
            (line, _cells(report, line.player.number, played[line.player.number], len(headings)))
            for line in shown
        ],
    }
    return render(request, "tournaments/exports/cross_table.html", context)
