"""Games as files and pictures."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence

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


def _batch(ids: Sequence[str], translator: Translator) -> list[subjects.Subject]:
    found = subjects.matches().in_bulk(ids)
    batch = [subjects.of_match(found[id], translator) for id in ids if id in found]
    for match in found.values():
        # Only drops the prefetched players. They point back, and the cycles would pile up.
        match.refresh_from_db(fields=["players"])
    return batch


async def _stream(
    ids: Sequence[str], format: formats.Format, translator: Translator
) -> AsyncIterator[str]:
    count = 0
    for start in range(0, len(ids), BATCH):
        async with _one_batch_at_a_time:
            batch = await database.read(_batch, ids[start : start + BATCH], translator)
            records = [subject.whole() for subject in batch if subject.record.moves]
            written = (formats.write(r, format, n) for n, r in enumerate(records, count + 1))
            # Writing move text replays each game, which would hold up live ones.
            text = await asyncio.to_thread("".join, written)
        yield text
        count += len(records)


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
    # Sorted once, since sorting again for each batch would take quadratic time.
    ids = list(played.order_by("started_at", "id").values_list("id", flat=True))
    return StreamingHttpResponse(_stream(ids, _FORMATS[extension], Translator()), headers=headers)
