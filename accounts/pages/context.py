"""What every page knows about its reader."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.entry import insiders
from accounts.generated_names import avatar_for
from accounts.membership import meeting
from accounts.models import User
from accounts.moderation import ban_on, banned_user
from accounts.preferences import preferences_of
from accounts.sign_in.chat_apps import is_embedded_browser
from accounts.sign_in.guests import guest_of, offered_name


def _reader(request: HttpRequest) -> object:
    return getattr(request, "pupil", None) or getattr(request, "user", None)


def _shown_as(request: HttpRequest) -> dict[str, Any]:
    user = guest_of(request) or _reader(request)
    if isinstance(user, User):
        return {"id": user.pk, "name": user.username, "avatar": user.avatar, "guest": user.is_guest}
    banned = banned_user(request) if user is not None else None
    name = banned.username if banned else offered_name(request)
    return {"id": None, "name": name, "avatar": avatar_for(name), "guest": True}


def visitor(request: HttpRequest) -> dict[str, Any]:
    return {
        "visitor": SimpleLazyObject(lambda: _shown_as(request)),
        "outside": not insiders.gets_in(guest_of(request) or _reader(request)),
        "pupil_of": SimpleLazyObject(lambda: meeting.class_of(_reader(request)) or ""),
        "ban": SimpleLazyObject(lambda: ban_on(request)),
        "has_mail": settings.CARO_HAS_MAIL,
        "has_google": bool(settings.SOCIALACCOUNT_PROVIDERS),
        "in_chat_app": SimpleLazyObject(lambda: is_embedded_browser(request)),
        "preferences": preferences_of(request),
    }
