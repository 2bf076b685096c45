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
    | \w\.(?:{_SURE})\b
    | \w\s?(?:\s\.|[(\[](?:\.|dot)[)\]]|\sdot\s|\schấm\s)\s?(?:{_SURE})\b
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LIKELY_LINK = re.compile(rf"\w\.(?:{_LIKELY})\b", re.IGNORECASE)


def has_link(text: str, *, is_name: bool = False) -> bool:
    """A name gets the benefit of the doubt, since "H.Ly" is an initial and a given name."""
    plain = letters.visible(text).replace("。", ".")
    return bool(_LINK.search(plain) or (not is_name and _LIKELY_LINK.search(plain)))


def require_allowed(user: User, text: str, *, is_name: bool = False) -> None:
    is_new = user.is_guest and user.date_joined > timezone.now() - NEW_FOR
    if is_new and has_link(text, is_name=is_name):
        raise Refusal("forbidden", _("Guests cannot post links on their first day."))
