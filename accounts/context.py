"""What every page knows about its reader."""

from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.generated_names import avatar_for
from accounts.guests import offered_name
from accounts.models import User
from accounts.preferences import preferences_of


def _shown_as(request: HttpRequest) -> dict[str, Any]:
    user = getattr(request, "user", None)
    if isinstance(user, User):
        return {"id": user.pk, "name": user.username, "avatar": user.avatar, "guest": user.is_guest}
    name = offered_name(request)
    return {"id": None, "name": name, "avatar": avatar_for(name), "guest": True}


def visitor(request: HttpRequest) -> dict[str, Any]:
    return {
        "visitor": SimpleLazyObject(lambda: _shown_as(request)),
        "preferences": preferences_of(request),
    }
