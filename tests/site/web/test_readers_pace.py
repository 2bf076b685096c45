"""A download is made no faster than it is read."""

import asyncio

from caro_site.web import readers_pace
from caro_site.web.readers_pace import MOST_UNSENT, AtReadersPace


class Reader:
    """A server's side of one request, which is also its transport."""

    def __init__(self):
        self.transport, self.unsent, self.parts, self.aborted = self, 0, 0, False

    async def send(self, message):
        self.unsent += len(message["body"])
        self.parts += 1

    def get_write_buffer_size(self):
        return self.unsent

    def abort(self):
        self.aborted, self.unsent = True, 0


async def three_parts(scope, receive, send):
    for more in (True, True, False):
        await send({"body": b"x" * (MOST_UNSENT + 1), "more_body": more})


def test_the_next_part_waits_until_the_last_has_been_read(monkeypatch):
    reader, seen = Reader(), []

    async def read_at_every_third_look(seconds):
        seen.append(reader.parts)
        if len(seen) % 3 == 0:
            reader.unsent = 0

    monkeypatch.setattr(readers_pace.asyncio, "sleep", read_at_every_third_look)
    asyncio.run(AtReadersPace(three_parts)({"type": "http"}, None, reader.send))
    assert (seen, reader.parts, reader.aborted) == ([1, 1, 1, 2, 2, 2], 3, False)


def test_a_reader_who_stays_behind_is_dropped():
    reader = Reader()
    asyncio.run(AtReadersPace(three_parts, patience=0)({"type": "http"}, None, reader.send))
    assert reader.aborted
