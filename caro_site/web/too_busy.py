"""The answer to a request that found no place. It is made on the event loop, with no query."""

import io
import json
import logging
import math
import random
import time
from functools import lru_cache
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from accounts.pages.languages import language_of
from accounts.refusals import Refusal
from caro_site.serving.lifecycle import Send
from site_settings.current import Site, site

#: Spread out, or everyone would come back at the same moment.
RETRY_SECONDS = (5, 15)
QUIET_SECONDS = 60

logger = logging.getLogger(__name__)
_logged_at = -math.inf


@lru_cache(maxsize=8)
def _body(language: str, face: Site, *, as_json: bool, reloads: bool) -> bytes:
    with translation.override(language):
        if not as_json:
            return render_to_string("503.html", {"reloads": reloads, "site": face}).encode()
        message = _("The site is very busy, and nothing changed. Try again in a moment.")
        return json.dumps(Refusal("unavailable", message).body()).encode()


def _tell_operator() -> None:
    global _logged_at
    if time.monotonic() - _logged_at >= QUIET_SECONDS:
        _logged_at = time.monotonic()
        logger.warning("More requests come than this process can serve, and some get 503.")


async def answer(scope: dict[str, Any], send: Send) -> None:
    _tell_operator()
    language = language_of(ASGIRequest(scope, io.BytesIO()))
    as_json = scope["path"].startswith("/api/")
    # A refresh would not send a form again.
    reloads = scope["method"] == "GET" and not as_json
    body = _body(language, site(), as_json=as_json, reloads=reloads)
    seconds = random.randint(*RETRY_SECONDS)
    headers = {
        "content-type": "application/json" if as_json else "text/html; charset=utf-8",
        "content-length": len(body),
        "cache-control": "no-store",
        "retry-after": seconds,
        **({"refresh": seconds} if reloads else {}),
    }
    encoded = [(name.encode(), str(value).encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": 503, "headers": encoded})
    await send({"type": "http.response.body", "body": body})
