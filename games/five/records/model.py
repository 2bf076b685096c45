"""A game as a file holds it, before and after it is checked."""

import unicodedata
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Literal, NamedTuple

from msgspec import Struct

from games.rules.caro.positions import Standing
from games.rules.caro.winning import Rule
from games.rules.text import Text

Winner = Literal["black", "white", "draw"]

USUAL_SIZE = 15
USUAL_RULE: Rule = "freestyle"
#: A column is named by one letter.
SIZES = range(5, len(ascii_lowercase) + 1)
MOST_MOVES = SIZES[-1] ** 2
LONGEST_NAME = 60
_LONGEST_QUOTE = 24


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


def last_mover(count: int) -> Winner:
    return "black" if count % 2 else "white"


def winner_on_board(standing: Standing, count: int) -> Winner | None:
    return last_mover(count) if standing.won else "draw" if standing.drawn else None


def one_line(text: str) -> str:
    shown = (c if unicodedata.category(c) not in ("Cc", "Cs") else " " for c in text)
    return " ".join("".join(shown).split())


def tidy_name(name: str) -> str:
    return unicodedata.normalize("NFC", one_line(name[: 4 * LONGEST_NAME]))[:LONGEST_NAME].strip()


def plain_letters(text: str) -> str:
    """In small letters and without accents, as Vietnamese is often typed."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text.lower().replace("đ", "d"))
    return "".join(c for c in apart if not unicodedata.combining(c))


def unsupported_pass() -> Text:
    return Text("A pass that gives one side two moves in a row is not supported.")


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
    return f"{ascii_lowercase[x]}{size - y}" if 0 <= x < size and 0 <= y < size else None


def place_of(size: int, point: str) -> tuple[int, int]:
    return ascii_lowercase.index(point[0]), size - int(point[1:])
