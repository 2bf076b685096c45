"""All that an outsider can reach on a closed site. Whatever is not listed here is closed.

Static files are served before this list is asked.
"""

import re

#: As `urls.py` writes them, less the converters.
ROUTES = {
    # Getting in. allauth's pages, which are all about this, are under `_PREFIXES`.
    "card/",
    "api/v1/cards/sign_in/",
    "me/transfer/<secret>/",
    "setup/<secret>/",
    # What those pages need.
    "language/",
    "favicon.ico",
    "manifest.webmanifest",
    "site/colour.css",
    "site/logo-<shape>.png",
    # What a browser keeps for when it is offline. It is fetched without cookies.
    "service-worker.js",
    "offline/<language>/",
    "offline/<language>/pack.json",
    # What someone should read before they sign up.
    "about/",
    "terms/",
    "privacy/",
    # A guest who is shut out still has a say over their data and their mail.
    "me/data/",
    "me/delete/",
    "notifications/unsubscribe/<token>/",
    # For machines. The metrics have a token of their own.
    "robots.txt",
    "healthz",
    "metrics",
}
_PREFIXES = ("accounts/",)
#: PlayPalace's clients sign in after they connect, and are told nothing until then.
_SOCKET_PATHS = {"/", "/playpalace", "/playpalace/"}


def is_open_route(route: str) -> bool:
    return route.startswith(_PREFIXES) or re.sub(r"<\w+:", "<", route) in ROUTES


def is_open_socket(path: str) -> bool:
    return path in _SOCKET_PATHS
