"""A site's API and sockets, as one account."""

import json
import time
from collections.abc import Iterator
from typing import Any

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

QUIET_SECONDS = 3
#: Whatever a site that is down, restarting or out of reach can cause.
LOST = (OSError, WebSocketException, httpx.TransportError)


class Refused(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Site:
    def __init__(self, url: str, token: str) -> None:
        self.url, self._headers = url.rstrip("/"), {"Authorization": f"Bearer {token}"}
        self._http = httpx.Client(base_url=f"{self.url}/api/v1/", headers=self._headers, timeout=20)

    def ask(self, path: str, body: dict[str, Any] | None = None) -> Any:
        """A POST if there is a body."""
        reply = self._http.request("GET" if body is None else "POST", path, json=body)
        if reply.status_code >= 500 or reply.status_code == 429:
            raise ConnectionError(f"the site answered {reply.status_code}")
        if reply.headers.get("Content-Type", "").partition(";")[0] != "application/json":
            raise Refused("not_caro", f"{reply.url} answered {reply.status_code}, and not as Caro.")
        if reply.is_error:
            raise Refused(reply.json().get("code", ""), reply.json().get("message", ""))
        return reply.json()

    def open(self, path: str) -> ClientConnection:
        address = f"ws{self.url.removeprefix('http')}/ws/{path}"
        # A full board's frames are small, but the limit must not depend on the game.
        return connect(address, additional_headers=self._headers, max_size=2**23)


def frames(socket: ClientConnection) -> Iterator[dict[str, Any]]:
    """With a `pong` every few seconds. Raises one of `LOST` if the site falls silent."""
    next_ping, unanswered = time.monotonic() + QUIET_SECONDS, 0
    while True:
        try:
            frame = json.loads(socket.recv(max(0, next_ping - time.monotonic())))
        except TimeoutError:
            if (unanswered := unanswered + 1) > 3:
                raise
            socket.send(json.dumps({"type": "ping"}))
            next_ping = time.monotonic() + QUIET_SECONDS
        else:
            unanswered = 0
            yield frame
