"""A game as a file holds it, before and after it is checked."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from msgspec import Struct

from games.five.records.tree import LONGEST_COMMENT, MAX_NODES, Branch, Node
from games.rules.caro.board import COLUMNS, coordinates, point_name
from games.rules.caro.positions import Standing
from games.rules.caro.winning import Rule
from games.rules.text import Text

T = TypeVar("T")
Winner = Literal["black", "white", "draw"]
#: What a file counts its points from: the top left, the bottom left or the centre.
Anchor = Literal["top", "bottom", "centre"]

USUAL_SIZE = 15
USUAL_RULE: Rule = "freestyle"
SIZES = range(5, len(COLUMNS) + 1)
MOST_MOVES = SIZES[-1] ** 2
LONGEST_NAME = 60
LONGEST_TITLE = 200
_LONGEST_QUOTE = 24
_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")
_CONTROL = re.compile("[\0-\t\v-\x1f\x7f-\x9f\ud800-\udfff]")


class Record(Struct, frozen=True):
    """A legal game, from an empty board, Black first."""

    size: int
    rule: Rule
    moves: tuple[str, ...]
    winner: Winner | None = None
    black: str = ""
    white: str = ""
    #: Neither the file nor the person who brought it named the rule.
    rule_assumed: bool = False
    #: The result that the file gives, whatever the board says.
    stated_winner: Winner | None = None
    #: What whoever brought the file should know about how it was read.
    notes: tuple[Text, ...] = ()
    #: Neither the file nor the person who brought it gave the size.
    size_assumed: bool = False
    #: Set if the file gives no size. It says where the stones go on another board.
    size_anchor: Anchor | None = None
    name: str = ""
    event: str = ""
    date: str = ""
    #: Packed by `tree.pack`. Blank if the file holds no more than the other fields.
    tree: str = ""
    #: The tree has a variation, a comment or a mark.
    annotated: bool = False


class Unreadable(Exception):
    """A file is broken, too large, or uses something that is not supported."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason.render())
        self.reason = reason

    @classmethod
    def on_line(cls, line: int, reason: Text) -> "Unreadable":
        return cls(Text("Line {line}: {reason}", line=line, reason=reason))

    @classmethod
    def at_move(cls, number: int, reason: Text, line: int | None = None) -> "Unreadable":
        if line is None:
            return cls(Text("Move {number}: {reason}", number=number, reason=reason))
        return cls(
            Text("Line {line}, move {number}: {reason}", line=line, number=number, reason=reason)
        )


def result_or_reason(function: Callable[..., T], arguments: Iterable[object]) -> T | Text:
    """For a worker process, which any exception would count against."""
    try:
        return function(*arguments)
    except Unreadable as error:
        return error.reason


class Stone(NamedTuple):
    """A move, and where the file has it."""

    at: str
    number: int
    line: int | None = None


@dataclass
class Draft:
    """What a reader found, not yet checked against the rules."""

    size: int
    rule: Rule | None = None
    stones: list[Stone] = field(default_factory=list)
    #: Black's and White's stones that stand before the first move.
    set_up: tuple[list[str], list[str]] = field(default_factory=lambda: ([], []))
    winner: Winner | None = None
    black: str = ""
    white: str = ""
    #: The result speaks of a foul or a forfeit.
    by_foul: bool = False
    notes: list[Text] = field(default_factory=list)
    size_anchor: Anchor | None = None
    #: What games in this format are mostly played under.
    usual_rule: Rule | None = None
    name: str = ""
    event: str = ""
    date: str = ""
    #: From the position after the set-up.
    tree: Branch | None = None


def numbered(moves: Iterable[str]) -> list[Stone]:
    return [Stone(at, number) for number, at in enumerate(moves, 1)]


def last_mover(count: int) -> Winner:
    return "black" if count % 2 else "white"


def winner_on_board(standing: Standing, count: int) -> Winner | None:
    return last_mover(count) if standing.won else "draw" if standing.drawn else None


def one_line(text: str) -> str:
    shown = (c if unicodedata.category(c) not in ("Cc", "Cs") else " " for c in text)
    return " ".join("".join(shown).split())


def tidy_name(name: str, longest: int = LONGEST_NAME) -> str:
    return unicodedata.normalize("NFC", one_line(name[: 4 * longest]))[:longest].strip()


def tidy_title(title: str) -> str:
    return tidy_name(title, LONGEST_TITLE)


def plain_text(text: str) -> str:
    """With one kind of line end and of space, and without the marks that editors hide in files."""
    return _INVISIBLE.sub("", _LINE_END.sub("\n", text)).replace("\xa0", " ")


def tidy_comment(text: str) -> str:
    """As SGF can carry it unchanged."""
    return _CONTROL.sub(" ", plain_text(text)).strip()


def add_comment(node: Node, text: str) -> None:
    if text and (text := tidy_comment(text)):
        node.comment = f"{node.comment}\n\n{text}".lstrip()
    if len(node.comment) > LONGEST_COMMENT:
        raise Unreadable(Text("A comment is longer than {most} characters.", most=LONGEST_COMMENT))


def plain_letters(text: str) -> str:
    """In small letters and without accents, as Vietnamese is often typed."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text.lower().replace("đ", "d"))
    return "".join(c for c in apart if not unicodedata.combining(c))


def out_of_turn() -> Text:
    return Text("A move out of turn is not supported. Black begins, and sides alternate.")


def off_the_board(point: str, size: int) -> Text:
    return Text("{point} is not on a board of {size}×{size}.", point=point, size=size)


def too_many_moves() -> Unreadable:
    return Unreadable(Text("The file has more than {most} moves.", most=MAX_NODES))


def not_a_move(found: str) -> Text:
    return Text("“{text}” is not a move.", text=quoted(found))


def quoted(found: str) -> str:
    """A piece of a file, made fit to stand in a message."""
    return one_line(found[:_LONGEST_QUOTE]) + "…" * (len(found) > _LONGEST_QUOTE)


def square_size(width: int, height: int) -> int:
    if width != height or width not in SIZES:
        raise Unreadable(
            Text(
                "A board of {width}×{height} is not supported. "
                "It must be square, from {least} to {most} a side.",
                width=width,
                height=height,
                least=SIZES[0],
                most=SIZES[-1],
            )
        )
    return width


def point_at(size: int, x: int, y: int) -> str | None:
    """From a column and a row that count from zero at the top left. None if off the board."""
    return point_name(x, size - 1 - y) if 0 <= x < size and 0 <= y < size else None


def place_of(size: int, point: str) -> tuple[int, int]:
    column, row = coordinates(point)
    return column, size - 1 - row
