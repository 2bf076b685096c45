"""The names that the site answers to.

An outside page can point its own name at a site on the visitor's network (DNS rebinding). With no
public URL only what no outsider can own is served, which ALLOWED_HOSTS cannot express.
"""

import logging
import socket
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from caro_site.serving.lifecycle import Application, Receive, Send

#: Public DNS has none of these (RFC 6761, 6762 and 8375).
LOCAL_SUFFIXES = (
    ".corp",
    ".home",
    ".home.arpa",
    ".internal",
    ".intranet",
    ".lan",
    ".local",
    ".localdomain",
    ".localhost",
    ".private",
    ".test",
)
#: Past this many names, refusals are not logged.
MOST_LOGGED = 100
_LONGEST_SHOWN = 100

logger = logging.getLogger(__name__)


def _host_of(scope: dict[str, Any]) -> str:
    """As Django reads it."""
    sent = [value.decode("latin-1") for name, value in scope["headers"] if name == b"host"]
    if sent:
        return ",".join(sent)
    address = (scope.get("server") or ["unknown"])[0]
    return f"[{address}]" if ":" in address else address


def _is_local(name: str) -> bool:
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        own = (socket.gethostname().lower(), urlsplit(settings.CARO_NETWORK_URL).hostname)
        return "." not in name or name.endswith(LOCAL_SUFFIXES) or name in own
    return True


def _is_served(host: str) -> bool:
    name, _port = split_domain_port(host)
    if not name:
        return False
    if settings.CARO_PUBLIC_URL:
        return validate_host(name, settings.ALLOWED_HOSTS)
    return _is_local(name)


class KnownHostsOnly:
    def __init__(self, application: Application) -> None:
        self._application = application
        self._logged: set[str] = set()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        host, is_socket = _host_of(scope), scope["type"] == "websocket"
        # Programs may reach a public site's sockets by any name, at which no cookie counts.
        if (is_socket and settings.CARO_PUBLIC_URL) or _is_served(host):
            await self._application(scope, receive, send)
            return
        host = host[:_LONGEST_SHOWN]
        self._log_once(host)
        if is_socket:
            await send({"type": "websocket.close"})
            return
        # Plain text, since a page's styles would be refused as well.
        body = (
            f"This site does not answer to the name {host!r}. If it should, its operator must "
            "set CARO_PUBLIC_URL to the address that visitors type.\n"
        ).encode()
        headers = [
            (b"content-type", b"text/plain; charset=utf-8"),
            (b"content-length", b"%d" % len(body)),
            (b"x-content-type-options", b"nosniff"),
        ]
        await send({"type": "http.response.start", "status": 400, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    def _log_once(self, host: str) -> None:
        if host not in self._logged and len(self._logged) < MOST_LOGGED:
            self._logged.add(host)
            logger.warning(
                "Refused a request for the host %r, because CARO_PUBLIC_URL is %s. "
                "If that host is this site, put it in the setting.",
                host,
                settings.CARO_PUBLIC_URL or "not set",
            )
