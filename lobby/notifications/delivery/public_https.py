"""Posting to an address that a user gave: over HTTPS, to a public host, and with no redirects."""

import asyncio
import socket
import ssl
from collections.abc import Mapping
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx

_NAT64 = ip_network("64:ff9b::/96")
_CONNECT_SECONDS = 4


class Forbidden(Exception):
    """Nothing was sent, and no connection was opened."""


def is_public(text: str) -> bool:
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        # These forms carry an IPv4 address, and lead wherever that does.
        carried = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        if inner := carried or address.ipv4_mapped or address.sixtofour:
            return is_public(str(inner))
        if address.is_site_local or address.teredo:
            return False
    return address.is_global and not (address.is_multicast or address.is_reserved)


def parse(url: str) -> httpx.URL:
    """Raises `Forbidden` unless it is https://NAME/…"""
    try:
        parsed = httpx.URL(url)
        # As the look-up will encode it, which fails on a label that is empty or too long.
        name = parsed.raw_host.decode("idna").encode("idna").decode()
    except (httpx.InvalidURL, UnicodeError):
        raise Forbidden("is not a URL") from None
    if parsed.scheme != "https" or parsed.userinfo or not 0 < (parsed.port or 443) < 2**16:
        raise Forbidden("must start with https:// and a host name")
    if not name or ":" in name or name.replace(".", "").isdigit():
        raise Forbidden("must name its host, and not give an IP address")
    return parsed


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()


async def _public_addresses(host: str) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    addresses = list(dict.fromkeys(str(each[4][0]) for each in found))
    if not all(map(is_public, addresses)):
        raise Forbidden("leads to a private address")
    return addresses


async def post(url: str, body: bytes, headers: Mapping[str, str]) -> httpx.Response:
    """The reply's status and headers. Its body is never read. The caller limits the time.

    The name is looked up once, and the connection goes to an address that was checked. So a name
    that changes its answer in between gains nothing.
    """
    target = parse(url)
    host = target.raw_host.decode()
    *others, last = await _public_addresses(host)
    timeout = httpx.Timeout(None, connect=_CONNECT_SECONDS)
    async with httpx.AsyncClient(verify=_tls(), trust_env=False, timeout=timeout) as client:

        async def send_to(address: str) -> httpx.Response:
            async with client.stream(
                "POST",
                target.copy_with(host=address),
                content=body,
                headers={**headers, "Host": target.netloc.decode()},
                # The certificate is checked against this name.
                extensions={"sni_hostname": host},
                follow_redirects=False,
            ) as response:
                return response

        for address in others:
            try:
                return await send_to(address)
            except (httpx.ConnectError, httpx.ConnectTimeout):
                continue
        return await send_to(last)
