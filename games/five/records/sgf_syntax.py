"""SGF text as its games. sgfmill parses, and this adds limits and names the place of a fault."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import TypeAlias

from sgfmill import sgf_grammar

from games.five.records.model import Unreadable, quoted, too_many_moves
from games.five.records.tree import MAX_NODES
from games.rules.text import Text

GameTree: TypeAlias = sgf_grammar.Coarse_game_tree
#: A node's values, as the file has them.
Properties = dict[str, list[bytes]]
Node = dict[str, list[str]]
_Token = tuple[str, bytes]

#: Some programs open a variation for every move.
MAX_NESTING = 1000

START = re.compile(r"\(\s*+;")
_VALUE_OR_NAME = re.compile(r"\[(?:[^\\\]]|\\.)*+\]?|(\w++)(?=(\s*+\[)?)|([^\S\n ])", re.DOTALL)
_NEXT_GAME_OR_MOVE = re.compile(rb"\(\s*+;|(?P<move>;\s*+[BW]\s*+\[)")


def _regular(found: re.Match[str]) -> str:
    """sgfmill stops at a private name such as `5A`, and would lose one in lower case."""
    name, has_value, space = found.groups()
    if not has_value:
        return " " if space else found[0]
    return "PRIVATE" if not name.isalpha() else name.upper() if name.islower() else name


def _line_at(data: bytes, position: int) -> int:
    return data.count(b"\n", 0, position) + 1


def _check_brackets(data: bytes, tokens: list[_Token], end: int) -> None:
    steps = {("D", b"("): 1, ("D", b")"): -1}
    depths = list(accumulate(steps.get(token, 0) for token in tokens))
    if max(depths) > MAX_NESTING:
        raise Unreadable(Text("Variations are nested more than {most} deep.", most=MAX_NESTING))
    if not depths[-1]:
        return
    rest = data[end:].lstrip()
    if not rest or rest.startswith(b"["):
        reason = Text("The file ends before a bracket is closed.")
    else:
        reason = Text("“{text}” is not SGF.", text=quoted(rest[:200].decode(errors="replace")))
    raise Unreadable.on_line(_line_at(data, len(data) - len(rest) if rest else end), reason)


def _moves_before_fault(tokens: list[_Token]) -> int:
    moves = 0
    for (kind, text), (next_kind, next_text) in pairwise(tokens):
        if kind == "I":
            fits = next_kind == "V"
        elif kind == "D" and text != b";":
            fits = next_kind == "D" and (next_text == b";") == (text == b"(")
        else:
            fits = kind == "V" or next_kind != "V"
        if not fits:
            break
        moves += kind == "I" and text in (b"B", b"W")
    return moves


def one_line_text(value: bytes) -> str:
    plain = value if value.isalnum() else sgf_grammar.simpletext_value(value)
    return str(plain.decode(errors="replace").strip())


def main_line(game: GameTree) -> list[Node]:
    return [
        {name: [one_line_text(value) for value in values] for name, values in node.items()}
        for node in sgf_grammar.main_sequence_iter(game)
    ]


def games(text: str) -> Iterator[GameTree]:
    if text.count(";") > MAX_NODES:
        raise too_many_moves()
    start = START.search(text)
    # A title above the first game may hold any bracket. Its lines still count.
    skipped = start.start() if start else len(text)
    regular = "\n" * text.count("\n", 0, skipped) + _VALUE_OR_NAME.sub(_regular, text[skipped:])
    data, position = regular.encode(errors="replace"), 0
    while True:
        tokens, end = sgf_grammar.tokenise(data, position)
        if not tokens:
            return
        _check_brackets(data, tokens, end)
        if (stray := _NEXT_GAME_OR_MOVE.search(data, end)) and stray["move"]:
            reason = Text("A move stands outside the game's brackets.")
            raise Unreadable.on_line(_line_at(data, stray.start()), reason)
        del tokens
        try:
            game = sgf_grammar.parse_sgf_game(data[position:end])
        except ValueError:
            reason = Text("A name, a value or a bracket is missing or out of place.")
            tokens, _ = sgf_grammar.tokenise(data, position)
            raise Unreadable.at_move(_moves_before_fault(tokens) + 1, reason) from None
        yield game
        position = end
