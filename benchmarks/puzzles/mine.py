"""Mines puzzles from games of the engine against itself: python -m benchmarks.puzzles.mine

Each game is seeded by its rule and number. Puzzles are saved as they are found, and a second run
goes on after the last game that gave one, until every quota is full.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import get_args

from games.five.engine import levels
from games.five.engine.board import Position, name_of
from games.five.engine.core.layout import DECIDED, NOWHERE, point_at
from games.five.engine.core.threats import FIVE, FOUR, OPEN_THREE
from games.five.engine.engine import UNLIMITED, chance_of, shared_engine
from games.five.puzzles.problems import catalogue, judging, making, rulings, with_engine
from games.five.puzzles.problems.catalogue import SIZE
from games.five.puzzles.problems.puzzle import Kind, Puzzle, images
from games.five.tactics import position as tactics
from games.five.tactics.search import Search, TooHard
from games.rules.caro.winning import Rule

WANTED: dict[Rule, int] = {
    "freestyle": 1000,
    "caro": 1000,
    "renju": 1000,
    "standard": 300,
    "caro-exact": 300,
}
#: Percentages of each rule's puzzles, by kind and depth. A kind's last depth includes longer ones.
SHARES: dict[tuple[Kind, int], int] = {
    ("fours", 2): 7,
    ("fours", 3): 13,
    ("fours", 4): 12,
    ("fours", 5): 9,
    ("fours", 6): 5,
    ("fours", 7): 4,
    ("threes", 3): 6,
    ("threes", 4): 12,
    ("threes", 5): 11,
    ("threes", 6): 4,
    ("defend", 1): 17,
}
FEWEST_STONES, MOST_STONES = 10, 70
#: Two puzzles of one game are at least this many stones apart, so that they differ.
SPACING = 12
#: Weak players leave wins on the board, and stronger ones build positions with deep ones.
PLAYERS = [levels.STRENGTHS[level] for level in (2, 3, 3, 3, 4, 4)]
GLANCE_NODES, CHECK_NODES, DEEP_NODES = 400, 30_000, 400_000


def play(rule: Rule, random: Random) -> Iterator[Position]:
    """The positions of one game, which opens with a few random stones near the centre."""
    engine, position = shared_engine(), Position(rule, SIZE, SIZE)
    middle = [point_at(x, y) for x in range(5, 10) for y in range(5, 10)]
    for point in random.sample(middle, random.randint(2, 5)):
        position = position.then(point)
    player = random.choice(PLAYERS)
    while len(position.stones) <= MOST_STONES:
        if len(position.stones) >= FEWEST_STONES:
            yield position
        point = levels.choose(engine, position, player, random, UNLIMITED)
        engine.set_up(position)
        if engine.threat_at(point, position.mover) == FIVE:
            return
        position = position.then(point)


def shape(puzzle: Puzzle) -> tuple[tuple[int, int, int], ...]:
    """The same for every turn, mirror and shift of its stones."""
    shifted = []
    for stones in images(puzzle.size, puzzle.moves):
        left, bottom = (min(stone[axis] for stone in stones) for axis in (1, 2))
        shifted.append(tuple((side, x - left, y - bottom) for side, x, y in stones))
    return min(shifted)


def band(kind: Kind, depth: int) -> tuple[Kind, int]:
    return kind, min(depth, max(most for other, most in SHARES if other == kind))


class Mine:
    def __init__(self, folder: Path, rule: Rule, seen: set[tuple]) -> None:
        self.rule, self.seen, self.file = rule, seen, folder / f"{rule}.tsv"
        if not self.file.exists():
            self.file.write_text(catalogue.HEADER, encoding="ascii")
        known = catalogue.read(folder, rule)
        self.game = max((game for _, game in known), default=0)
        self.wanted = Counter({key: WANTED[rule] * share // 100 for key, share in SHARES.items()})
        self.wanted -= Counter(band(puzzle.kind, puzzle.depth) for puzzle, _ in known)
        seen.update(shape(puzzle) for puzzle, _ in known)

    def dig(self) -> None:
        """Through one more game."""
        self.game += 1
        shared_engine().forget()
        lines, rest_until = [], 0
        for position in list(play(self.rule, Random(f"{self.rule} {self.game}"))):
            if len(position.stones) < rest_until:
                continue
            if (puzzle := self._puzzle_at(position)) and shape(puzzle) not in self.seen:
                self.seen.add(shape(puzzle))
                self.wanted -= Counter([band(puzzle.kind, puzzle.depth)])
                lines.append(catalogue.line_of(puzzle, self.game))
                rest_until = len(position.stones) + SPACING
        with self.file.open("a", encoding="ascii", newline="\n") as file:
            file.write("".join(lines))

    def _depths(self, kind: Kind) -> list[int]:
        return [depth for other, depth in self.wanted if other == kind]

    def _puzzle_at(self, position: Position) -> Puzzle | None:
        engine, moves = shared_engine(), tuple(map(name_of, position.in_order()))
        engine.set_up(position)
        if engine.state["strongest"][0].max() == FIVE:
            return None
        if engine.prove(FOUR, nodes=GLANCE_NODES):
            return self._win(position, moves, "fours")
        if not self._depths("threes") and not self._depths("defend"):
            return None
        if engine.prove(OPEN_THREE, nodes=GLANCE_NODES):
            return self._win(position, moves, "threes")
        if self._depths("defend") and (defence := only_defence(position)):
            puzzle = making.defence_at(self.rule, SIZE, moves, name_of(defence))
            return puzzle if puzzle and is_safe(position.then(defence)) else None
        return None

    def _win(self, position: Position, moves: tuple[str, ...], kind: Kind) -> Puzzle | None:
        depths = self._depths(kind)
        if not depths or not is_fleeting(position) or is_too_short(self.rule, moves, kind, depths):
            return None
        puzzle = making.win_at(self.rule, SIZE, moves, max(self._depths("threes"), default=0))
        if not puzzle or puzzle.kind != kind or band(kind, puzzle.depth) not in self.wanted:
            return None
        # An idle move has to be refuted, and in a puzzle of fours without the engine too.
        idle = next(at for at in ("a1", "o1", "a15", "o15") if at not in moves)
        opinions = [with_engine.opinion, rulings.plain_opinion][: 2 if kind == "fours" else 1]
        verdicts = (judging.judge(judging.Attempt(puzzle, (idle,)), asked) for asked in opinions)
        return puzzle if all(verdict.status == "failed" for verdict in verdicts) else None


def is_too_short(rule: Rule, moves: tuple[str, ...], kind: Kind, depths: list[int]) -> bool:
    """For the quotas that are still open. It spares most of the work on such a win."""
    position = tactics.Position.after(rule, SIZE, moves)
    search = Search(threes=kind == "threes", positions=making.POSITIONS)
    try:
        depth = search.shortest_win(position, min(depths) - 1)
    except TooHard:
        return True
    return depth is not None


def passed(position: Position) -> Position:
    return replace(position, mover=1 - position.mover)


def is_fleeting(position: Position) -> bool:
    """Whether the win is gone if the mover does nothing. Otherwise no answer would be wrong."""
    engine = shared_engine()
    engine.set_up(passed(position))
    return chance_of(engine.search(nodes=GLANCE_NODES).score) > 0.3


def only_defence(position: Position) -> int:
    """The one move that a quick search does not see lose, or NOWHERE."""
    engine = shared_engine()
    engine.set_up(passed(position))
    if not engine.prove(FOUR, nodes=GLANCE_NODES):
        return NOWHERE
    engine.set_up(position)
    best = engine.search(nodes=GLANCE_NODES)
    if not 0.1 < chance_of(best.score) < 0.98:
        return NOWHERE
    others = engine.search(nodes=2 * GLANCE_NODES, without=[best.point])
    return best.point if others.score <= -DECIDED else NOWHERE


def is_safe(position: Position) -> bool:
    """Whether the mover has no win by threats, and a deep search leaves the other a fair chance."""
    engine = shared_engine()
    engine.set_up(position)
    if engine.prove(OPEN_THREE, nodes=CHECK_NODES) or engine.ran_out():
        return False
    return all(chance_of(engine.search(nodes=n).score) < 0.7 for n in (CHECK_NODES, DEEP_NODES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=catalogue.FOLDER)
    parser.add_argument("--seconds", type=float, default=600)
    given = parser.parse_args()
    seen: set[tuple] = set()
    mines = [Mine(given.folder, rule, seen) for rule in get_args(Rule)]
    end = time.monotonic() + given.seconds
    while time.monotonic() < end and any(mine.wanted for mine in mines):
        # A few games at a time, since changing the rule costs the engine more than a game does.
        mine = max(mines, key=lambda mine: mine.wanted.total() / WANTED[mine.rule])
        for _ in range(20):
            mine.dig()
    for mine in mines:
        print(f"{mine.rule}: {mine.game} games, still wanted: {dict(mine.wanted) or 'none'}")


if __name__ == "__main__":
    main()
