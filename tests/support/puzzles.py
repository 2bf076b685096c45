"""Shipped puzzles, chosen by what they are, since their ids may change."""

from games.five.puzzles.problems.catalogue import shipped

#: X has an open three from the sixth move, plays a1 instead, and O then wins.
GAME_WITH_A_MISSED_WIN = "h8 c3 i8 d3 j8 e3 a1 f3 a15 g3"


def alike(rule="freestyle", kind="fours", depth=2):
    return [p for p in shipped().values() if (p.rule, p.kind, p.depth) == (rule, kind, depth)]


def pick(rule="freestyle", kind="fours", depth=2):
    return alike(rule, kind, depth)[0]


def stray_point(puzzle):
    """A move that always fails."""
    return next(point for point in ("a1", "o1", "a15", "o15") if point not in puzzle.moves)
