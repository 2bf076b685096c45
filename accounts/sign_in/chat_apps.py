"""Google refuses to sign anyone in from a browser that is built into another app."""

import re

from django.http import HttpRequest

#: Android marks every embedded browser with "wv". On iOS only the app's own name gives it away.
_EMBEDDED = re.compile(
    r"; wv\)|\bFB(AN|AV|_IAB)/|\bLine/|Zalo|Instagram|MicroMessenger|KAKAOTALK|Snapchat"
    r"|musical_ly|BytedanceWebview|LinkedInApp|\bBarcelona "
)


def is_embedded_browser(request: HttpRequest) -> bool:
    return bool(_EMBEDDED.search(request.headers.get("User-Agent", "")))
