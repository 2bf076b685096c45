"""Serves each script and stylesheet with all that it imports, since a request costs a round trip.

A served script holds each module as a function, which runs when the module is first used. So a
module runs once, however many of a page's scripts hold a copy of it.
"""

import re
from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from posixpath import dirname, join, normpath, relpath

from django.core.exceptions import ImproperlyConfigured

#: Every other script imports this one. It holds `SHARED` and their imports, which they leave out.
SITE = "js/site.js"
SHARED = (SITE, "js/storage.js", "js/network/api.js")

# Biome formats every script, so each import and export starts a line.
_IMPORT = re.compile(r'^import (?:([{*][^";]+) from )?"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(
    r"^export (default )?((?:const|class|(?:async )?function\*?) (\w+))", re.MULTILINE
)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_UNFIT = re.compile(r"^(?:import|export|await) .*|\bimport\.meta|\bimport\(`", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([\w./-]+\.css)";', re.MULTILINE)
_STYLE_URL = re.compile(r'url\("([\w.][\w./-]*)"\)')

# Some pages want only the shared modules, so the site's own runs only if a tag names it.
_REGISTRY = f"""
const used = {{}};
export const $modules = {{}};
export const $use = (path) => (used[path] ??= $modules[path]());
export const $url = (path) => new URL("../" + path, import.meta.url).href;
if ([...document.scripts].some(({{ src }}) => src === import.meta.url))
  queueMicrotask(() => $use("{SITE}"));
"""


def _resolve(address: str, path: str) -> str:
    return normpath(join(dirname(path), address))


def _address(target: str, path: str) -> str:
    return "./" + relpath(target, dirname(path) or ".")


def _with_imports(entries: Iterable[str], imports: Mapping[str, list[str]]) -> list[str]:
    found: dict[str, list[str]] = {}
    waiting = list(entries)
    while waiting:
        if (path := waiting.pop()) not in found:
            found[path] = imports.get(path, [])
            waiting += found[path]
    try:
        return list(TopologicalSorter(found).static_order())
    except CycleError as error:
        raise ImproperlyConfigured(f"These scripts import each other: {error.args[1]}") from None


def _use(names: str | None, path: str) -> str:
    """What stands for `import names from path`."""
    if names is None:
        return f'$use("{path}");'
    return f'const {names.removeprefix("* as ").replace(" as ", ": ")} = $use("{path}");'


def _exports(source: str) -> dict[str, str]:
    """By the name that importers use, the module's own."""
    return {"default" if found[1] else found[3]: found[3] for found in _EXPORT.finditer(source)}


def _as_function(path: str, source: str) -> str:
    body = _IMPORT.sub(lambda found: _use(found[1], _resolve(found[2], path)), source)
    body = _LATER_IMPORT.sub(lambda found: f'import($url("{_resolve(found[1], path)}"))', body)
    body = _EXPORT.sub(r"\2", body).replace("import.meta.url", f'$url("{path}")')
    if unfit := _UNFIT.search(body := body.replace("export {};", "")):
        raise ImproperlyConfigured(f"{path} is bundled, and so cannot have: {unfit[0]}")
    exports = _exports(source).items()
    names = ", ".join(own if name == own else f"{name}: {own}" for name, own in exports)
    return f'$modules["{path}"] = () => {{\n{body}\nreturn {{{names}}};\n}};\n'


def _as_import(library: str, path: str) -> str:
    """For a file that is not ours to bundle, such as three.js."""
    name = "$" + re.sub(r"\W", "_", library)
    whole = f'import * as {name} from "{_address(library, path)}";'
    return f'{whole}\n$modules["{library}"] = () => {name};\n'


def _run_and_export(path: str, source: str) -> str:
    return f'const $own = $use("{path}");\n' + "".join(
        "export default $own.default;\n"
        if name == "default"
        else f"export const {name} = $own.{name};\n"
        for name in _exports(source)
    )


def bundle_scripts(scripts: Mapping[str, str]) -> dict[str, str]:
    """Takes each script's text by its path, and gives what to serve there."""
    imports = {
        path: [_resolve(found[2], path) for found in _IMPORT.finditer(source)]
        for path, source in scripts.items()
    }
    functions = {path: _as_function(path, source) for path, source in scripts.items()}
    shared = _with_imports(SHARED, imports)

    def bundle(path: str) -> str:
        if path == SITE:
            return _REGISTRY + "".join(functions[module] for module in shared)
        needed = [module for module in _with_imports([path], imports) if module not in shared]
        if needed == [path] and not imports[path] and not _exports(scripts[path]):
            # It may be no module at all, like a worker's script.
            return scripts[path]
        return (
            f'import {{ $modules, $url, $use }} from "{_address(SITE, path)}";\n'
            + "".join(functions.get(module) or _as_import(module, path) for module in needed)
            + _run_and_export(path, scripts[path])
        )

    return {path: bundle(path) for path in scripts}


def bundle_styles(sheets: Mapping[str, str]) -> dict[str, str]:
    """Each `@import` gives way to that sheet's text."""

    def joined(path: str, served_at: str) -> str:
        text = _STYLE_URL.sub(
            lambda found: f'url("{_address(_resolve(found[1], path), served_at)}")', sheets[path]
        )
        return _STYLE_IMPORT.sub(lambda found: joined(_resolve(found[1], path), served_at), text)

    return {path: joined(path, path) for path in sheets}
