from typing import Any

from django.http import HttpRequest
from django.utils.translation import get_language

from accounts.entry import insiders
from lobby.models import Announcement


def announcement(request: HttpRequest) -> dict[str, Any]:
    def text() -> str:
        if not insiders.gets_in(getattr(request, "user", None)):
            return ""
        return Announcement.current().get(get_language() or "", "")

    return {"announcement": text}
