"""Which runs of stones win under each rule."""

from typing import Literal

from msgspec import Struct

from games.rules.caro.board import BLACK, Board, coordinates, opponent

Rule = Literal["freestyle", "standard", "renju", "caro", "caro-exact"]
Verdict = Literal["five", "overline", "blocked"]


class Line(Struct, frozen=True):
    """A run of five stones or more. Only the verdict `five` wins."""

    verdict: Verdict
    points: tuple[str, ...]
    blockers: tuple[str, ...] = ()


def judge_run(rule: Rule, colour: int, length: int, blocked_ends: int) -> Verdict | None:
    if length < 5:
        return None
    if length > 5:
        exact = rule in ("standard", "caro-exact") or (rule == "renju" and colour == BLACK)
        return "overline" if exact else "five"
    if blocked_ends == 2 and rule in ("caro", "caro-exact"):
        return "blocked"
    return "five"


def line_through(board: Board, rule: Rule, point: int) -> Line | None:
    """The winning line through the stone on `point`, or else a long run that fails to win."""
    cells, names = board.cells, board.grid.names
    colour = cells[point]
    failed = None
    for step in board.grid.steps:
        before, after = point - step, point + step
        while cells[before] == colour:
            before -= step
        while cells[after] == colour:
            after += step
        run = range(before + step, after, step)
        if len(run) < 5:
            continue
        blockers = [names[end] for end in (before, after) if cells[end] == opponent(colour)]
        verdict = judge_run(rule, colour, len(run), len(blockers))
        points = tuple(sorted((names[cell] for cell in run), key=coordinates))
        if verdict == "five":
            return Line(verdict, points)
        if verdict is not None:
            shown = sorted(blockers, key=coordinates) if verdict == "blocked" else ()
            failed = Line(verdict, points, tuple(shown))
    return failed


def is_enclosed(board: Board, line: Line) -> bool:
    first, second, *_, last = (board.grid.points[at] for at in line.points)
    step, other = second - first, opponent(board.cells[first])
    return board.cells[first - step] == other == board.cells[last + step]
