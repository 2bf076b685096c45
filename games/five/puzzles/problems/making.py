"""Makes a puzzle of a position, if it is one, and rates it. This loads the compiled engine."""

import math
from collections.abc import Sequence

from games.five.engine import board
from games.five.engine.engine import shared_engine
from games.five.puzzles.problems import rulings
from games.five.puzzles.problems.puzzle import Kind, Puzzle, id_of
from games.five.tactics.lines import FIVE, members
from games.five.tactics.position import Position
from games.five.tactics.search import Search, TooHard
from games.rules.caro.winning import Rule

LONGEST_BY_FOURS, LONGEST_BY_THREES = 14, 7
#: A position that takes more is left alone, so that every attempt can be judged quickly.
POSITIONS = 12_000

#: A move that the engine's first glance favours as much as this may tempt a solver.
TEMPTING = 0.05
#: A rating is a base, plus so much for each move to be seen and each doubling of the surprise.
BASE: dict[Kind, int] = {"fours": 300, "threes": 400, "defend": 500}
PER_MOVE, PER_DOUBLING = 100, 250
#: Given to a move that the first glance does not see at all.
_LEAST_CHANCE = 0.001


def win_at(
    rule: Rule, size: int, moves: tuple[str, ...], most_threes: int = LONGEST_BY_THREES
) -> Puzzle | None:
    """The mover's shortest win. It is one of fours unless threes are quicker."""
    position = Position.after(rule, size, moves)
    search = Search(threes=False, positions=POSITIONS)
    with_threes = Search(threes=True, positions=POSITIONS)
    try:
        depth = search.shortest_win(position, LONGEST_BY_FOURS)
        if quicker := with_threes.shortest_win(position, depth - 1 if depth else most_threes):
            search, depth = with_threes, quicker
        if depth is None:
            return None
        search.positions_left += POSITIONS
        line = search.line(position, depth)
        bits = _surprise_of_win(search, position, moves, line)
    except TooHard:
        return None
    kind: Kind = "threes" if search.threes else "fours"
    rating = _rating(kind, depth, bits)
    return Puzzle(
        id_of(rule, size, moves), rule, size, moves, kind, depth, rating, position.names(line)
    )


def defence_at(rule: Rule, size: int, moves: tuple[str, ...], defence: str) -> Puzzle | None:
    """If every other move loses by force. The caller knows that this one does not."""
    position = Position.after(rule, size, moves)
    if position.marked(FIVE, 0) or position.marked(FIVE, 1):
        return None
    fours = Search(threes=False, positions=POSITIONS)
    threes = Search(threes=True, positions=POSITIONS)
    chances = _instincts(rule, size, moves)
    others = position.names(members(position.legal(position.empty(), position.mover)))
    longest = 2
    try:
        # The likely moves come first, as they are the ones that may hold too.
        for name in sorted(set(others) - {defence}, key=lambda at: (-chances.get(at, 0), at)):
            after = position.then(position.layout.points[name])
            depth = fours.shortest_win(after, rulings.LONGEST_REFUTATION + 2)
            depth = depth or threes.shortest_win(after, rulings.LONGEST_REFUTATION)
            if depth is None:
                return None
            longest = max(longest, depth if chances.get(name, 0) >= TEMPTING else 0)
    except TooHard:
        return None
    rating = _rating("defend", longest, _bits(chances.get(defence, 0)))
    return Puzzle(id_of(rule, size, moves), rule, size, moves, "defend", 1, rating, (defence,))


def _rating(kind: Kind, moves: int, bits: float) -> int:
    return round(BASE[kind] + PER_MOVE * moves + PER_DOUBLING * math.log2(1 + bits))


def _bits(chance: float) -> float:
    return -math.log2(min(1, chance + _LEAST_CHANCE))


def _instincts(rule: Rule, size: int, moves: Sequence[str]) -> dict[str, float]:
    """How likely each sensible move is to be chosen at a glance."""
    engine = shared_engine()
    engine.set_up(board.Position.after(rule, size, moves))
    odds = {board.name_of(point): math.exp(appeal) for point, appeal in engine.ranked_moves()}
    total = sum(odds.values())
    return {name: odd / total for name, odd in odds.items()}


def _surprise_of_win(
    search: Search, position: Position, moves: tuple[str, ...], line: list[int]
) -> float:
    """How unlikely it is that first glances alone win in time, in bits."""
    layout, names, bits = position.layout, position.names(line), 0.0
    for turn in range(0, len(line) - 1, 2):
        left, chance = (len(line) - turn) // 2, 0.0
        for name, share in _instincts(layout.rule, layout.size, moves + names[:turn]).items():
            if name == names[turn] or (
                share >= TEMPTING
                and search.longest_defence(position.then(layout.points[name]), left)
            ):
                chance += share
        bits += _bits(chance)
        position = position.then(line[turn]).then(line[turn + 1])
    return bits
