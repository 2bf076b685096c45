"""The service worker, and the two pages that it keeps for when the site is out of reach."""

import hashlib
import json
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from posixpath import dirname, normpath

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from accounts.preferences import PREFERENCES
from caro_site.web.middleware import content_policy
from games.five.one_device import pages as one_device
from site_settings.current import site

#: Pages name the worker by the site's version, so an upgrade does not wait for this to pass.
WORKER_SECONDS = 24 * 3600

_WORKER_SCRIPTS = ("offline/worker.js", "js/notifications/push-worker.js")
#: The browser has these already, so the worker gets them with no request.
_ON_EVERY_PAGE = {"css/site.css", "js/site.js"}
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_IN_A_PAGE = re.compile(rf'(?:href|src)="{re.escape(settings.STATIC_URL)}([^"#?]+)')
_COLOUR_AND_LOGO = re.compile(r'(?:href|src)="(/site/[^"]+)')
_IN_A_STYLESHEET = re.compile(r'(?:@import |url\()"([\w./-]+)"')


def _render(language: str, name: str) -> str:
    """With no request, so that nothing of one person's can be kept for the next."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        usual = {name: preference.read(None) for name, preference in PREFERENCES.items()}
        shared = {"LANGUAGE_CODE": language, "site": site(), "preferences": usual, "is_copy": True}
        if name == "notice":
            return render_to_string("offline/notice.html", shared)
        return render_to_string(one_device.TEMPLATE, one_device.context() | shared)


def _text_of(path: str) -> str:
    return Path(finders.find(path) or "").read_text(encoding="utf-8")


def _with_what_they_use(paths: Iterable[str]) -> set[str]:
    found = set(paths)
    for path in [path for path in found if path.endswith(".css")]:
        names = _IN_A_STYLESHEET.findall(_text_of(path))
        found |= _with_what_they_use(normpath(f"{dirname(path)}/{name}") for name in names)
    return found


def _pages(language: str) -> dict[str, str]:
    """By the address that each is kept under."""
    return {
        reverse("offline-notice", args=[language]): _render(language, "notice"),
        reverse("one-device"): _render(language, "one-device"),
    }


@lru_cache(len(settings.LANGUAGES))
def _packed_files(pages: str) -> dict[str, dict[str, str]]:
    used = _with_what_they_use(_IN_A_PAGE.findall(pages))
    return {
        static(path): {"type": kind, "text": _text_of(path)}
        for path in sorted(used - _ON_EVERY_PAGE)
        if (kind := _TYPES.get(Path(path).suffix))
    }


@require_safe
@never_cache
def notice(request: HttpRequest, language: str) -> HttpResponse:
    return HttpResponse(_render(language, "notice"))


@require_safe
@never_cache
def pack(request: HttpRequest, language: str) -> HttpResponse:
    """The pages and their files in one answer, whose other headers the worker gives to each."""
    pages = _pages(language)
    parts = {address: {"type": _TYPES[".html"], "text": text} for address, text in pages.items()}
    parts |= _packed_files("".join(pages.values()))
    policy = content_policy(request.get_host())
    return JsonResponse(parts, headers={"Content-Security-Policy": policy})


@require_safe
@cache_control(private=True, max_age=0 if settings.DEBUG else WORKER_SECONDS)
def service_worker(request: HttpRequest) -> HttpResponse:
    language = request.GET.get("language", settings.LANGUAGE_CODE)
    pages = "".join(_pages(language).values())
    shared = _ON_EVERY_PAGE & set(_IN_A_PAGE.findall(pages))
    unpacked = sorted({*map(static, shared), *_COLOUR_AND_LOGO.findall(pages)})
    kept = {
        "version": hashlib.sha256(pages.encode()).hexdigest()[:16],
        "pack": reverse("offline-pack", args=[language]),
        "notice": reverse("offline-notice", args=[language]),
        "copies": [reverse("one-device")],
        "files": [*_packed_files(pages), *unpacked],
        "unpacked": unpacked,
    }
    script = "\n".join([f"self.kept = {json.dumps(kept)};", *map(_text_of, _WORKER_SCRIPTS)])
    return HttpResponse(script, content_type=_TYPES[".js"])
