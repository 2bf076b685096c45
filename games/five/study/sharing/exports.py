"""Games as files and pictures."""

import asyncio
from collections.abc import AsyncIterator, Callable

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.utils.cache import patch_cache_control
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.capacity import limits
from accounts.models import User
from games.five.records import formats
from games.five.records.model import Record
from games.five.study import large_records, positions, subjects
from games.five.study.sharing import pictures
from games.models import Match
from games.presenting.translator import Translator
from games.referee import watching
from games.runtime import database

BATCH = 100
PREVIEW_SECONDS = 300

_FORMATS: dict[str, formats.Format] = {"sgf": "sgf", "psq": "psq", "txt": "moves"}
#: A download holds no place among the requests, and reads on the threads that games use.
_one_batch_at_a_time = asyncio.Lock()


def file_headers(name: str, extension: str) -> dict[str, str]:
    types = {"png": "image/png", "sgf": "application/x-go-sgf; charset=utf-8"}
    if extension != "png" and extension not in _FORMATS:
        raise Http404
    return {
        "Content-Type": types.get(extension, "text/plain; charset=utf-8"),
        "Content-Disposition": f'attachment; filename="caro-{name}.{extension}"',
    }


def _in_query(request: HttpRequest) -> Record:
    return positions.as_record(positions.from_query(request.GET))


def _drawn(request: HttpRequest, draw: Callable[[Record], bytes], record: Record) -> bytes:
    limits.spend("pictures by address", limits.address_of(request))
    return draw(record)


@require_safe
def game_file(request: HttpRequest, extension: str, **key: str) -> HttpResponse:
    """Of a match, of an imported game, or with no key, of the position in the query."""
    headers = file_headers(next(iter(key.values()), "position"), extension)
    record = subjects.find_finished(**key).whole() if key else _in_query(request)
    if extension == "png":
        return HttpResponse(_drawn(request, pictures.picture, record), headers=headers)
    limits.spend("study reads by address", limits.address_of(request), 1 + len(record.tree) // 1024)
    text = large_records.run(len(record.tree), formats.write, record, _FORMATS[extension], None)
    return HttpResponse(text, headers=headers)


@require_safe
def preview(request: HttpRequest, **key: str) -> HttpResponse:
    """A running match has one too: it shows what any spectator sees."""
    record = subjects.find(**key).record if key else _in_query(request)
    response = HttpResponse(_drawn(request, pictures.preview, record), content_type="image/png")
    patch_cache_control(response, max_age=PREVIEW_SECONDS)
    return response


def _batch(
    played: QuerySet[Match], after: Match | None, translator: Translator
) -> list[subjects.Subject]:
    if after:
        since = after.started_at
        played = played.filter(Q(started_at__gt=since) | Q(started_at=since, id__gt=after.id))
    return [subjects.of_match(m, translator) for m in played.order_by("started_at", "id")[:BATCH]]


async def _stream(
    played: QuerySet[Match], format: formats.Format, translator: Translator
) -> AsyncIterator[str]:
    last, count = None, 0
    while True:
        async with _one_batch_at_a_time:
            if not (batch := await database.read(_batch, played, last, translator)):
                return
            records = [subject.record for subject in batch if subject.record.moves]
            written = (formats.write(r, format, n) for n, r in enumerate(records, count + 1))
            # Writing move text replays each game, which would hold up live ones.
            text = await asyncio.to_thread("".join, written)
        yield text
        count += len(records)
        assert isinstance(batch[-1].source, Match)
        last = batch[-1].source


@require_safe
@never_cache
def archive(request: HttpRequest, user_id: int, extension: str) -> StreamingHttpResponse:
    """A player's finished games, oldest first. Only they get those from private rooms."""
    player = get_object_or_404(User, pk=user_id)
    if extension not in _FORMATS:
        raise Http404
    limits.spend("archives by address", limits.address_of(request))
    played = subjects.matches().filter(players__user=player, ended_at__isnull=False)
    if request.user != player:
        played = played.filter(watching.PUBLIC_MATCH, watching.visible_to(request.user.pk))
    headers = file_headers(f"player-{player.pk}", extension)
    return StreamingHttpResponse(
        _stream(played, _FORMATS[extension], Translator()), headers=headers
    )
