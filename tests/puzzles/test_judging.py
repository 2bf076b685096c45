"""Attempts, hints and solutions, judged without the engine."""

from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.puzzles.checker import Table
from games.five.puzzles.problems import hints, rulings
from games.five.puzzles.problems.catalogue import shipped
from games.five.puzzles.problems.judging import Attempt, judge
from games.five.puzzles.problems.puzzle import Puzzle
from games.rules.caro.board import colour_of_move
from games.rules.caro.positions import follow
from games.rules.contract import Illegal


def puzzle_of(moves, kind, solution, rule="freestyle"):
    line = tuple(solution.split())
    return Puzzle("test", rule, 15, tuple(moves.split()), kind, (len(line) + 1) // 2, 1000, line)


FOUR_THREE = puzzle_of("h8 h7 g8 e8 f8 h9 i9 g6 f5 j7 g9 f10 i10 j9", "fours", "i8 j8 i11 i7 i12")
#: X has an open three, and can make a four at b2 as well.
OPEN_THREE = puzzle_of("h8 a5 i8 o1 j8 o15 a1 l15 c3 a15 d4 j1", "fours", "k8 l8 g8")
TWO_THREES = puzzle_of("g8 a1 h8 o1 i9 a15 i10 o15", "threes", "i8 j8 i11 i7 i12")


def attempt(puzzle, moves):
    return Attempt(puzzle, tuple(moves.split()))


def some(kind, count):
    return Random(0).sample([p for p in shipped().values() if p.kind == kind], count)


def test_the_solution_goes_on_until_the_five():
    verdicts = [judge(Attempt(FOUR_THREE, FOUR_THREE.solution[:n])) for n in (1, 3, 5)]
    assert [(verdict.status, verdict.reply) for verdict in verdicts] == [
        ("going", "j8"),
        ("going", "i7"),
        ("solved", None),
    ]
    assert verdicts[-1].explanation.highlight == (("i8", "i12"),)


def test_the_reply_to_an_open_four_is_told_too():
    steps = judge(attempt(OPEN_THREE, "k8")).explanation.steps
    assert [(step.number, step.point) for step in steps] == [(1, "k8"), (2, "l8")]


def test_another_way_to_win_in_time_is_as_good():
    reply = judge(attempt(FOUR_THREE, "i8 j8 i7")).reply
    five = {"i6": "i11", "i11": "i6"}[reply]
    assert judge(attempt(FOUR_THREE, f"i8 j8 i7 {reply} {five}")).status == "solved"


def test_a_three_that_wins_in_time_is_accepted_in_a_puzzle_of_fours():
    assert judge(attempt(replace(TWO_THREES, kind="fours", solution=()), "i8")).status == "going"


def test_a_quiet_move_that_wins_in_time_is_accepted():
    # After c3 X has two separate ways to make two open threes, and one stone stops only one.
    roomy = puzzle_of("k12 a15 l12 o1 m11 a8 m10 h15 d3 o6 e4 h1 e5 f10", "threes", "")
    verdict = judge(attempt(replace(roomy, depth=4), "c3"))
    assert verdict.status == "going"
    assert verdict.explanation.steps[0].text.render() == "You play c3."


def test_a_wrong_move_is_refuted_up_to_the_opponents_five():
    verdict = judge(attempt(FOUR_THREE, "j8"))
    assert (verdict.status, verdict.heading.render()) == ("failed", "Not j8: O strikes back")
    assert verdict.line[:2] == ("i8", "k10")
    assert follow(15, "freestyle", (*FOUR_THREE.moves, "j8", *verdict.line)).won
    assert [step.point for step in verdict.explanation.steps] == ["j8", *verdict.line[:3]]


def test_a_move_that_lets_the_win_slip_is_answered_by_the_defence():
    verdict = judge(attempt(puzzle_of("h8 a1 i8 o1 j8 o15", "fours", "k8 l8 g8"), "a15"))
    assert (verdict.status, verdict.heading.render()) == ("failed", "Not a15: O holds")
    assert verdict.line in {("g8",), ("k8",)}


@pytest.mark.parametrize("moves", ["k8 l8 b2", "b2"])
def test_a_slower_win_is_not_punished(moves):
    verdict = judge(attempt(OPEN_THREE, moves))
    assert (verdict.status, verdict.undecided, verdict.line) == ("slower", False, ())


def test_a_move_that_cannot_be_decided_is_not_punished():
    puzzle = puzzle_of("h8 a1 i8 o1 j8 o15", "fours", "k8 l8 g8")
    verdict = judge(attempt(puzzle, "a15"), lambda *_: rulings.Ruling("undecided"))
    assert (verdict.status, verdict.undecided) == ("slower", True)


def test_an_attempt_that_goes_on_after_a_wrong_move_fails_at_that_move():
    verdict = judge(attempt(FOUR_THREE, "j8 a1 i8"))
    assert (verdict.status, verdict.explanation.steps[0].point) == ("failed", "j8")


def test_a_defence_as_stubborn_as_ours_may_be_given():
    assert judge(attempt(TWO_THREES, "i8 i7 j8")).status == "going"


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("", "must end with your own move"),
        ("i8 j8", "must end with your own move"),
        ("h8", "h8 is taken"),
        ("z99", "not on a board"),
        ("i8 j8 i11 i7 i12 a1 a2", "over after move 5"),
        ("i8 a1 j8", "The defence is j8, not a1"),
    ],
)
def test_what_is_no_attempt_is_refused_with_the_reason(moves, reason):
    with pytest.raises(Illegal) as refusal:
        judge(attempt(FOUR_THREE, moves))
    assert reason in refusal.value.reason.render()


