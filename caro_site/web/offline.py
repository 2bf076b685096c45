"""The service worker, and the two pages that it keeps for when the site is out of reach."""

import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path
from posixpath import dirname, normpath

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from accounts.preferences import PREFERENCES
from games.five.one_device import pages as one_device
from site_settings.current import site

#: Pages name the worker by the site's version, so an upgrade does not wait for this to pass.
WORKER_SECONDS = 24 * 3600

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


def _with_what_they_use(paths: Iterable[str]) -> set[str]:
    found = set(paths)
    for path in [path for path in found if path.endswith(".css")]:
        text = Path(finders.find(path) or "").read_text(encoding="utf-8")
        used = (normpath(f"{dirname(path)}/{name}") for name in _IN_A_STYLESHEET.findall(text))
        found |= _with_what_they_use(used)
    return found


@require_safe
@never_cache
def page(request: HttpRequest, language: str, name: str) -> HttpResponse:
    return HttpResponse(_render(language, name))


@require_safe
@cache_control(private=True, max_age=0 if settings.DEBUG else WORKER_SECONDS)
def service_worker(request: HttpRequest) -> HttpResponse:
    language = request.GET.get("language", settings.LANGUAGE_CODE)
    pages = _render(language, "notice") + _render(language, "one-device")
    files = _with_what_they_use(_IN_A_PAGE.findall(pages))
    kept = {
        "version": hashlib.sha256(pages.encode()).hexdigest()[:16],
        "notice": reverse("offline-notice", args=[language]),
        "copies": {reverse("one-device"): reverse("offline-one-device", args=[language])},
        "files": sorted({*map(static, files), *_COLOUR_AND_LOGO.findall(pages)}),
    }
    scripts = [static("offline/worker.js"), static("js/notifications/push-worker.js")]
    script = f"self.kept = {json.dumps(kept)};\nimportScripts(...{json.dumps(scripts)});\n"
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")
