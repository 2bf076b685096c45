"""Bans and mutes."""

from datetime import timedelta

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext_lazy as _

from accounts import signals
from accounts.models import User
from accounts.refusals import Refusal


def ban_refusal(reason: str) -> Refusal:
    if reason:
        return Refusal("forbidden", _("Staff have banned you: {reason}"), reason=reason)
    return Refusal("forbidden", _("Staff have banned you from this site."))


def _banned_in_session(request: HttpRequest) -> User | None:
    """Django treats a banned user as signed out, but their session still names them."""
    if request.user.is_authenticated or SESSION_KEY not in request.session:
        return None
    return User.objects.filter(pk=request.session[SESSION_KEY], is_active=False).first()


def ban_on(request: HttpRequest) -> Refusal | None:
    user = _banned_in_session(request)
    return ban_refusal(user.ban_reason) if user else None


def banned_user(request: HttpRequest) -> User | None:
    """Who would be signed in here but for their ban. A change of password ends that too."""
    if (user := _banned_in_session(request)) is None:
        return None
    proof = request.session.get(HASH_SESSION_KEY, "")
    return user if constant_time_compare(proof, user.get_session_auth_hash()) else None


def ban(user: User, reason: str) -> None:
    user.is_active, user.ban_reason = False, reason
    user.save(update_fields=["is_active", "ban_reason"])
    signals.leaving.send(User, user=user)


def mute(user: User, duration: timedelta) -> None:
    user.muted_until = timezone.now() + duration
    user.save(update_fields=["muted_until"])


def pardon(user: User) -> None:
    user.is_active, user.ban_reason, user.muted_until = True, "", None
    user.save(update_fields=["is_active", "ban_reason", "muted_until"])


def require_voice(user: User) -> None:
    if user.muted_until and user.muted_until > timezone.now():
        until = f"{timezone.localtime(user.muted_until):%Y-%m-%d %H:%M %Z}"
        raise Refusal("forbidden", _("Staff have muted you until {time}."), time=until)
