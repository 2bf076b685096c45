"""Rate limits, shared between processes when there is a Redis."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any, Literal

from django.conf import settings
from django.http import HttpRequest
from limits import RateLimitItem, parse
from limits.storage import MemoryStorage, storage_from_string
from limits.strategies import FixedWindowRateLimiter, MovingWindowRateLimiter

from accounts.capacity import redis_breaker
from accounts.refusals import Refusal

# What is counted for an address leaves room for a class of 60 behind one router.
LIMITS: dict[str, RateLimitItem] = {
    "guests by address": parse("600/hour"),
    # Not left to allauth, which refuses whoever waits a second for its lock on a busy address.
    "sign-ups by address": parse("180/minute"),
    "sign-ins by address": parse("240/minute"),
    "failed sign-ins by address": parse("90/minute"),
    "requests by address": parse("3000/minute"),
    "sockets by address": parse("1800/minute"),
    "room lists by address": parse("600/minute"),
    "requests by user": parse("1200/minute"),
    "sockets by user": parse("240/minute"),
    "rooms by user": parse("60/minute"),
    "ladder results by user": parse("30/minute"),
    "hints by user": parse("30/minute"),
    "replays by viewer": parse("600/minute"),
    "results by viewer": parse("120/minute"),
    "renames by user": parse("20/hour"),
    "messages by user": parse("10 per 10 seconds"),
    "emotes by user": parse("3 per 10 seconds"),
    "tournaments by user": parse("30/hour"),
    "entries by user": parse("30/minute"),
    "searches by user": parse("60/minute"),
    "challenges by user": parse("20/minute"),
    "friend requests by user": parse("100/hour"),
    "reports by user": parse("10/hour"),
    "exports by user": parse("10/hour"),
    "confirmations by user": parse("10/hour"),
    "address checks by user": parse("10/hour"),
    "mails by recipient": parse("10/hour"),
    "push subscriptions by user": parse("30/hour"),
    "links by user": parse("20/hour"),
    "wrong codes by address": parse("60/hour"),
    "wrong codes on the site": parse("600/hour"),
    "wrong cards by address": parse("240/minute"),
    "wrong invitations by address": parse("240/minute"),
    "clubs by user": parse("10/hour"),
    "club entries by user": parse("30/hour"),
    "club changes by user": parse("120/minute"),
    "class lists by user": parse("60/minute"),
    "made players by address": parse("2000/hour"),
    "analyses by user": parse("90/minute"),
    "analyses by address": parse("300/minute"),
    "look-ups by user": parse("600/minute"),
    "look-ups by address": parse("3000/minute"),
    "reviews by address": parse("600/minute"),
    "review requests by address": parse("6000/minute"),
    "imports by address": parse("120/minute"),
    "imported kilobytes by address": parse("100000/hour"),
    "studies by address": parse("240/minute"),
    "study kilobytes by address": parse("200000/hour"),
    "study reads by address": parse("200000/minute"),
    "rewritten kilobytes by user": parse("200000/minute"),
    "pictures by address": parse("240/minute"),
    "puzzle moves by user": parse("180/minute"),
    "puzzle moves by address": parse("3600/minute"),
    "rushes by user": parse("20/minute"),
    "dares by user": parse("120/hour"),
    "archives by address": parse("120/hour"),
}

#: These are too small for a window that starts afresh, which would allow twice as many at its edge.
_EXACT = {"messages by user", "emotes by user"}

_in_this_process = MemoryStorage()
_waiting_for_redis = ThreadPoolExecutor(4, "caro-limits")


@cache
def _shared() -> Any:
    url = settings.REDIS_URL.replace("unix://", "redis+unix://")
    return storage_from_string(url, wrap_exceptions=True, **redis_breaker.CONNECTION_OPTIONS)


def _require(method: Literal["hit", "test"], limit: str, who: object, cost: int) -> None:
    if not settings.CARO_RATE_LIMITS:
        return
    limiter = MovingWindowRateLimiter if limit in _EXACT else FixedWindowRateLimiter
    key = (settings.CARO_SITE_KEY, limit, str(who))

    def ask(storage: Any) -> bool:
        return getattr(limiter(storage), method)(LIMITS[limit], *key, cost=cost)

    if settings.REDIS_URL:
        allowed = redis_breaker.breaker.call(lambda: ask(_shared()), lambda: ask(_in_this_process))
    else:
        allowed = ask(_in_this_process)
    if not allowed:
        raise Refusal.too_fast()


def spend(limit: str, who: object, cost: int = 1) -> None:
    """Count a use, or refuse it. This may wait for Redis, so a coroutine calls `aspend`."""
    _require("hit", limit, who, cost)


def check(limit: str, who: object) -> None:
    """Refuse if the limit is used up, and count nothing."""
    _require("test", limit, who, 1)


async def aspend(limit: str, who: object) -> None:
    """Waits for Redis on threads of its own, so that no game's query waits behind it."""
    if settings.REDIS_URL and settings.CARO_RATE_LIMITS:
        loop = asyncio.get_running_loop()
        await loop.run_in_executor(_waiting_for_redis, spend, limit, who)
    else:
        spend(limit, who)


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
