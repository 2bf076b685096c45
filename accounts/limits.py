"""Rate limits, shared between processes when there is a Redis."""

from functools import cache
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest
from limits import RateLimitItem, parse
from limits.errors import StorageError
from limits.storage import MemoryStorage, storage_from_string
from limits.strategies import FixedWindowRateLimiter

from accounts.refusals import Refusal

# What is counted for an address leaves room for a class of 60 behind one router.
LIMITS: dict[str, RateLimitItem] = {
    "guests by address": parse("600/hour"),
    "requests by address": parse("3000/minute"),
    "sockets by address": parse("1800/minute"),
    "requests by user": parse("1200/minute"),
    "sockets by user": parse("240/minute"),
    "rooms by user": parse("60/minute"),
    "renames by user": parse("20/hour"),
    "links by user": parse("20/hour"),
}

_in_this_process = FixedWindowRateLimiter(MemoryStorage())


@cache
def _shared() -> FixedWindowRateLimiter:
    if not settings.REDIS_URL:
        return _in_this_process
    url = settings.REDIS_URL.replace("unix://", "redis+unix://")
    storage = storage_from_string(
        url, wrap_exceptions=True, socket_timeout=0.5, socket_connect_timeout=0.5
    )
    return FixedWindowRateLimiter(storage)


def spend(limit: str, who: object) -> None:
    """Count one use, or refuse it. This may wait for Redis, so keep it off the event loop."""
    if not settings.CARO_RATE_LIMITS:
        return
    try:
        allowed = _shared().hit(LIMITS[limit], limit, str(who))
    except StorageError:
        allowed = _in_this_process.hit(LIMITS[limit], limit, str(who))
    if not allowed:
        raise Refusal.too_fast()


def network_of(address: str) -> str:
    """One IPv6 subscriber has a whole /64 of addresses."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if not isinstance(parsed, IPv6Address):
        return address
    return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))


def address_of(request: HttpRequest) -> str:
    return network_of(request.META.get("REMOTE_ADDR", ""))
