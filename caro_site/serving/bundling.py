"""Joins the scripts and stylesheets that most visits need, since each request costs a round trip.

A bundle holds each module as a function, which runs when the module is first used. The module's
own address then serves a stub that exports the same names, so anything can still import it.
"""

import re
from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from posixpath import dirname, normpath, relpath

from django.core.exceptions import ImproperlyConfigured

#: Each bundle holds its entries and all that they import, but for what the first bundle has.
ENTRIES = {
    "js/site.bundle.js": ("js/site.js", "js/storage.js", "js/network/api.js"),
    "js/room.bundle.js": ("js/room/main.js",),
}

# Biome formats every script, so each import and export starts a line.
_IMPORT = re.compile(r'^import (?:([^";]+) from )?"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|(?:async )?function\*?) (\w+))", re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_UNFIT = re.compile(r"^(?:import|export|await) .*|\bimport\.meta|\bimport\(`", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([\w-]+\.css)";', re.MULTILINE)

_REGISTRY = """
const used = {};
export const $modules = {};
export const $use = (path) => (used[path] ??= $modules[path]());
"""


def _resolve(address: str, script: str) -> str:
    return normpath(f"{dirname(script)}/{address}")


def _address(target: str, script: str) -> str:
    return "./" + relpath(target, dirname(script) or ".")


def _with_imports(entries: Iterable[str], scripts: Mapping[str, str]) -> list[str]:
    imports: dict[str, list[str]] = {}
    waiting = list(entries)
    while waiting:
        if (path := waiting.pop()) not in imports:
            imports[path] = [_resolve(found[2], path) for found in _IMPORT.finditer(scripts[path])]
            waiting += imports[path]
    try:
        return list(TopologicalSorter(imports).static_order())
    except CycleError as error:
        raise ImproperlyConfigured(f"These scripts import each other: {error.args[1]}") from None


def _use(names: str | None, path: str) -> str:
    """What stands for `import names from path`."""
    if names is None:
        return f'$use("{path}");'
    return f'const {names.removeprefix("* as ").replace(" as ", ": ")} = $use("{path}");'


def _exports(source: str) -> str:
    return "{" + ", ".join(found[2] for found in _EXPORT.finditer(source)) + "}"


def _as_function(path: str, source: str, bundle: str) -> str:
    body = _IMPORT.sub(lambda found: _use(found[1], _resolve(found[2], path)), source)
    body = _LATER_IMPORT.sub(lambda f: f'import("{_address(_resolve(f[1], path), bundle)}")', body)
    body = _EXPORT.sub(r"\1", body)
    if unfit := _UNFIT.search(body):
        raise ImproperlyConfigured(f"{path} is bundled, and so cannot have: {unfit[0]}")
    return f'$modules["{path}"] = () => {{\n{body}\nreturn {_exports(source)};\n}};\n'


def _from_bundles(path: str, source: str, homes: Mapping[str, str]) -> str:
    """A script outside the bundles takes what it needs straight from them, to spare the stubs."""
    needed = set()

    def replace(found: re.Match[str]) -> str:
        if (target := _resolve(found[2], path)) not in homes:
            return found[0]
        needed.add(homes[target])
        return _use(found[1], target)

    source = _IMPORT.sub(replace, source)
    if not needed:
        return source
    imports = "".join(f'import "{_address(bundle, path)}";' for bundle in sorted(needed))
    return f'{imports}import {{ $use }} from "{_address(next(iter(ENTRIES)), path)}";\n{source}'


def bundle_scripts(scripts: Mapping[str, str]) -> dict[str, str]:
    """Takes each script's text by its path. Gives what to serve at those paths and the bundles'."""
    homes: dict[str, str] = {}
    bundles: dict[str, str] = {}
    for bundle, entries in ENTRIES.items():
        first = next(iter(bundles), None)
        start = _REGISTRY
        if first:
            start = f'import {{ $modules, $use }} from "{_address(first, bundle)}";\n'
        paths = [path for path in _with_imports(entries, scripts) if path not in homes]
        bundles[bundle] = start + "".join(_as_function(p, scripts[p], bundle) for p in paths)
        homes |= dict.fromkeys(paths, bundle)
    stubs = {}
    for path in homes:
        names = _exports(scripts[path])
        stubs[path] = f'import {names} from "{_address(path, path)}";\nexport {names};'
    served = {**scripts, **stubs}
    return bundles | {path: _from_bundles(path, text, homes) for path, text in served.items()}


def bundle_styles(sheets: Mapping[str, str]) -> dict[str, str]:
    """Each `@import` of a sheet in the same folder gives way to that sheet's text."""

    def joined(path: str) -> str:
        return _STYLE_IMPORT.sub(lambda found: joined(_resolve(found[1], path)), sheets[path])

    return {path: joined(path) for path in sheets}
