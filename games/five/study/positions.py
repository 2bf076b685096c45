"""A position that a browser or a program sends, checked against the rules."""

from typing import get_args

import msgspec
from django.http import QueryDict
from msgspec import Struct

from accounts.refusals import Refusal
from games.five.records import formats, move_text
from games.five.records.model import (
    USUAL_RULE,
    USUAL_SIZE,
    Record,
    Unreadable,
    Winner,
    winner_on_board,
)
from games.five.records.tree import Node, unpack
from games.presenting.translator import Translator
from games.rules import Illegal, Text
from games.rules.caro import renju, wording
from games.rules.caro.board import Board
from games.rules.caro.model import Moves, Size
from games.rules.caro.positions import Standing, follow, in_playing_order
from games.rules.caro.winning import Line, Rule

SIZES: tuple[int, ...] = get_args(Size)


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    size: Size = 15
    rule: Rule = USUAL_RULE
    moves: Moves = ()


class Sketch(Position, frozen=True):
    """A position as `moves`, as the stones of `black` and `white`, or as a game file's `text`."""

    black: Moves = ()
    white: Moves = ()
    text: str = ""


class About(Struct, kw_only=True, forbid_unknown_fields=True):
    """What a file says of its game, besides the moves."""

    name: str = ""
    black: str = ""
    white: str = ""
    winner: Winner | None = None
    event: str = ""
    date: str = ""


class Judged(Struct):
    size: int
    rule: Rule
    moves: tuple[str, ...]
    statement: Text
    #: The run of five or more that the last stone made, and a note if it fails to win.
    line: Line | None
    note: Text | None
    #: Why each of Black's forbidden points is forbidden.
    fouls: dict[str, Text]
    #: Null while play can go on.
    outcome: Text | None
    #: The variations, notes and other properties of a `text` that has any.
    tree: list[Node] | None = None
    #: Null unless a `text` says any of it.
    about: About | None = None
    #: What was left out of a `text`, and why.
    warnings: tuple[Text, ...] = ()


def refusal(reason: Text) -> Refusal:
    return Refusal("illegal", Translator().say(reason))


def check_size(record: Record) -> None:
    if record.size not in SIZES:
        reason = Text(
            "A board of {size}×{size} is not supported here. The sizes are {sizes}.",
            size=record.size,
            sizes=", ".join(map(str, SIZES)),
        )
        raise Unreadable(reason)


def standing_of(position: Position) -> Standing:
    try:
        return follow(position.size, position.rule, position.moves)
    except Illegal as error:
        raise refusal(error.reason) from None


def from_query(query: QueryDict) -> Position:
    """From an address or a form, where the moves are written as in move text."""
    sent = {"size": query.get("size", USUAL_SIZE), "rule": query.get("rule", USUAL_RULE)}
    try:
        moves = move_text.points_in(query.get("moves", ""))
        position = msgspec.convert(sent | {"moves": moves}, Position, strict=False)
    except Unreadable as error:
        raise Refusal("malformed", Translator().say(error.reason)) from None
    except msgspec.ValidationError as error:
        raise Refusal.malformed(error) from None
    standing_of(position)
    return position


def _judge_text(sketch: Sketch) -> Judged:
    """Of a text with several games, the first. Its own size and rule come before the sketch's."""
    record, *others = formats.read_text(sketch.text, size=sketch.size, guess=sketch.rule)
    check_size(record)
    judged = judge(msgspec.convert(record, Position, from_attributes=True))
    judged.tree = unpack(record.tree) if record.tree else None
    about = msgspec.convert(record, About, from_attributes=True)
    judged.about = None if about == About() else about
    judged.warnings = record.notes
    if others:
        only = Text(
            "This is the first of {count} games. Import them to get them all.",
            count=1 + len(others),
        )
        judged.warnings += (only,)
    return judged


def judge_sketch(sketch: Sketch) -> Judged:
    try:
        if sketch.text:
            return _judge_text(sketch)
        stones = in_playing_order(sketch.size, sketch.rule, sketch.black, sketch.white)
    except (Unreadable, Illegal) as error:
        raise refusal(error.reason) from None
    return judge(Position(sketch.size, sketch.rule, stones + sketch.moves))


def as_record(position: Position) -> Record:
    winner = winner_on_board(standing_of(position), len(position.moves))
    return Record(position.size, position.rule, position.moves, winner)


def judge(position: Position) -> Judged:
    size, rule, moves = position.size, position.rule, position.moves
    standing, outcome = standing_of(position), None
    if standing.won:
        winner = wording.COLOURS["black" if len(moves) % 2 else "white"]
        outcome = Text("{player} wins", player=winner)
    elif standing.drawn:
        outcome = Text("It is a draw")
    restricted = rule == "renju" and len(moves) % 2 == 0 and not standing.over
    fouls = renju.fouls(Board.after(size, moves)) if restricted else {}
    return Judged(
        size,
        rule,
        moves,
        wording.STATEMENTS[rule],
        standing.line,
        wording.why_no_win(standing.line) if standing.line and not standing.won else None,
        {at: wording.foul_reason(at, foul) for at, foul in fouls.items()},
        outcome,
    )
