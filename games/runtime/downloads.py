"""Files of any size, which are made while they are sent and so take little memory."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator
from itertools import chain
from typing import Any, TypeVar

import msgspec
from asgiref.sync import sync_to_async
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import GZipMiddleware, re_accepts_gzip
from django.utils.cache import patch_vary_headers
from django.utils.text import compress_sequence

from accounts.capacity import admission

M = TypeVar("M", bound=Model)
Row = TypeVar("Row")

ROWS_AT_ONCE = 100
CHUNK_BYTES = 256 * 1024

#: A download holds no place among the requests, so this is what bounds their work.
_one_chunk_at_a_time = asyncio.Lock()


def in_batches(rows: QuerySet[M, Row], size: int = ROWS_AT_ONCE) -> Iterator[list[Row]]:
    """Only the keys are held throughout. A cursor would tie up a connection for a slow reader."""
    keys = list(rows.prefetch_related(None).values_list("pk", flat=True))
    for start in range(0, len(keys), size):
        yield list(rows.filter(pk__in=keys[start : start + size]))


def each_of(rows: QuerySet[M, Row], at_once: int = ROWS_AT_ONCE) -> Iterator[Row]:
    return chain.from_iterable(in_batches(rows, at_once))


def _is_lazy(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_is_lazy, value.values()))
    return isinstance(value, QuerySet | Iterator)


def as_json(value: Any, margin: str = "\n") -> Iterator[str]:
    """A query or an iterator, alone or in a dict, is an array that is read as it is written."""
    if not _is_lazy(value):
        text = json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)
        yield msgspec.json.format(text, indent=1).replace("\n", margin)
        return
    if isinstance(value, dict):
        brackets, members = "{}", ((f"{json.dumps(name)}: ", v) for name, v in value.items())
    else:
        items = each_of(value) if isinstance(value, QuerySet) else value
        brackets, members = "[]", (("", item) for item in items)
    yield brackets[0]
    comma = ""
    for name, member in members:
        yield f"{comma}{margin} {name}"
        yield from as_json(member, f"{margin} ")
        comma = ","
    yield (margin if comma else "") + brackets[1]


def _chunks(pieces: Iterator[str]) -> Iterator[bytes]:
    """The last is the only short one."""
    chunk = bytearray()
    for piece in pieces:
        chunk += piece.encode()
        if len(chunk) >= CHUNK_BYTES:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)


def _next_chunk(chunks: Iterator[bytes]) -> bytes | None:
    try:
        return next(chunks, None)
    finally:
        admission.return_connection()


async def _made_in_turn(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while True:
        async with _one_chunk_at_a_time:
            chunk = await sync_to_async(_next_chunk)(chunks)
        if chunk is None:
            return
        yield chunk


def download(
    request: HttpRequest, pieces: Iterator[str], headers: dict[str, str]
) -> HttpResponseBase:
    """A file of one chunk is sent whole, with its length."""
    rest = _chunks(pieces)
    if len(first := next(rest)) < CHUNK_BYTES:
        return HttpResponse(first, headers=headers)
    chunks: Iterator[bytes] = chain([first], rest)
    if re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        chunks = compress_sequence(chunks, max_random_bytes=GZipMiddleware.max_random_bytes)
        headers = headers | {"Content-Encoding": "gzip"}
    response = StreamingHttpResponse(_made_in_turn(chunks), headers=headers)
    patch_vary_headers(response, ["Accept-Encoding"])
    return response
