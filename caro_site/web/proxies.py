"""Works out a request's real address and scheme, before Django, allauth or a socket sees it."""

import logging
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.deprecation import MiddlewareMixin

from caro_site.serving import addresses
from caro_site.serving.lifecycle import Application, Receive, Send

_FOR, _PROTO = b"x-forwarded-for", b"x-forwarded-proto"
#: A key of the scope: the scheme in which a request to a loopback name really came.
_LOOPBACK_SCHEME = "caro.loopback_scheme"

logger = logging.getLogger(__name__)


def _address(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the visitor's port."""
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        found = ip_address(text)
    except ValueError:
        return None
    return getattr(found, "ipv4_mapped", None) or found


def _is_proxy(address: IPv4Address | IPv6Address | None) -> bool:
    return address is not None and any(address in net for net in settings.CARO_TRUSTED_PROXIES)


def _listed(scope: dict[str, Any], header: bytes) -> list[str]:
    lines = [value.decode("latin-1") for name, value in scope["headers"] if name == header]
    return [item.strip().lower() for line in lines for item in line.split(",")]


def _visitor(peer: str, hops: list[str]) -> str:
    """Each proxy appends whom it heard. Left of the last stranger, anything may be made up."""
    for hop in reversed(hops):
        if (address := _address(hop)) is None:
            break
        peer = str(address)
        if not _is_proxy(address):
            break
    return peer


class BehindProxy:
    def __init__(self, application: Application) -> None:
        self._application = application
        self._public = urlsplit(settings.CARO_PUBLIC_URL)
        self._advised: set[str] = set()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        await self._application(self._as_the_visitor_sent_it(scope), receive, send)

    def _advise_once(self, advice: str, *arguments: str) -> None:
        if advice not in self._advised:
            self._advised.add(advice)
            logger.warning(advice, *arguments)

    def _as_the_visitor_sent_it(self, scope: dict[str, Any]) -> dict[str, Any]:
        # Daphne takes the root path from a header, and Django starts every link with it.
        scope, stated = scope | {"root_path": ""}, ""
        # A Unix socket has no address, and only this machine can reach it.
        peer, hops = (scope.get("client") or ["127.0.0.1"])[0], _listed(scope, _FOR)
        if _is_proxy(_address(peer)):
            if hops:
                scope["client"] = (_visitor(peer, hops), 0)
            stated = "".join(_listed(scope, _PROTO)[-1:])
        elif hops:
            self._advise_once(
                "Ignoring X-Forwarded-For from %s. If that is your proxy, add it to "
                "CARO_TRUSTED_PROXIES, or all its visitors share one address's rate limits.",
                peer,
            )
        scope["headers"] = [pair for pair in scope["headers"] if pair[0] not in (_FOR, _PROTO)]
        is_local = self._settle_host(scope)

        plain, secure = ("http", "https") if scope["type"] == "http" else ("ws", "wss")
        if stated in ("http", "ws", "https", "wss"):
            scope["scheme"] = secure if stated in ("https", "wss") else plain
        elif self._public.scheme == "https":
            # The operator says that TLS ends in front of us, and no header need be believed.
            if is_local:
                scope[_LOOPBACK_SCHEME] = scope.get("scheme", plain)
            scope["scheme"] = secure
        return scope

    def _settle_host(self, scope: dict[str, Any]) -> bool:
        """Puts back a port that the proxy dropped. True if this came by a loopback name."""
        host = ",".join(_listed(scope, b"host"))
        if host == self._public.netloc:
            return False
        name, port = split_domain_port(host)
        is_local = addresses.is_loopback(name.strip("[]"))
        if name.strip("[]") != self._public.hostname or (is_local and port):
            return is_local
        if not port:
            others = [pair for pair in scope["headers"] if pair[0] != b"host"]
            scope["headers"] = [*others, (b"host", self._public.netloc.encode())]
        elif self._public.port or port not in ("80", "443"):
            self._advise_once(
                "A request came for %s, but CARO_PUBLIC_URL is %s. Invite links use the latter.",
                host,
                settings.CARO_PUBLIC_URL,
            )
        return False


class PlainLoopback(MiddlewareMixin):
    """Placed after the redirect to HTTPS, so that http://127.0.0.1 escapes it and stays plain."""

    def process_request(self, request: HttpRequest) -> None:
        scope = getattr(request, "scope", {})
        if _LOOPBACK_SCHEME in scope:
            scope["scheme"] = scope[_LOOPBACK_SCHEME]
