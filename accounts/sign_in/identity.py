"""Who is behind a bearer token or a socket's handshake."""

import io
import logging
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.capacity import limits
from accounts.capacity.prepared import prepared
from accounts.entry import insiders
from accounts.membership.meeting import NO_CLUBS, Circle, circle_of
from accounts.models import ApiToken, ClientSignIn, User
from accounts.moderation import ban_refusal
from accounts.pages.languages import language_of
from accounts.refusals import Refusal
from accounts.sign_in.session_cookies import session_of

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Identity:
    user_id: int | None
    language: str
    #: What the socket was let in with: a token's digest, or a session's key and the password then.
    token: str = ""
    session: str = ""
    password: str = ""
    #: Or a `ClientSignIn` and the password then. With none of these, the socket made its own guest.
    sign_in: int = 0
    circle: Circle = NO_CLUBS


def _token_digest(authorization: str) -> str:
    scheme, _space, secret = authorization.partition(" ")
    return ApiToken.digest_of(secret.strip()) if scheme.lower() == "bearer" else ""


def bearer_of(authorization: str) -> User | None:
    if not (digest := _token_digest(authorization)):
        return None
    user = User.objects.filter(apitoken__digest=digest).first()
    if user is None:
        raise Refusal("unauthenticated", _("That token is not valid."))
    if not user.is_active:
        raise ban_refusal(user.ban_reason)
    user.mark_seen()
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
    request.session = session_of(request.COOKIES)
    found = auth.get_user(request)
    return found if isinstance(found, User) else None


def identify_socket(scope: dict[str, Any]) -> Identity:
    """A cookie counts only with a trusted Origin. Reads the database, so run it in a thread."""
    request = ASGIRequest({**scope, "method": "GET"}, io.BytesIO())
    user = _user_of(request)
    asked = request.GET.get("lang", "")
    language = asked if asked in dict(settings.LANGUAGES) else language_of(request)
    if user is None:
        return Identity(None, language)
    circle = circle_of(user.pk)
    if token := _token_digest(request.headers.get("Authorization", "")):
        return Identity(user.pk, language, token=token, circle=circle)
    session = request.session.session_key or ""
    return Identity(user.pk, language, "", session, user.password, circle=circle)


def strangers_request(scope: dict[str, Any]) -> HttpRequest:
    """A handshake as a form that nobody sent: any site may open it, so it has no cookies."""
    headers = [pair for pair in scope["headers"] if pair[0] not in (b"cookie", b"authorization")]
    scheme = "https" if scope.get("scheme") == "wss" else "http"
    request = ASGIRequest(
        {**scope, "method": "POST", "scheme": scheme, "headers": headers}, io.BytesIO()
    )
    request.user = AnonymousUser()
    request.session = SessionStore()
    return request


def identify_stranger(scope: dict[str, Any]) -> Identity:
    return Identity(None, language_of(strangers_request(scope)))


async def count_socket(scope: dict[str, Any], identity: Identity) -> None:
    if identity.user_id:
        await limits.aspend("sockets by user", identity.user_id)
    else:
        address, _port = scope.get("client") or ("", 0)
        await limits.aspend("sockets by address", limits.network_of(address))


@prepared
def _people(*, ids: Collection[int | None]) -> QuerySet[User, Any]:
    people = User.objects.filter(pk__in=ids)
    return people.values_list("pk", "is_guest", "is_active", "ban_reason", "password")


@prepared
def _existing(model: type[Model], field: str, *, keys: Collection[object]) -> QuerySet[Any, Any]:
    return model._default_manager.filter(**{f"{field}__in": keys}).values_list(field, flat=True)


def lapsed(identities: Collection[Identity]) -> dict[Identity, Refusal]:
    """Which of these signed-in sockets would no longer be let in, and why."""
    people = _people(ids={identity.user_id for identity in identities})
    users = {pk: fields for pk, _is_guest, *fields in people}
    valid = {
        *_existing(ApiToken, "digest", keys={identity.token for identity in identities}),
        *_existing(Session, "pk", keys={identity.session for identity in identities}),
        *_existing(ClientSignIn, "pk", keys={identity.sign_in for identity in identities}),
    }
    shut_out = insiders.guests_shut_out(pk for pk, is_guest, *_fields in people if is_guest)
    found = {}
    for identity in identities:
        active, reason, password = users.get(identity.user_id or 0, (True, "", None))
        credential = identity.token or identity.session or identity.sign_in
        if not active:
            found[identity] = ban_refusal(reason)
        elif (
            password is None
            or (credential and credential not in valid)
            or ((identity.session or identity.sign_in) and identity.password != password)
        ):
            found[identity] = Refusal("unauthenticated", _("You were signed out."))
        elif identity.user_id in shut_out:
            found[identity] = insiders.closed_refusal()
    return found
