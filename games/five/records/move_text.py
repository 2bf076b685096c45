"""Moves as people type them: `h8 i9`, `1. H8, I9` or `h8i9`, with `a1` at the bottom left."""

import re
from collections.abc import Iterator

from games.five.records import model
from games.five.records.game_breaks import TypedGame, opens_a_game, positions_by_line
from games.five.records.model import Draft, Record, Stone, Unreadable, Winner, not_a_move, quoted
from games.five.records.move_lines import Line, lines_of
from games.five.records.results import read_result
from games.five.records.rule_names import RULES, rule_called
from games.rules.caro.board import PASS
from games.rules.caro.positions import follow
from games.rules.text import Text

MOST_RESULT_LINES = 10

_RESULTS: dict[Winner, str] = {"black": "1-0", "white": "0-1", "draw": "1/2-1/2"}


def _set_field(draft: Draft, key: str, value: str) -> None:
    match key:
        case "size":
            if not (sides := [int(side) for side in re.findall(r"\d{1,4}", value)[:2]]):
                raise Unreadable(Text("“{text}” is not a board size.", text=quoted(value)))
            draft.size, draft.size_anchor = model.square_size(sides[0], sides[-1]), None
        case "rule":
            draft.rule = rule_called(value)
            if draft.rule is None:
                reason = Text(
                    "The rule “{text}” is not one of {rules}.",
                    text=quoted(value),
                    rules=", ".join(RULES),
                )
                raise Unreadable(reason)
        case "black":
            draft.black = model.tidy_name(value)
        case "white":
            draft.white = model.tidy_name(value)


def _take_moves(game: TypedGame, line: Line) -> None:
    stones, count = game.draft.stones, len(game.draft.stones)
    if line.stray:
        word, before = line.stray
        raise Unreadable.at_move(count + before + 1, not_a_move(word), line.number)
    for number, before in line.bare_numbers if not line.passes else ():
        # One that counts neither the moves nor their pairs is a point that lost its letter.
        if number not in (count + before + 1, (count + before) // 2 + 1):
            raise Unreadable.at_move(count + before + 1, not_a_move(str(number)), line.number)
    # One more than any board holds is enough to have the game refused.
    room = max(0, model.MOST_MOVES + 1 - count)
    points = line.points[:room]
    moves = list(points)
    for before in reversed(line.passes[:room]) if count or points else ():
        moves.insert(before, PASS)
    stones += (Stone(at, number, line.number) for number, at in enumerate(moves, count + 1))
    if points:
        game.results = [earlier for earlier in game.results if not earlier.is_comment]


def _take(game: TypedGame, line: Line) -> None:
    try:
        for key, value in line.fields.items():
            _set_field(game.draft, key, value)
    except Unreadable as error:
        raise Unreadable.on_line(line.number, error.reason) from None
    if not line.is_title:
        _take_moves(game, line)
    count = len(game.draft.stones)
    if line.result is not None and (count or not line.is_title):
        game.results.append(line)
        if len(game.results) > MOST_RESULT_LINES:
            reason = Text("More than {most} lines give the result.", most=MOST_RESULT_LINES)
            raise Unreadable.on_line(line.number, reason)
        game.is_over |= count > 0 and not line.is_comment
    elif line.is_title and count and line.stray and not line.is_comment:
        raise Unreadable.at_move(count + 1, not_a_move(line.stray[0]), line.number)
    game.is_over |= count > model.MOST_MOVES


def _finished(game: TypedGame) -> Draft:
    """Results are read last, since they may use the players' names."""
    draft = game.draft
    for line in game.results:
        try:
            result = read_result(line.result or "", draft.black, draft.white)
        except Unreadable as error:
            if line.is_comment:
                continue
            raise Unreadable.on_line(line.number, error.reason) from None
        if result.winner and draft.winner not in (None, result.winner):
            raise Unreadable.on_line(line.number, Text("The game has two results that differ."))
        draft.winner = result.winner or draft.winner
        draft.by_foul |= result.by_foul
    return draft


def read(text: str, size: int | None) -> Iterator[Draft]:
    def new_game() -> TypedGame:
        return TypedGame(Draft(size or model.USUAL_SIZE, size_anchor="bottom"))

    lines, game = list(lines_of(text)), new_game()
    positions = positions_by_line(lines)
    for index, line in enumerate(lines):
        if game.draft.stones and line.number in positions:
            yield _finished(game)
            # A size or a rule above such a list holds for all of it.
            above = game.draft
            game = TypedGame(Draft(above.size, above.rule, size_anchor=above.size_anchor))
        elif game.draft.stones and opens_a_game(game, lines, index):
            yield _finished(game)
            game = new_game()
        _take(game, line)
    if game.draft.stones:
        yield _finished(game)


def points_in(text: str) -> list[str]:
    """The moves of a text that holds nothing else, such as an address."""
    game = TypedGame(Draft(model.USUAL_SIZE))
    for line in lines_of(" ".join(text.split())):
        if line.stray or line.fields or not line.points:
            word, before = line.stray or (line.text, 0)
            raise Unreadable.at_move(before + 1, not_a_move(word))
        _take_moves(game, line)
    return [stone.at for stone in _finished(game).stones]


def write(record: Record) -> str:
    """The size, the rule and the moves, and the result unless the moves show it."""
    lines = [f"Size: {record.size}", f"Rule: {record.rule}", " ".join(record.moves)]
    if record.winner and not follow(record.size, record.rule, record.moves).over:
        lines.append(f"Result: {_RESULTS[record.winner]}")
    return "".join(f"{line}\n" for line in lines)
