"""What a page needs from the server: its scripts, their translations, and icons."""

import gettext
import re
from functools import cache
from pathlib import Path
from posixpath import dirname, normpath

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join, json_script
from django.utils.translation import get_language

from accounts.preferences import LISTENING, Preference

register = template.Library()

_IMPORT = re.compile(r'(?:^|;)import\b[^;"(]*?"(\.[^"]+)"(?=;)', re.MULTILINE)


def _with_imports(path: str, found: dict[str, None]) -> dict[str, None]:
    if path not in found and (file := finders.find(path)):
        found[path] = None
        for relative in _IMPORT.findall(Path(file).read_text(encoding="utf-8")):
            _with_imports(normpath(f"{dirname(path)}/{relative}"), found)
    return found


@register.simple_tag
@cache
def preload(path: str) -> str:
    """Lets the browser fetch a module and all that it imports at once, not level by level."""
    urls = ((static(module),) for module in _with_imports(path, {}))
    return format_html_join("", '<link rel="modulepreload" href="{}">', urls)


@cache
def _script_catalog(language: str) -> str:
    catalog: dict[str, str] = {}
    # The site's own comes first, and wins.
    for folder in reversed(settings.LOCALE_PATHS):
        found = gettext.translation("djangojs", folder, [language], fallback=True)
        catalog |= {key: text for key, text in getattr(found, "_catalog", {}).items() if key}
    return json_script(catalog, "translations")


@register.simple_tag
def script_translations() -> str:
    return _script_catalog(get_language() or settings.LANGUAGE_CODE)


@register.simple_tag
def listening_preferences() -> dict[str, Preference]:
    return LISTENING


@register.simple_tag
def icon(name: str) -> str:
    """A symbol of templates/parts/layout/sprite.html, hidden from screen readers."""
    return format_html('<svg class="icon" aria-hidden="true"><use href="#{}"/></svg>', name)
