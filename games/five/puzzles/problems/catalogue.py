"""The puzzles that come with Caro: a file for each rule, with a line for each puzzle."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import cast, get_args

from games.five.puzzles.problems.puzzle import Kind, Puzzle
from games.rules.caro.winning import Rule

FOLDER = Path(__file__).with_name("shipped")
SIZE = 15
#: `game` is the number of the game that the puzzle was mined from.
HEADER = "id\tgame\tkind\tdepth\trating\tmoves\tsolution\n"


def line_of(puzzle: Puzzle, game: int) -> str:
    moves, solution = " ".join(puzzle.moves), " ".join(puzzle.solution)
    fields = (puzzle.id, game, puzzle.kind, puzzle.depth, puzzle.rating, moves, solution)
    return "\t".join(map(str, fields)) + "\n"


def read(folder: Path, rule: Rule) -> list[tuple[Puzzle, int]]:
    """Each puzzle of a rule, with the number of its game."""
    found = []
    for line in (folder / f"{rule}.tsv").read_text(encoding="ascii").splitlines()[1:]:
        name, game, kind, depth, rating, moves, solution = line.split("\t")
        puzzle = Puzzle(
            id=name,
            rule=rule,
            size=SIZE,
            moves=tuple(moves.split()),
            kind=cast(Kind, kind),
            depth=int(depth),
            rating=int(rating),
            solution=tuple(solution.split()),
        )
        found.append((puzzle, int(game)))
    return found


@cache
def shipped() -> Mapping[str, Puzzle]:
    """By id, in the order of the files."""
    return {puzzle.id: puzzle for rule in get_args(Rule) for puzzle, _ in read(FOLDER, rule)}
