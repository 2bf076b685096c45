"""A browser with no scripts. httpx would take as much of the machine as the site under test."""

import asyncio
import gzip
import json
import re
from collections import Counter
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from websockets.asyncio.client import ClientConnection, connect

MOST_TRIES = 10
_STATIC = re.compile(r'(?:href|src)="(/static/[^"#]+)')


@dataclass
class Reply:
    status: int
    headers: dict[str, str]
    body: bytes

    def content(self) -> bytes:
        return gzip.decompress(self.body) if "content-encoding" in self.headers else self.body

    def json(self) -> Any:
        return json.loads(self.content())


class Visitor:
    """Counts every reply's status in `statuses`, and after a 503 waits as it is told to."""

    def __init__(self, port: int, statuses: Counter[int]) -> None:
        self.port, self.statuses = port, statuses
        self.cookies: dict[str, str] = {}
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    def _headers(self) -> dict[str, str]:
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return {"Origin": f"http://127.0.0.1:{self.port}", "Cookie": cookies}

    async def _exchange(self, method: str, path: str, kind: str, body: bytes) -> Reply:
        if self._streams is None or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        sent = self._headers() | {
            "Host": f"127.0.0.1:{self.port}",
            "Accept-Encoding": "gzip",
            "Content-Type": kind,
            "Content-Length": len(body),
            "X-CSRFToken": next((v for name, v in self.cookies.items() if "csrf" in name), ""),
        }
        lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {v}" for name, v in sent.items())]
        writer.write("\r\n".join([*lines, "", ""]).encode() + body)
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {}
        for name, _, value in (line.partition(": ") for line in lines):
            headers[name.lower()] = value
            if name.lower() == "set-cookie":
                self.cookies.update([value.partition(";")[0].split("=", 1)])
        answer = await reader.readexactly(int(headers["content-length"]))
        return Reply(int(first.split()[1]), headers, answer)

    async def request(
        self, method: str, path: str, expected: int, kind: str = "text/plain", body: bytes = b""
    ) -> Reply:
        for _ in range(MOST_TRIES):
            reply = await self._exchange(method, path, kind, body)
            self.statuses[reply.status] += 1
            if reply.status != 503 or "retry-after" not in reply.headers:
                break
            await asyncio.sleep(int(reply.headers["retry-after"]))
        if reply.status != expected:
            raise RuntimeError(f"{method} /{path.split('/')[1]} gave {reply.status}")
        return reply

    async def get(self, path: str) -> Reply:
        return await self.request("GET", path, 200)

    async def first_visit(self, path: str) -> None:
        """The page, and every file that it names."""
        page = (await self.get(path)).content().decode()
        for file in dict.fromkeys(_STATIC.findall(page)):
            await self.get(file)

    async def submit(self, path: str, expected: int = 302, **fields: str) -> Reply:
        kind = "application/x-www-form-urlencoded"
        return await self.request("POST", path, expected, kind, urlencode(fields).encode())

    async def post(self, path: str, expected: int = 200, **fields: object) -> Any:
        body = json.dumps(fields).encode()
        return (
            await self.request("POST", f"/api/v1/{path}", expected, "application/json", body)
        ).json()

    async def socket(self, path: str) -> ClientConnection:
        return await connect(
            f"ws://127.0.0.1:{self.port}{path}",
            additional_headers=self._headers(),
            compression=None,
            ping_interval=None,
            max_queue=None,
            open_timeout=60,
            proxy=None,
        )

    async def become_guest(self) -> None:
        await self.submit("/me/guest/", 200)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
