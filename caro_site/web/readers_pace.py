"""Daphne takes all that it is given, so a slow reader's download would pile up in memory."""

import asyncio
from typing import Any

from caro_site.serving.lifecycle import Application, Receive, Send
from games.runtime.daphne_internals import abort_if_behind, transport_behind, unsent_bytes

MOST_UNSENT = 256 * 1024
#: A reader who is still behind after this is dropped.
PATIENCE_SECONDS = 300
_LOOK_SECONDS = 0.1


async def _catch_up(transport: Any, patience: float) -> None:
    for _ in range(round(patience / _LOOK_SECONDS)):
        if unsent_bytes(transport) <= MOST_UNSENT:
            return
        await asyncio.sleep(_LOOK_SECONDS)
    abort_if_behind(transport, MOST_UNSENT)


class AtReadersPace:
    """It must be given the server's own `send`, to find the connection behind it."""

    def __init__(self, application: Application, patience: float = PATIENCE_SECONDS) -> None:
        self._application, self._patience = application, patience

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        async def paced(message: dict[str, Any]) -> None:
            await send(message)
            if message.get("more_body"):
                await _catch_up(transport_behind(send), self._patience)

        await self._application(scope, receive, paced if scope["type"] == "http" else send)
