"""Moves as people type them: `h8 i9`, `1. H8, I9` or `h8i9`, with `a1` at the bottom left."""

import re
from collections.abc import Iterator

from games.records.model import (
    SIZES,
    USUAL_RULE,
    USUAL_SIZE,
    Draft,
    Record,
    Stone,
    Unreadable,
    Winner,
    not_a_move,
    quoted,
    square_size,
)
from games.records.move_lines import Line, lines_of, result_called
from games.records.rule_names import RULES, rule_called
from games.rules.caro.board import Board
from games.rules.caro.positions import follow
from games.rules.caro.winning import line_through
from games.rules.text import Text

_GAME_HEADING = re.compile(r"[\W_]*+(game|round|match|ván|trận)\b", re.IGNORECASE)
_RESULTS: dict[Winner, str] = {"black": "1-0", "white": "0-1", "draw": "1/2-1/2"}
_FEWEST_IN_A_GAME = 3
_MOST_IN_A_GAME = SIZES[-1] ** 2


def _set_field(draft: Draft, key: str, value: str) -> None:
    match key:
        case "size":
            if not (sides := [int(side) for side in re.findall(r"\d{1,4}", value)[:2]]):
                raise Unreadable(Text("“{text}” is not a board size.", text=quoted(value)))
            draft.size = square_size(sides[0], sides[-1])
        case "rule":
            draft.rule = rule_called(value)
            if draft.rule is None:
                reason = Text(
                    "The rule “{text}” is not one of {rules}.",
                    text=quoted(value),
                    rules=", ".join(RULES),
                )
                raise Unreadable(reason)
        case "result":
            draft.winner = result_called(value)
        case "black":
            draft.black = value
        case "white":
            draft.white = value


def _is_won(draft: Draft) -> bool:
    """With no rule given, by a five that would win under any."""
    size, rule = SIZES[-1], draft.rule or "caro-exact"
    try:
        board = Board.after(size, [stone.at for stone in draft.stones])
    except KeyError:
        return False
    line = line_through(board, rule, board.grid.points[draft.stones[-1].at])
    return line is not None and line.verdict == "five"


def _opens_a_game(draft: Draft, lines: list[Line], index: int) -> bool:
    """Blank lines and line ends occur inside games too, so they alone do not part two."""
    line = lines[index]
    if line.fields:
        return "result" not in line.fields
    if line.is_title:
        return bool(_GAME_HEADING.match(line.text)) or (
            line.after_gap and line.stray is not None and not line.text.startswith(("#", "//"))
        )
    if not line.points:
        return False
    if _GAME_HEADING.match(line.label) or (line.counted == 1 and len(draft.stones) > 1):
        return True
    length = len(line.points)
    for later in lines[index + 1 : index + _FEWEST_IN_A_GAME] if line.after_gap else ():
        if later.after_gap:
            break
        length += len(later.points)
    return min(length, len(draft.stones)) >= _FEWEST_IN_A_GAME and (
        line.points[0] == draft.stones[0].at or _is_won(draft)
    )


def _take(draft: Draft, line: Line) -> None:
    try:
        for key, value in line.fields.items():
            _set_field(draft, key, value)
    except Unreadable as error:
        raise Unreadable.on_line(line.number, error.reason) from None
    count = len(draft.stones)
    if line.is_title:
        if count and re.search(r"\b(wins?|won|draw|thắng|hòa|hoà)\b", line.text, re.IGNORECASE):
            draft.winner = result_called(line.text) or draft.winner
        elif count and line.stray and not line.text.startswith(("#", "//")):
            raise Unreadable.at_move(count + 1, not_a_move(line.stray[0]), line.number)
        return
    if line.stray:
        word, before = line.stray
        raise Unreadable.at_move(count + before + 1, not_a_move(word), line.number)
    for number, before in line.bare_numbers:
        # One that counts neither the moves nor their pairs is a point that lost its letter.
        if number not in (count + before + 1, (count + before) // 2 + 1):
            raise Unreadable.at_move(count + before + 1, not_a_move(str(number)), line.number)
    # One more than any board holds is enough to have the game refused.
    points = line.points[: max(0, _MOST_IN_A_GAME + 1 - count)]
    draft.stones += (Stone(at, number, line.number) for number, at in enumerate(points, count + 1))
    draft.winner = line.result or draft.winner


def read(text: str, size: int | None) -> Iterator[Draft]:
    lines, draft, ended = list(lines_of(text)), Draft(size or USUAL_SIZE), False
    for index, line in enumerate(lines):
        if draft.stones and (ended or _opens_a_game(draft, lines, index)):
            yield draft
            draft = Draft(size or USUAL_SIZE)
        _take(draft, line)
        ended = line.result is not None or len(draft.stones) > _MOST_IN_A_GAME
    if draft.stones:
        yield draft


def points_in(text: str) -> list[str]:
    """The moves of a text that holds nothing else, such as an address."""
    draft = Draft(USUAL_SIZE)
    for line in lines_of(" ".join(text.split())):
        if line.stray or line.fields or not line.points:
            word, before = line.stray or (line.text, 0)
            raise Unreadable.at_move(before + 1, not_a_move(word))
        _take(draft, line)
    return [stone.at for stone in draft.stones]


def write(record: Record) -> str:
    """Just the moves, unless a reader would take the size, the rule or the result amiss."""
    lines = [f"Size: {record.size}"] * (record.size != USUAL_SIZE)
    lines += [f"Rule: {record.rule}"] * (record.rule != USUAL_RULE)
    lines.append(" ".join(record.moves))
    if record.winner and not follow(record.size, record.rule, record.moves).over:
        lines.append(f"Result: {_RESULTS[record.winner]}")
    return "".join(f"{line}\n" for line in lines)
