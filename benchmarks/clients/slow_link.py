"""A phone's connection, as a proxy on loopback. It notes each request that passes.

A browser's own throttling leaves out connecting, and what a service worker fetches.
"""

import asyncio
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from tests.support.waiting import eventually, free_port

ROUND_TRIP_SECONDS = 0.15
DOWN_BYTES_A_SECOND, UP_BYTES_A_SECOND = 1_600_000 / 8, 750_000 / 8
PACKET_BYTES = 1460

_REQUEST = re.compile(rb"^(?:GET|POST) (\S+) HTTP/1\.1\r\n")


@dataclass
class Direction:
    """All connections share it."""

    bytes_a_second: float
    carried: int = 0
    free_at: float = 0

    def arrival_of(self, packet: bytes) -> float:
        self.carried += len(packet)
        self.free_at = max(self.free_at, time.monotonic()) + len(packet) / self.bytes_a_second
        return self.free_at + ROUND_TRIP_SECONDS / 2


class SlowLink:
    def __init__(self, target: int) -> None:
        self.target, self.port = target, free_port()
        self.down, self.up = Direction(DOWN_BYTES_A_SECOND), Direction(UP_BYTES_A_SECOND)
        #: When each was sent, and its address.
        self.requests: list[tuple[float, str]] = []

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, way: Direction
    ) -> None:
        loop = asyncio.get_running_loop()
        with suppress(ConnectionError):
            while packet := await reader.read(PACKET_BYTES):
                if way is self.up and (request := _REQUEST.match(packet)):
                    self.requests.append((time.monotonic(), request[1].decode()))
                loop.call_at(way.arrival_of(packet), writer.write, packet)
                await asyncio.sleep(way.free_at - time.monotonic() - 0.002)
        await asyncio.sleep(ROUND_TRIP_SECONDS)
        writer.close()

    async def connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        # Python 3.11 would log each connection that is still open at the end.
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(ROUND_TRIP_SECONDS)
            answers, onwards = await asyncio.open_connection("127.0.0.1", self.target)
            await asyncio.gather(
                self._carry(reader, onwards, self.up), self._carry(answers, writer, self.down)
            )

    def await_silence(self, seconds: float) -> None:
        eventually(lambda: time.monotonic() - self.requests[-1][0] > seconds, 60)


@contextmanager
def slow_link(target: int) -> Iterator[SlowLink]:
    link, listening, done = SlowLink(target), threading.Event(), threading.Event()

    async def serve() -> None:
        server = await asyncio.start_server(link.connect, "127.0.0.1", link.port)
        listening.set()
        await asyncio.to_thread(done.wait)
        server.close()

    thread = threading.Thread(target=asyncio.run, args=[serve()])
    thread.start()
    try:
        listening.wait(10)
        yield link
    finally:
        done.set()
        thread.join()
