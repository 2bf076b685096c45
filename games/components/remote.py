"""Calls a component over HTTP."""

import asyncio
import ssl
from dataclasses import dataclass
from functools import cache

import httpx

from games.components.protocol import Call, ComponentFault, check_size

# A compressed reply could unpack to any size.
_HEADERS = {"Content-Type": "application/json", "Accept-Encoding": "identity"}


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def check_url(url: str) -> None:
    try:
        parsed = httpx.URL(url)
        usable = parsed.scheme in ("http", "https") and parsed.host and (parsed.port or 0) < 2**16
    except httpx.InvalidURL:
        usable = False
    if not usable:
        raise ValueError("`url` must look like http://HOST:PORT")


@dataclass(frozen=True, slots=True)
class RemoteTransport:
    url: str
    seconds: float

    def __call__(self, call: Call, request: bytes) -> bytes:
        # A blocking client times only each read, so a reply that trickles in would never be late.
        try:
            return asyncio.run(asyncio.wait_for(self._post(call, request), self.seconds))
        except TimeoutError:
            raise ComponentFault(f"no reply in {self.seconds:g} s") from None
        except httpx.HTTPError as error:
            raise ComponentFault(f"{type(error).__name__}: {error}") from None

    async def _post(self, call: Call, request: bytes) -> bytes:
        url, reply = httpx.URL(self.url).join(call.path), bytearray()
        async with (
            httpx.AsyncClient(verify=_tls(), trust_env=False, timeout=None) as client,
            client.stream("POST", url, content=request, headers=_HEADERS) as response,
        ):
            if response.is_redirect:
                raise ComponentFault(f"status {response.status_code}: redirects are not followed")
            async for chunk in response.aiter_raw():
                reply += chunk
                check_size(reply)
        # Cavoke never looks at the status, so a component may refuse with any and a proper body.
        if response.is_error and not reply.lstrip().startswith(b"{"):
            raise ComponentFault(f"status {response.status_code}")
        return bytes(reply)
