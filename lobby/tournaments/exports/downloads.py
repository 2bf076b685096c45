"""`results.csv`, `results.trf`, and every game in one file."""

import asyncio
from collections.abc import AsyncIterator
from datetime import date, datetime

from django.db.models import F, Q
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from accounts import names
from accounts.capacity import limits
from games.models import Status
from games.presenting import match_files
from games.presenting.sentences import clock_name
from games.presenting.translator import Translator
from games.referee.judging.seating import read_clock
from games.rules.registry import all_games
from games.runtime import database
from lobby.tournaments import systems, tables
from lobby.tournaments.exports.report import Report
from lobby.tournaments.exports.spreadsheet import standings_csv
from lobby.tournaments.models import PairingGame, Tournament
from lobby.tournaments.presenting.states import name_of

GAMES_AT_ONCE = 25

#: A download holds no place among the requests, and reads on the threads that games use.
_one_batch_at_a_time = asyncio.Lock()


def _headers(tournament: Tournament, extension: str, content_type: str) -> dict[str, str]:
    name = slugify(names.search_key_of(tournament.name)) or "tournament"
    disposition = content_disposition_header(True, f"{name}.{extension}")
    return {"Content-Type": content_type, "Content-Disposition": disposition or ""}


@require_safe
@never_cache
def csv(request: HttpRequest, tournament_id: str) -> HttpResponse:
    report = Report(request, tournament_id)
    text = standings_csv(report, semicolons=request.GET.get("separator") == "semicolon")
    return HttpResponse(text, headers=_headers(report.tournament, "csv", "text/csv; charset=utf-8"))


@require_safe
@never_cache
def trf(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament, english = Report(request, tournament_id).tournament, Translator("en")

    def day(moment: datetime | None) -> date | None:
        return moment and timezone.localdate(moment)

    table = tables.load(tournament)
    entrants = tuple(
        replace(entrant, name=english.data(name_of(table.entries[entrant.number], tournament.game)))
        for entrant in table.crosstable.entrants
    )
    header = systems.Header(
        tournament.name,
        day(tournament.started_at),
        day(tournament.ended_at),
        tournament.founder.username if tournament.founder else "",
        english.say(clock_name(read_clock(tournament.clock))),
    )
    text = systems.trf(replace(table.crosstable, entrants=entrants), header)
    return HttpResponse(text, headers=_headers(tournament, "trf", "text/plain; charset=us-ascii"))


def _later_than(game: PairingGame) -> Q:
    pairing = game.pairing
    return (
        Q(pairing__round__gt=pairing.round)
        | Q(pairing__round=pairing.round, pairing__board__gt=pairing.board)
        | Q(pairing=pairing, number__gt=game.number)
    )


def _batch(
    report: Report, format: match_files.Format, after: PairingGame | None
) -> tuple[list[str], PairingGame] | None:
    """The next games as text, and the last of them."""
    played = PairingGame.objects.filter(
        _later_than(after) if after else Q(),
        pairing__tournament=report.tournament,
        attempt=F("pairing__attempt"),
        room__status=Status.FINISHED,
        room__match__format_version=all_games()[report.state.game].format_version,
    )
    # Not by id, since a round's rooms are opened all at once.
    played = played.order_by("pairing__round", "pairing__board", "number")
    rows = played.select_related("pairing__first", "pairing__second", "room__match__room")
    batch = list(rows.prefetch_related("room__match__players__user")[:GAMES_AT_ONCE])
    written = []
    for game in batch:
        pairing = game.pairing
        seated = [pairing.first, pairing.second][:: -1 if game.number % 2 else 1]
        place = match_files.Place(
            report.state.name,
            pairing.round,
            pairing.board,
            game.number + 1,
            [report.names.get(entry.number or 0, "") for entry in seated if entry],
        )
        if game.room.match:
            written.append(format.write(game.room.match, place, report.translator))
    return (list(filter(None, written)), batch[-1]) if batch else None


async def _stream(report: Report, format: match_files.Format) -> AsyncIterator[str]:
    yield format.opening
    last, before = None, ""
    while True:
        async with _one_batch_at_a_time:
            batch = await database.read(_batch, report, format, last)
        if batch is None:
            break
        written, last = batch
        if written:
            yield before + format.between.join(written)
            before = format.between
    yield format.closing


@require_safe
@never_cache
def games(request: HttpRequest, tournament_id: str, extension: str) -> StreamingHttpResponse:
    """The finished games by round and board, as a spectator may see them."""
    report = Report(request, tournament_id)
    if not (format := match_files.formats_of(report.state.game).get(extension)):
        raise Http404
    limits.spend("archives by address", limits.address_of(request))
    headers = _headers(report.tournament, extension, format.content_type)
    return StreamingHttpResponse(_stream(report, format), headers=headers)
