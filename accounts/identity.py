"""Who is behind a bearer token or a socket's handshake."""

import io
import logging
from dataclasses import dataclass
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import auth
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest
from django.utils.translation import get_language_from_request
from django.utils.translation import gettext_lazy as _

from accounts import limits
from accounts.models import ApiToken, User
from accounts.refusals import Refusal

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Identity:
    user_id: int | None
    language: str


def bearer_of(authorization: str) -> User | None:
    scheme, _space, secret = authorization.partition(" ")
    if scheme.lower() != "bearer":
        return None
    user = ApiToken.holder(secret.strip())
    if user is None:
        raise Refusal("unauthenticated", _("That token is not valid."))
    return user


def _is_trusted(origin: str, request: HttpRequest) -> bool:
    try:
        return origin == settings.CARO_PUBLIC_URL or urlsplit(origin).netloc == request.get_host()
    except (DisallowedHost, ValueError):
        return False


def _user_of(request: HttpRequest) -> User | None:
    if user := bearer_of(request.headers.get("Authorization", "")):
        return user
    origin = request.headers.get("Origin")
    if origin is None:
        return None
    if not _is_trusted(origin, request):
        logger.warning(
            "Refused a socket from %r. If that is us, set CARO_PUBLIC_URL to it.", origin
        )
        raise Refusal("forbidden", _("Another site may not open this socket."))
    store = import_module(settings.SESSION_ENGINE).SessionStore
    request.session = store(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    found = auth.get_user(request)
    return found if isinstance(found, User) else None


def identify_socket(scope: dict[str, Any]) -> Identity:
    """A cookie counts only with a trusted Origin. Reads the database, so run it in a thread."""
    request = ASGIRequest({**scope, "method": "GET"}, io.BytesIO())
    user = _user_of(request)
    if user is None:
        limits.spend("sockets by address", limits.address_of(request))
    else:
        limits.spend("sockets by user", user.pk)
    asked = request.GET.get("lang", "")
    language = asked if asked in dict(settings.LANGUAGES) else get_language_from_request(request)
    return Identity(user.pk if user else None, language)
