"""Asks Rapfi whether it disputes a seeded sample of the freestyle and Renju puzzles.

python -m benchmarks.puzzles.rapfi PATH/pbrain-rapfi

Rapfi needs `coord_conversion_mode = "none"` and `message_mode = "normal"` in its config.toml.
"""

import argparse
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from random import Random

from benchmarks.engine.program import RULE_BITS
from games.five.puzzles.problems.catalogue import shipped
from games.five.puzzles.problems.puzzle import Puzzle
from games.five.tactics.position import Position
from games.five.tactics.search import Search
from games.rules.caro.positions import follow


def _place(name: str) -> str:
    return f"{ord(name[0]) - ord('a')},{int(name[1:]) - 1}"


class Rapfi:
    def __init__(self, process: subprocess.Popen[str], nodes: int) -> None:
        self.process, self.nodes = process, nodes

    def think(self, puzzle: Puzzle, line: Sequence[str], without: str = "") -> tuple[str, str]:
        """Its move, and its score, which starts with +M for a forced win and -M for a loss."""
        moves = (*puzzle.moves, *line)
        commands = [
            f"INFO rule {RULE_BITS[puzzle.rule]}",
            f"START {puzzle.size}",
            "INFO timeout_turn 60000",
            f"INFO max_node {self.nodes}",
            "YXBLOCKRESET",
            *(["YXBLOCK", _place(without), "DONE"] if without else []),
            "BOARD",
            *(f"{_place(at)},{1 + (len(moves) - n) % 2}" for n, at in enumerate(moves)),
            "DONE",
        ]
        print(*commands, sep="\n", file=self.process.stdin, flush=True)
        score = ""
        for reply in self.process.stdout:
            if found := re.search(r"Eval (\S+)", reply):
                score = found[1]
            if found := re.fullmatch(r"(\d+),(\d+)\s*", reply):
                return f"{chr(ord('a') + int(found[1]))}{int(found[2]) + 1}", score
        sys.exit("Rapfi stopped")


def on_win(rapfi: Rapfi, puzzle: Puzzle) -> str:
    """Rapfi defends against our moves. It should see its loss, and lose within the depth."""
    line, scores = [puzzle.solution[0]], []
    for left in reversed(range(1, puzzle.depth)):
        reply, score = rapfi.think(puzzle, line)
        scores.append(score)
        position = Position.after(puzzle.rule, puzzle.size, (*puzzle.moves, *line, reply))
        search = Search(threes=puzzle.kind == "threes", positions=10**6)
        moves = search.shortest_win(position, left)
        if moves is None:
            return "disputed: its defence holds"
        line += [reply, *position.names([search.winning_move(position, moves)])]
        if follow(puzzle.size, puzzle.rule, (*puzzle.moves, *line)).won:
            break
    if any(score.startswith("+M") for score in scores):
        return "disputed: it claims a win for the defender"
    # It gives no score for a move that it makes without a search.
    is_seen = any(score.startswith("-M") for score in scores)
    return "agreed" if is_seen or not any(scores) else "lost in time, without seeing it"


def on_defence(rapfi: Rapfi, puzzle: Puzzle) -> str:
    if rapfi.think(puzzle, puzzle.solution)[1].startswith("+M"):
        return "disputed: it wins against the defence"
    _, score = rapfi.think(puzzle, (), without=puzzle.solution[0])
    return "agreed" if score.startswith("-M") else "disputed: it finds another defence"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command")
    parser.add_argument("--puzzles", type=int, default=200)
    parser.add_argument("--nodes", type=int, default=300_000, help="for each search")
    parser.add_argument("--kind", choices=("fours", "threes", "defend"))
    given = parser.parse_args()
    known = [puzzle for puzzle in shipped().values() if puzzle.rule in ("freestyle", "renju")]
    known = [puzzle for puzzle in known if given.kind in (None, puzzle.kind)]
    sample, outcomes = Random(0).sample(known, given.puzzles), Counter[str]()
    pipe = subprocess.PIPE
    with subprocess.Popen([given.command], stdin=pipe, stdout=pipe, text=True) as process:
        rapfi = Rapfi(process, given.nodes)
        for puzzle in sorted(sample, key=lambda puzzle: puzzle.rule):
            outcome = (on_defence if puzzle.kind == "defend" else on_win)(rapfi, puzzle)
            outcomes[f"{puzzle.kind}, {outcome}"] += 1
            if outcome != "agreed":
                print(f"{puzzle.id} ({puzzle.rule}): {outcome}", flush=True)
        print("END", file=process.stdin, flush=True)
    for outcome, count in sorted(outcomes.items()):
        print(f"{outcome}: {count}")
    sys.exit(any("disputed" in outcome for outcome in outcomes))


if __name__ == "__main__":
    main()
