"""Where one game of move text ends and the next begins."""

import re
from dataclasses import dataclass, field

from games.five.records.model import SIZES, Draft
from games.five.records.move_lines import Line
from games.five.records.results import SCORE
from games.rules.caro.board import Board
from games.rules.caro.winning import line_through

_GAME_HEADING = re.compile(r"[\W_]*+(game|round|match|ván|trận)\b", re.IGNORECASE)
_NUMBERED_HEADING = re.compile(r"[\W_]*+\w++\W*+\d")
_RUN_TOGETHER = re.compile(r"(?:(?:a[a-d]|[a-z])\d{1,2}+)++", re.IGNORECASE)
_FEWEST_IN_A_GAME = 3
_FEWEST_IN_A_WRAPPED_LINE = 10


@dataclass
class TypedGame:
    """A game as far as it has been read."""

    draft: Draft
    #: The lines that give its result.
    results: list[Line] = field(default_factory=list)
    is_over: bool = False


def _is_won(draft: Draft) -> bool:
    """With no rule given, by a five that would win under any."""
    size, rule = SIZES[-1], draft.rule or "caro-exact"
    try:
        board = Board.after(size, [stone.at for stone in draft.stones])
        line = line_through(board, rule, board.grid.points[draft.stones[-1].at])
    except KeyError:
        return False
    return line is not None and line.verdict == "five"


def positions_by_line(lines: list[Line]) -> set[int]:
    """The numbers of the lines that are each a position, as in a list of openings."""
    runs = [line for line in lines if line.points and not line.is_title]
    if not all(_RUN_TOGETHER.fullmatch(line.text) for line in runs):
        return set()
    lengths = [len(line.points) for line in runs]
    in_pairs = max(lengths, default=0) < _FEWEST_IN_A_GAME
    wrapped = all(
        length >= _FEWEST_IN_A_WRAPPED_LINE or later.after_gap
        for length, later in zip(lengths, runs[1:], strict=False)
    )
    return set() if in_pairs or wrapped else {line.number for line in runs}


def opens_a_game(game: TypedGame, lines: list[Line], index: int) -> bool:
    """Blank lines and line ends occur inside games too, so they alone do not part two."""
    line, draft = lines[index], game.draft
    if line.fields or (line.is_title and _GAME_HEADING.match(line.text) and not _concludes(line)):
        return True
    if line.result is not None and (line.is_title or not line.points):
        # A result stands above the next game's moves, or below the last one's.
        heads_lines = index + 1 < len(lines) and not lines[index + 1].after_gap
        if heads_lines and re.fullmatch(SCORE, line.text):
            heads_lines = bool(lines[index + 1].points) and not lines[index + 1].is_title
        has_its_own = bool(game.results) and game.results[0].number < (draft.stones[0].line or 0)
        return heads_lines and (line.after_gap or (has_its_own and not line.is_title))
    if game.is_over or _GAME_HEADING.match(line.label):
        return True
    if line.is_title:
        return line.after_gap and line.stray is not None and not line.is_comment
    if not line.points:
        return False
    if line.counted == 1 and len(draft.stones) > 1:
        return True
    length = len(line.points)
    for later in lines[index + 1 : index + _FEWEST_IN_A_GAME] if line.after_gap else ():
        if later.after_gap:
            break
        length += len(later.points)
    return min(length, len(draft.stones)) >= _FEWEST_IN_A_GAME and (
        line.points[0] == draft.stones[0].at or _is_won(draft)
    )


def _concludes(line: Line) -> bool:
    """`Game drawn` ends a game, where `Game 2: White wins` heads one."""
    return line.result is not None and not _NUMBERED_HEADING.match(line.text)
