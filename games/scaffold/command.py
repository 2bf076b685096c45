"""`caro new_game`: write a plug-in that works, to be changed into a new game."""

import argparse
import re
import shlex
import sys
from importlib.resources import files
from pathlib import Path

from games.rules.registry import all_games

_PROJECT = """\
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "caro-game-{id}"
version = "0.1"
description = "{title}, a game for Caro"

[project.entry-points."caro.games"]
{id} = "{package}:{kind}"

[tool.hatch.build.targets.wheel]
packages = ["{package}"]
"""
_TEST = """\
from {package} import {kind}

from games.rules.conformance import check_all


def test_it_keeps_to_the_game_contract():
    assert check_all({kind}()) > 0
"""
_NEXT = """\
Wrote {folder}. Its rules are in {rules}.
Install it, check it, and serve it with a reload after each edit:

  {python} -m pip install -e {quoted}
  {python} -m caro_site check_game {id}
  CARO_DEBUG=on {python} -m caro_site serve"""


def _words(name: str) -> list[str]:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*([ _-][A-Za-z0-9]+)*", name) or len(name) > 40:
        raise argparse.ArgumentTypeError(
            f"{name!r} must be up to 40 letters from a to z, digits, spaces, - or _, "
            "and start with a letter. You can give the game any name in its file afterwards."
        )
    return re.split("[ _-]", name.lower())


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="caro new_game", description=__doc__)
    parser.add_argument("words", metavar="NAME", type=_words, help="such as tic-tac-toe")
    words = parser.parse_args(argv).words
    game_id, title = "-".join(words), " ".join(words).title()
    # The endings keep a game called `random` or `grid` from hiding a module or a class.
    package, kind = "_".join([*words, "game"]), f"{title.replace(' ', '')}Game"
    if game_id in all_games():
        sys.exit(f"caro new_game: there is a game called {game_id} already.")
    starter = files("games.scaffold").joinpath("starter.py").read_text(encoding="utf-8")
    for old, new in (
        ("class Starter(", f"class {kind}("),
        ('"starter"', f'"{game_id}"'),
        ('"Starter"', f'"{title}"'),
    ):
        starter = starter.replace(old, new)
    folder, names = Path(game_id), {"id": game_id, "title": title, "package": package, "kind": kind}
    contents = {
        folder / "pyproject.toml": _PROJECT.format(**names),
        folder / package / "__init__.py": starter,
        folder / f"test_{package}.py": _TEST.format(**names),
    }
    try:
        folder.mkdir()
        (folder / package).mkdir()
        for path, text in contents.items():
            path.write_text(text, encoding="utf-8")
    except OSError as error:
        sys.exit(f"caro new_game: cannot write {error.filename}: {error.strerror}.")
    paths = {"folder": folder, "rules": folder / package / "__init__.py"}
    quoted = {"python": shlex.quote(sys.executable), "quoted": shlex.quote(str(folder.resolve()))}
    print(_NEXT.format(**names, **paths, **quoted))
