"""What a page needs from the server: its scripts, their translations, and icons."""

import gettext
import re
from collections import ChainMap
from collections.abc import Collection, Iterable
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


def _scripts_in(folder: Path) -> str:
    return "".join(file.read_text(encoding="utf-8") for file in folder.rglob("*.js"))


def _needed_only_in(folders: Collection[str], messages: Iterable[str]) -> set[str]:
    static_root = Path(finders.find("js/site.js") or "").parents[1]
    others = (path for path in static_root.iterdir() if path.name not in (*folders, "vendor"))
    there = "".join(_scripts_in(path) for path in static_root.iterdir() if path.name in folders)
    found = {message for message in messages if f'"{message}"' in there}
    elsewhere = "".join(map(_scripts_in, others)) if found else ""
    return {message for message in found if message not in elsewhere}


def _catalog_in(folder: str | Path, language: str) -> dict[str, str]:
    found = gettext.translation("djangojs", folder, [language], fallback=True)
    return {key: text for key, text in getattr(found, "_catalog", {}).items() if key}


@cache
def _script_catalog(language: str, without: tuple[str, ...]) -> str:
    own, *of_plugins = (_catalog_in(folder, language) for folder in settings.LOCALE_PATHS)
    unused = _needed_only_in(without, own) - set().union(*of_plugins)
    # The site's own comes first, and wins.
    catalog = {key: text for key, text in ChainMap(own, *of_plugins).items() if key not in unused}
    return json_script(catalog, "translations")


@register.simple_tag
def script_translations(*without: str) -> str:
    """`without` names folders of `static` from which the page loads no script."""
    return _script_catalog(get_language() or settings.LANGUAGE_CODE, without)


@register.simple_tag
def listening_preferences() -> dict[str, Preference]:
    return LISTENING


@register.simple_tag
def icon(name: str) -> str:
    """A symbol of templates/parts/layout/sprite.html, hidden from screen readers."""
    return format_html('<svg class="icon" aria-hidden="true"><use href="#{}"/></svg>', name)
