"""The puzzles that come with Caro."""

from collections import Counter
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from benchmarks.puzzles import confirm
from games.five.puzzles.problems import catalogue
from games.five.puzzles.problems.catalogue import shipped
from games.five.puzzles.problems.puzzle import Kind, id_of
from games.rules.caro.winning import Rule

GAME = "h8 h7 g8 e8 f8 h9 i9 g6 f5 j7 g9 f10 i10 j9"
FEWEST = {"freestyle": 1000, "caro": 1000, "renju": 1000, "standard": 300, "caro-exact": 300}


def first(kind, depth):
    return next(p for p in shipped().values() if (p.kind, p.depth) == (kind, depth))


@pytest.mark.parametrize("rule", get_args(Rule))
def test_each_rule_has_enough_of_every_kind_from_easy_to_expert(rule):
    puzzles = [puzzle for puzzle in shipped().values() if puzzle.rule == rule]
    kinds, ratings = Counter(p.kind for p in puzzles), [p.rating for p in puzzles]
    assert len(puzzles) >= FEWEST[rule]
    assert min(kinds[kind] for kind in get_args(Kind)) > len(puzzles) / 10
    assert {2, 3, 4, 5, 6, 7} <= {puzzle.depth for puzzle in puzzles}
    assert min(ratings) < 700 < 2000 < max(ratings)


def test_the_files_are_small_even_before_they_are_compressed():
    assert sum(file.stat().st_size for file in catalogue.FOLDER.iterdir()) < 2_000_000


def test_an_id_depends_only_on_the_rule_and_the_stones_however_they_are_turned():
    name = id_of("freestyle", 15, ["h8", "i9", "j8"])
    assert name == "b40926c923"
    assert name == id_of("freestyle", 15, ["h10", "g9", "h8"])
    assert name not in {
        id_of("renju", 15, ["h8", "i9", "j8"]),
        id_of("freestyle", 15, ["h8", "j8", "i9"]),
    }


@pytest.mark.slow
def test_no_two_are_alike_under_symmetry_and_each_has_its_own_id():
    puzzles = [p for rule in get_args(Rule) for p, _ in catalogue.read(catalogue.FOLDER, rule)]
    assert all(puzzle.id == id_of(puzzle.rule, puzzle.size, puzzle.moves) for puzzle in puzzles)
    assert len({id_of("freestyle", puzzle.size, puzzle.moves) for puzzle in puzzles}) == len(
        puzzles
    )


def test_what_a_solver_sees_leaves_out_the_solution():
    assert set(first("fours", 3).public()) == {
        "id",
        "rule",
        "size",
        "moves",
        "kind",
        "depth",
        "rating",
    }


def test_the_checker_confirms_a_few_puzzles_of_fours():
    fours = [puzzle for puzzle in shipped().values() if puzzle.kind == "fours" and puzzle.depth < 6]
    assert not any(map(confirm.complaint, Random(0).sample(fours, 40)))


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "count"), [("fours", 200), ("threes", 10), ("defend", 6)])
def test_the_checker_confirms_a_sample_of_each_kind(kind, count):
    """`benchmarks.puzzles.confirm` checks every puzzle of fours, and more of the rest."""
    puzzles = Random(1).sample([p for p in shipped().values() if p.kind == kind], count)
    complaints = {puzzle.id: confirm.complaint(puzzle) for puzzle in puzzles}
    assert {name: wrong for name, wrong in complaints.items() if wrong} == {}


def test_the_checker_rejects_what_is_no_puzzle():
    four_three = replace(
        first("fours", 3),
        rule="freestyle",
        moves=tuple(GAME.split()),
        solution=("i8", "j8", "i11", "i7", "i12"),
    )
    open_three = replace(four_three, moves=("h8", "a1", "i8", "a3", "j8", "o15"))
    defend = replace(open_three, moves=open_three.moves[:-1], kind="defend", depth=1)
    faulty = {
        None: four_three,
        "does not end with a five": replace(four_three, depth=2),
        "a defence holds": replace(open_three, solution=("o1", "a15", "k8", "l8", "g8")),
        "a quicker win": replace(open_three, solution=("k8", "l8", "o1", "a15", "g8")),
        "defends too": replace(defend, solution=("k8",)),
        "the defence loses": replace(defend, solution=("a2",)),
    }
    assert confirm.complaint(faulty.pop(None)) is None
    for reason, puzzle in faulty.items():
        assert reason in confirm.complaint(puzzle)


def test_every_answer_lies_on_the_cropped_board():
    """The page shows two points beyond the stones on each side."""
    outside = []
    for puzzle in shipped().values():
        places = [(ord(at[0]), int(at[1:])) for at in puzzle.moves + puzzle.solution]
        for number in range(len(puzzle.moves), len(places), 2):
            axes = zip(places[number], zip(*places[:number], strict=True), strict=True)
            if not all(min(seen) - 2 <= at <= max(seen) + 2 for at, seen in axes):
                outside.append(puzzle.id)
    assert outside == []
