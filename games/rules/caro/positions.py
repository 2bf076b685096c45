"""Checking a whole run of moves at once, for positions that were not played here."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec import Struct

from games.rules.caro import renju, wording
from games.rules.caro.board import BLACK, EMPTY, PASS, WHITE, Board, colour_of_move
from games.rules.caro.winning import Line, Rule, line_through
from games.rules.contract import Illegal
from games.rules.text import Text


class IllegalMove(Illegal):
    def __init__(self, index: int, reason: Text) -> None:
        super().__init__(Text("Move {number}: {reason}", number=index + 1, reason=reason))
        self.index, self.cause = index, reason


class FoulMove(IllegalMove):
    """A move that Renju forbids to Black."""


class Standing(Struct, frozen=True):
    """`line` is the run of five or more that the last stone made, whether or not it wins."""

    line: Line | None = None
    won: bool = False
    drawn: bool = False

    @property
    def over(self) -> bool:
        return self.won or self.drawn


def _foul(board: Board, rule: Rule, colour: int, point: int) -> renju.Foul | None:
    return renju.foul_at(board, point) if rule == "renju" and colour == BLACK else None


def _wins(line: Line | None) -> bool:
    return line is not None and line.verdict == "five"


def follow(size: int, rule: Rule, moves: Sequence[str]) -> Standing:
    """Where the moves lead. Raises `IllegalMove` for the first that the rule does not allow."""
    board, line, passes = Board(size), None, 0
    for index, at in enumerate(moves):
        point, colour = board.grid.points.get(at), colour_of_move(index)
        if _wins(line):
            raise IllegalMove(index, Text("{point} comes after the game was won.", point=at))
        if passes == 2:
            raise IllegalMove(index, Text("{point} comes after two passes drew.", point=at))
        passes = passes + 1 if at == PASS else 0
        if at == PASS:
            # Records from elsewhere have passes before the sixth stone too.
            if rule != "renju":
                raise IllegalMove(index, Text("Only Renju allows a pass."))
            line = None
            continue
        if point is None:
            reason = Text("{point} is not on a board of {size}×{size}.", point=at, size=size)
            raise IllegalMove(index, reason)
        if board.cells[point] != EMPTY:
            raise IllegalMove(index, Text("{point} is taken.", point=at))
        if foul := _foul(board, rule, colour, point):
            raise FoulMove(index, wording.foul_reason(at, foul))
        board.cells[point] = colour
        line = line_through(board, rule, point)
    mover = colour_of_move(len(moves))
    stuck = passes == 2 or all(_foul(board, rule, mover, point) for point in board.holding(EMPTY))
    return Standing(line, won=_wins(line), drawn=stuck and not _wins(line))


def _may_be_latest(board: Board, rule: Rule, point: int) -> bool:
    """Taking a stone away can uncover a win: a blocked five, or five left of an overline."""
    colour, board.cells[point] = board.cells[point], EMPTY
    beside = [point + way * step for step in board.grid.steps for way in (-1, 1)]
    stones = (cell for cell in beside if board.cells[cell] in (BLACK, WHITE))
    possible = not _foul(board, rule, colour, point) and not any(
        _wins(line_through(board, rule, stone)) for stone in stones
    )
    board.cells[point] = colour
    return possible


def in_playing_order(
    size: int, rule: Rule, black: Sequence[str], white: Sequence[str]
) -> tuple[str, ...]:
    """Stones that were set up, as alternating moves. The result still needs `follow`."""
    if len(black) - len(white) not in (0, 1):
        raise Illegal(
            Text(
                "The set-up has {black} black and {white} white stones. Only a set-up in which "
                "Black has as many as White, or one more, is supported.",
                black=len(black),
                white=len(white),
            )
        )
    given = tuple(at for pair in zip_longest(black, white) for at in pair if at is not None)
    grid = Board(size).grid
    if len(grid.points.keys() & set(given)) < len(given):
        return given
    board = Board(size, black, white)
    backwards: list[str] = []
    left = {BLACK: list(black), WHITE: list(white)}
    for index in reversed(range(len(given))):
        stones = left[colour_of_move(index)]
        if not backwards:
            stones.sort(key=lambda at: _wins(line_through(board, rule, grid.points[at])))
        possible = (at for at in reversed(stones) if _may_be_latest(board, rule, grid.points[at]))
        latest = next(possible, stones[-1])
        stones.remove(latest)
        board.cells[grid.points[latest]] = EMPTY
        backwards.append(latest)
    return tuple(reversed(backwards))
