"""Holds the code to docs/compatibility.md. The record may gain lines and optional parameters."""

import dataclasses
import inspect
import re
from pathlib import Path
from typing import get_args

import msgspec

import games.rules
from caro_site import environment
from games.components import folders
from games.rules import conformance

ROOT = Path(__file__).resolve().parents[2]
RECORD = Path(__file__).with_name("public_interface.txt")


def signature(function):
    """Names, order and kinds of parameters, and the defaults that are plain values."""

    def bare(parameter):
        plain = isinstance(parameter.default, int | str | tuple | None)
        keep = plain or parameter.default is parameter.empty
        return parameter.replace(
            annotation=parameter.empty, default=parameter.default if keep else ...
        )

    found = inspect.signature(function)
    parameters = [bare(p) for p in found.parameters.values() if p.name != "self"]
    return str(inspect.Signature(parameters)).replace("Ellipsis", "...")


def members(name, kind):
    if dataclasses.is_dataclass(kind) or issubclass(kind, msgspec.Struct):
        yield f"{name}{signature(kind)}"
    elif "__init__" in vars(kind):
        yield f"{name}{signature(kind.__init__)}"
    else:
        yield name
    fields = getattr(kind, "__match_args__", ())
    for member in sorted({*vars(kind), *inspect.get_annotations(kind)} - {*fields}):
        value = vars(kind).get(member)
        if not member.startswith("_"):
            yield f"{name}.{member}{signature(value) if inspect.isfunction(value) else ''}"


def python_interface():
    for module in (games.rules, conformance):
        for name in module.__all__:
            value = getattr(module, name)
            if inspect.isclass(value):
                yield from members(name, value)
            else:
                yield name + (signature(value) if inspect.isfunction(value) else "")
    yield f"folders.load{signature(folders.load)}"
    yield from (f"Sound {sound}" for sound in get_args(games.rules.Sound))
    yield f"A game must write {', '.join(sorted(games.rules.Game.__abstractmethods__))}"


def test_the_python_interface_is_as_recorded():
    assert list(python_interface()) == RECORD.read_text().splitlines()


def test_every_setting_is_documented():
    documented = re.findall(r"^\| (`[A-Z_`, ]+`) \|", (ROOT / "docs/hosting.md").read_text(), re.M)
    assert sorted(re.findall(r"\w+", " ".join(documented))) == list(environment.SETTINGS)


def test_what_the_docs_offer_a_board_exists():
    page = (ROOT / "docs/boards.md").read_text()
    imports = re.findall(r"^\| `(js/\w+\.js)` \| `(\w+)\(", page, re.M)
    styles = "".join(file.read_text() for file in (ROOT / "static/css").rglob("*.css"))
    selectors = re.findall(r"`(\.[a-z]+|--[a-z-]+)`", page.partition("## Styles")[2].split("##")[0])
    assert imports and selectors
    for module, name in imports:
        source = (ROOT / "static" / module).read_text()
        assert re.search(rf"^export (function|const) {name}\b", source, re.M), name
    for selector in selectors:
        assert re.search(rf"{re.escape(selector)}(?![\w-])", styles), selector
