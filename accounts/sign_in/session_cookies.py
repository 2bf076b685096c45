"""Finding a browser's session. A guest has nothing else, so no change of name may lose it.

Browsers send a host's cookies to all its ports. Each site writes and deletes only the cookie with
its own name, and reads the others in case one is from before an upgrade, a move or a new address.
"""

import re
from collections.abc import Mapping

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.middleware import SessionMiddleware
from django.contrib.sessions.models import Session
from django.http import HttpRequest

#: They are looked up in one query. Browsers list the newest last.
MOST_OTHER_COOKIES = 50
#: `sessionid` is the name that release 0.1.0 gave it.
_NAME = re.compile(r"sessionid|caro-[0-9a-f]+-session")
_KEY = re.compile(r"[a-z0-9]{8,40}")


def session_of(cookies: Mapping[str, str]) -> SessionStore:
    """One that was found under another name is marked as modified, so that it gets ours too."""
    keys = {name: key for name, key in cookies.items() if _KEY.fullmatch(key)}
    own = SessionStore(keys.pop(settings.SESSION_COOKIE_NAME, None))
    others = [key for name, key in keys.items() if _NAME.fullmatch(name)][-MOST_OTHER_COOKIES:]
    if not others or own.keys():
        return own
    known = set(Session.objects.filter(pk__in=others).values_list("pk", flat=True))
    for key in reversed(others):
        # One that another secret key signed reads as empty.
        if key in known and (found := SessionStore(key)).keys():
            found.modified = True
            return found
    return own


class Sessions(SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.session = session_of(request.COOKIES)
