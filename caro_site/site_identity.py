"""The name that keeps apart two sites which share a Redis or a host name."""

import hmac
from typing import Any

from redis.connection import parse_url


def site_key(secret_key: str, public_url: str, database: dict[str, Any], redis_url: str) -> str:
    """The same for all processes of a site, whatever names their machines have for the services.

    The key alone would not do, since a copy that is restored from a backup has the same one.
    """
    number = parse_url(redis_url).get("db", 0) if redis_url else 0
    site = f"site key {public_url} {database['NAME']} {number}"
    return f"caro-{hmac.new(secret_key.encode(), site.encode(), 'sha256').hexdigest()[:12]}"
