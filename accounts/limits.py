"""Rate limits, shared between processes when there is a Redis."""

from functools import cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from limits import RateLimitItem, parse
from limits.errors import StorageError
from limits.storage import MemoryStorage, storage_from_string
from limits.strategies import FixedWindowRateLimiter, MovingWindowRateLimiter

from accounts.refusals import Refusal

# What is counted for an address leaves room for a class of 60 behind one router.
LIMITS: dict[str, RateLimitItem] = {
    "guests by address": parse("600/hour"),
    "requests by address": parse("3000/minute"),
    "sockets by address": parse("1800/minute"),
    "room lists by address": parse("600/minute"),
    "requests by user": parse("1200/minute"),
    "sockets by user": parse("240/minute"),
    "rooms by user": parse("60/minute"),
    "hints by user": parse("30/minute"),
    "replays by viewer": parse("600/minute"),
    "renames by user": parse("20/hour"),
    "messages by user": parse("10 per 10 seconds"),
    "searches by user": parse("60/minute"),
    "challenges by user": parse("20/minute"),
    "friend requests by user": parse("100/hour"),
    "reports by user": parse("10/hour"),
    "exports by user": parse("10/hour"),
    "confirmations by user": parse("10/hour"),
    "links by user": parse("20/hour"),
    "analyses by user": parse("90/minute"),
    "analyses by address": parse("300/minute"),
    "imports by address": parse("120/minute"),
    "imported kilobytes by address": parse("20000/hour"),
    "pictures by address": parse("240/minute"),
    "archives by address": parse("120/hour"),
}

#: These are too small for a window that starts afresh, which would allow twice as many at its edge.
_EXACT = {"messages by user"}

_in_this_process = MemoryStorage()


@cache
def _shared() -> Any:
    if not settings.REDIS_URL:
        return _in_this_process
    url = settings.REDIS_URL.replace("unix://", "redis+unix://")
    return storage_from_string(
        url, wrap_exceptions=True, socket_timeout=0.5, socket_connect_timeout=0.5
    )


def spend(limit: str, who: object, cost: int = 1) -> None:
    """Count a use, or refuse it. This may wait for Redis, so keep it off the event loop."""
    if not settings.CARO_RATE_LIMITS:
        return
    limiter = MovingWindowRateLimiter if limit in _EXACT else FixedWindowRateLimiter
    try:
        allowed = limiter(_shared()).hit(LIMITS[limit], limit, str(who), cost=cost)
    except StorageError:
        allowed = limiter(_in_this_process).hit(LIMITS[limit], limit, str(who), cost=cost)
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
