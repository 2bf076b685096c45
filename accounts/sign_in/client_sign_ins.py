"""Signing up and in with no browser, through allauth's forms and under their limits."""

import secrets
from datetime import timedelta
from typing import Any, NamedTuple

from allauth.account.models import EmailAddress
from allauth.core import context
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.capacity import limits
from accounts.mail import outbox
from accounts.models import ClientSignIn, User
from accounts.moderation import ban_refusal
from accounts.refusals import Refusal
from accounts.sign_in.forms import LoginForm, SignupForm
from site_settings.current import site

SESSION_LIFE = timedelta(hours=1)
REFRESH_LIFE = timedelta(days=30)
MAX_PER_USER = 20


class Tokens(NamedTuple):
    """The times are in seconds since 1970."""

    session_token: str
    session_expires_at: int
    refresh_token: str
    refresh_expires_at: int


class Admitted(NamedTuple):
    user: User
    sign_in: int
    #: None if the client's own are still good.
    tokens: Tokens | None = None


def _expired() -> Refusal:
    return Refusal("unauthenticated", _("You were signed out."))


def _require_valid(form: Any) -> None:
    if not form.is_valid():
        problems = (
            f"{form.fields[name].label}: {errors[0]}" if name in form.fields else errors[0]
            for name, errors in form.errors.items()
        )
        raise Refusal("unauthenticated", " ".join(problems))


def _let_in(user: User) -> None:
    if not user.is_active:
        raise ban_refusal(user.ban_reason)
    limits.spend("sockets by user", user.pk)
    user.mark_seen()


def _new_tokens() -> tuple[Tokens, dict[str, Any]]:
    """With the fields that store them."""
    session, refresh, now = secrets.token_urlsafe(24), secrets.token_urlsafe(24), timezone.now()
    ends = [int((now + life).timestamp()) for life in (SESSION_LIFE, REFRESH_LIFE)]
    return Tokens(session, ends[0], refresh, ends[1]), {
        "session_digest": ClientSignIn.digest_of(session),
        "digest": ClientSignIn.digest_of(refresh),
        "renewed_at": now,
    }


def register(request: HttpRequest, name: str, password: str, email: str) -> None:
    if site().needs_invitation:
        # These clients have no field for a code.
        message = _("This site is by invitation. Sign up in a browser, and then sign in here.")
        raise Refusal("forbidden", message)
    sent = {"username": name, "email": email, "password1": password, "password2": password}
    with context.request_context(request):
        form = SignupForm(data=sent)
        _require_valid(form)
        user = form.save(request)
    for address in EmailAddress.objects.filter(user=user):
        outbox.queue(outbox.Kind.CONFIRMATION, address)


def with_password(request: HttpRequest, name: str, password: str) -> Admitted:
    with context.request_context(request):
        form = LoginForm(data={"login": name, "password": password}, request=request)
        _require_valid(form)
    user: User = form.user
    _let_in(user)
    tokens, stored = _new_tokens()
    own = ClientSignIn.objects.filter(user=user)
    made = own.create(user=user, password_mark=user.get_session_auth_hash(), **stored)
    surplus = own.order_by("-renewed_at").values_list("pk", flat=True)[MAX_PER_USER:]
    own.filter(pk__in=list(surplus)).delete()
    User.objects.filter(pk=user.pk).update(last_login=timezone.now())
    return Admitted(user, made.pk, tokens)


def _find(request: HttpRequest, name: str, life: timedelta, **digest: str) -> ClientSignIn:
    limits.spend("requests by address", limits.address_of(request))
    current = ClientSignIn.objects.filter(renewed_at__gt=timezone.now() - life, **digest)
    found = current.select_related("user").first()
    if (
        found is None
        or (name and names.key_of(name) != found.user.name_key)
        or not constant_time_compare(found.password_mark, found.user.get_session_auth_hash())
    ):
        raise _expired()
    _let_in(found.user)
    return found


def with_session_token(request: HttpRequest, name: str, token: str) -> Admitted:
    found = _find(request, name, SESSION_LIFE, session_digest=ClientSignIn.digest_of(token))
    return Admitted(found.user, found.pk)


def refresh(request: HttpRequest, name: str, token: str, user_id: int | None) -> Admitted:
    """Replaces both tokens. With `user_id`, the token must be that user's."""
    digest = ClientSignIn.digest_of(token)
    found = _find(request, name, REFRESH_LIFE, digest=digest)
    tokens, stored = _new_tokens()
    unspent = ClientSignIn.objects.filter(digest=digest, user=user_id or found.user_id)
    if not unspent.update(**stored):
        raise _expired()
    return Admitted(found.user, found.pk, tokens)


def sign_out(sign_in: int) -> None:
    ClientSignIn.objects.filter(pk=sign_in).delete()


def forget_expired() -> None:
    ClientSignIn.objects.filter(renewed_at__lt=timezone.now() - REFRESH_LIFE).delete()
