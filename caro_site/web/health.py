"""The check that proxies and supervisors poll."""

import asyncio

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from accounts.refusals import Refusal
from games.runtime.site_time import clock

PATIENCE_SECONDS = 1.5
#: Checks that come closer together than this many milliseconds share one write.
SHARED_FOR = 100


async def _can_store_moves() -> bool:
    try:
        await asyncio.wait_for(clock.now(fresher_than_ms=SHARED_FOR), PATIENCE_SECONDS)
    except (Error, TimeoutError):
        return False
    return clock.is_running


@never_cache
async def healthz(request: HttpRequest) -> JsonResponse:
    if await _can_store_moves():
        return JsonResponse({"status": "ok"})
    refusal = Refusal.unavailable()
    return JsonResponse(refusal.body(), status=refusal.status)