def test_a_foul_is_refused():
    with pytest.raises(Illegal) as refusal:
        judge(attempt(replace(TWO_THREES, rule="renju"), "i8"))
    assert "two open threes" in refusal.value.reason.render()


def test_only_the_defence_solves_and_every_other_move_is_shown_to_lose():
    random = Random(0)
    for puzzle in some("defend", 6):
        assert judge(Attempt(puzzle, puzzle.solution)).status == "solved"
        assert "threatens to win in" in hints.hint(Attempt(puzzle, ())).text.render()
        table = Table(puzzle.rule, puzzle.size, puzzle.moves)
        legal = table.legal_moves(colour_of_move(len(puzzle.moves)))
        others = sorted({table.board.grid.names[at] for at in legal} - set(puzzle.solution))
        for move in random.sample(others, 10):
            verdict = judge(Attempt(puzzle, (move,)))
            assert verdict.status == "failed"
            assert follow(15, puzzle.rule, (*puzzle.moves, move, *verdict.line)).won
            assert len(verdict.line) % 2 == 1


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["fours", "threes"])
def test_the_threats_that_are_accepted_include_all_that_the_checker_proves(kind):
    for puzzle in [puzzle for puzzle in some(kind, 40) if puzzle.depth <= 4][:12]:
        table, solver = Table(puzzle.rule, 15, puzzle.moves), colour_of_move(len(puzzle.moves))
        for at in filter(lambda at: table.is_legal(at, solver), table.attacks(solver, True)):
            if table.wins_with(at, solver, puzzle.depth, True):
                assert judge(Attempt(puzzle, (table.board.grid.names[at],))).status == "going"


def test_a_hint_names_the_threat_to_look_for():
    hint = hints.hint(attempt(FOUR_THREE, ""))
    assert hint.text.render() == "Look for a move that makes a four and an open three."
    assert hint.point == "i8"


def test_the_solution_goes_on_from_a_way_of_the_solvers_own():
    line = hints.solution(attempt(TWO_THREES, "i8 i7")).line
    assert len(line) == 3
    assert judge(Attempt(TWO_THREES, ("i8", "i7", *line))).status == "solved"


@pytest.mark.parametrize(("moves", "reason"), [("i8", "not your turn"), ("j8 i8", "ended at j8")])
def test_there_is_no_help_where_the_solver_has_no_winning_move(moves, reason):
    with pytest.raises(Illegal) as refusal:
        hints.hint(attempt(FOUR_THREE, moves))
    assert reason in refusal.value.reason.render()
