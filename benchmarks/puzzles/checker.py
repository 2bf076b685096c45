"""Confirms a puzzle with `games.rules` alone. It shares no code with the engine or the judging.

It knows a threat only by placing stones and asking the rules who has won. A win is tried against
every legal reply, except that against a four it leaves out the points that are not in line with
the five, since no rule looks at them.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations

from games.rules.caro import renju
from games.rules.caro.board import BLACK, EMPTY, REACH, WHITE, Board, colour_of_move, opponent
from games.rules.caro.positions import follow
from games.rules.caro.winning import Rule, line_through

#: The lengths of the wins that must punish a wrong defence, and that the right one must stop.
BY_FOURS, BY_THREES, SAFE_FROM_FOURS, SAFE_FROM_THREES = 7, 5, 20, 5


class Table:
    """A board that counts each colour's stones in every stretch of five points."""

    def __init__(self, rule: Rule, size: int, moves: Sequence[str]) -> None:
        self.rule, self.board = rule, Board(size)
        self.cells, grid = self.board.cells, self.board.grid
        stretches = (range(at, at + 5 * step, step) for at in grid.names for step in grid.steps)
        self.stretches = [cells for cells in stretches if all(at in grid.names for at in cells)]
        self.through: dict[int, list[int]] = {at: [] for at in grid.names}
        for number, stretch in enumerate(self.stretches):
            for at in stretch:
                self.through[at].append(number)
        # A black stone counts 1 and a white one 6, so that one number tells both counts.
        self.tally = [0] * len(self.stretches)
        self.with_tally: list[set[int]] = [set() for _ in range(31)]
        self.known: dict[tuple[bytes, int, int, bool], bool] = {}
        for number, name in enumerate(moves):
            self._change(grid.points[name], colour_of_move(number), 1)

    def _change(self, at: int, colour: int, sign: int) -> None:
        self.cells[at] = colour if sign > 0 else EMPTY
        tally, with_tally, step = self.tally, self.with_tally, sign * (1 if colour == BLACK else 6)
        for number in self.through[at]:
            with_tally[tally[number]].discard(number)
            tally[number] += step
            with_tally[tally[number]].add(number)

    @contextmanager
    def stone(self, at: int, colour: int) -> Iterator[None]:
        self._change(at, colour, 1)
        try:
            yield
        finally:
            self._change(at, colour, -1)

    def gaps(self, colour: int, stones: int) -> list[list[int]]:
        """The empty points of each stretch with so many of a colour, and none of the other."""
        numbers = self.with_tally[stones * (1 if colour == BLACK else 6)]
        return [[at for at in self.stretches[n] if self.cells[at] == EMPTY] for n in numbers]

    def is_legal(self, at: int, colour: int) -> bool:
        return self.rule != "renju" or colour == WHITE or not renju.foul_at(self.board, at)

    def legal_moves(self, colour: int) -> list[int]:
        return [at for at in self.board.holding(EMPTY) if self.is_legal(at, colour)]

    def fives(self, colour: int) -> set[int]:
        found = set()
        for (at,) in self.gaps(colour, 4):
            self.cells[at] = colour
            line = line_through(self.board, self.rule, at)
            self.cells[at] = EMPTY
            if line and line.verdict == "five":
                found.add(at)
        return found

    def in_line_with(self, point: int) -> set[int]:
        steps = self.board.grid.steps
        near = {point + far * step for step in steps for far in range(-REACH, REACH + 1)}
        return {at for at in near if self.cells[at] == EMPTY}

    def stoppers(self, colour: int) -> list[int]:
        """The points, legal or not, where the other colour would leave this one no five."""
        found = []
        for at in set.intersection(*map(self.in_line_with, fives := self.fives(colour))):
            self.cells[at] = opponent(colour)
            if not any(self._completes(five, colour) for five in fives - {at}):
                found.append(at)
            self.cells[at] = EMPTY
        return found

    def _completes(self, at: int, colour: int) -> bool:
        self.cells[at] = colour
        line = line_through(self.board, self.rule, at)
        self.cells[at] = EMPTY
        return line is not None and line.verdict == "five"

    def has_winning_four(self, colour: int) -> bool:
        """Whether it could make a four that no stone stops. That takes two stretches."""
        gaps = [at for pair in self.gaps(colour, 3) for at in pair]
        for at in {at for at in gaps if gaps.count(at) > 1}:
            if self.is_legal(at, colour):
                with self.stone(at, colour):
                    if len(self.fives(colour)) > 1 and not self.stoppers(colour):
                        return True
        return False

    def attacks(self, colour: int, threes: bool) -> list[int]:
        """All that may be a four or, if two stretches share it and another gap, an open three."""
        found = sorted({at for pair in self.gaps(colour, 3) for at in pair})
        if threes:
            pairs = [pair for gaps in self.gaps(colour, 2) for pair in combinations(gaps, 2)]
            found += sorted({at for pair in pairs if pairs.count(pair) > 1 for at in pair})
        return list(dict.fromkeys(found))

    def wins(self, colour: int, moves: int, threes: bool) -> bool:
        """Whether the colour, which is to move, makes five within so many moves by threats."""
        if moves < 1 or self.fives(colour):
            return moves >= 1
        if moves == 1:
            return False
        other = opponent(colour)
        is_in_check = self.fives(other)
        if not is_in_check and self.has_winning_four(colour):
            return True
        key = bytes(self.cells), colour, moves, threes
        if key not in self.known:
            tries = (
                self.stoppers(other) if is_in_check else self.attacks(colour, threes and moves > 2)
            )
            self.known[key] = any(
                self.is_legal(at, colour) and self.wins_with(at, colour, moves, threes)
                for at in tries
            )
        return self.known[key]

    def wins_with(self, at: int, colour: int, moves: int, threes: bool) -> bool:
        other = opponent(colour)
        with self.stone(at, colour):
            if self.fives(other):
                return False
            if self.fives(colour):
                replies = self.stoppers(colour)
            elif threes and moves > 2 and self.has_winning_four(colour):
                likely = self.attacks(colour, False) + self.attacks(other, False)
                replies = list(dict.fromkeys(likely + self.board.holding(EMPTY)))
            else:
                return False
            return all(
                not self.is_legal(reply, other)
                or self._wins_after(reply, colour, moves - 1, threes)
                for reply in replies
            )

    def _wins_after(self, reply: int, colour: int, moves: int, threes: bool) -> bool:
        with self.stone(reply, opponent(colour)):
            return self.wins(colour, moves, threes)

    def wins_soon(self, colour: int, by_fours: int, by_threes: int) -> bool:
        shortest_first = (self.wins(colour, moves, True) for moves in range(3, by_threes + 1))
        return self.wins(colour, by_fours, False) or any(shortest_first)


def complaint(
    rule: Rule, size: int, moves: Sequence[str], kind: str, depth: int, solution: Sequence[str]
) -> str | None:
    """What is wrong with a puzzle, if anything."""
    if follow(size, rule, moves).over:
        return "the game is over"
    table, solver = Table(rule, size, moves), colour_of_move(len(moves))
    first, threes = table.board.grid.points[solution[0]], kind == "threes"
    if kind == "defend":
        for at in table.legal_moves(solver):
            with table.stone(at, solver):
                if at == first and table.wins_soon(
                    opponent(solver), SAFE_FROM_FOURS, SAFE_FROM_THREES
                ):
                    return "the defence loses"
                if at != first and not table.wins_soon(opponent(solver), BY_FOURS, BY_THREES):
                    return f"{table.board.grid.names[at]} defends too"
        return None if table.is_legal(first, solver) else "the defence is a foul"
    if len(solution) != 2 * depth - 1 or not follow(size, rule, [*moves, *solution]).won:
        return "the solution does not end with a five at that depth"
    if not table.wins_with(first, solver, depth, threes):
        return "a defence holds"
    return "there is a quicker win" if table.wins(solver, depth - 1, threes) else None
