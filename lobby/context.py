from typing import Any

from django.http import HttpRequest
from django.utils.translation import get_language

from lobby.models import Announcement


def announcement(request: HttpRequest) -> dict[str, Any]:
    return {"announcement": lambda: Announcement.current().get(get_language() or "", "")}
