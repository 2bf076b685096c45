"""A guest costs nothing to make, so a new one may not post links."""

import re
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.refusals import Refusal
from accounts.speech import letters

NEW_FOR = timedelta(days=1)

_SURE = "com|net|org|vn|xyz|info"
#: These are words too, which may follow a full stop and a space.
_LIKELY = "app|bet|biz|cc|club|cn|co|dev|gg|io|link|live|ly|me|online|ru|shop|site|top|tv|vip|win"
_LINK = re.compile(
    rf"""
    \w:// | \bwww\. | \b\d{{1,3}}(?:\.\d{{1,3}}){{3}}\b
    | \w\.[a-z]{{2,24}}/\w
    | \w\.(?:{_SURE}|{_LIKELY})\b
    | \w\s?(?:\s\.|[(\[](?:\.|dot)[)\]]|\sdot\s|\schấm\s)\s?(?:{_SURE})\b
    """,
    re.VERBOSE | re.IGNORECASE,
)


def has_link(text: str) -> bool:
    return bool(_LINK.search(letters.visible(text).replace("。", ".")))


def require_allowed(user: User, text: str) -> None:
    if user.is_guest and user.date_joined > timezone.now() - NEW_FOR and has_link(text):
        raise Refusal("forbidden", _("Guests cannot post links on their first day."))
