"""What puzzles ask of the engine: mining, an opinion on a move, and missed wins."""

from random import Random

import pytest

from benchmarks.puzzles import confirm
from games.five.puzzles.problems import catalogue
from games.five.puzzles.problems.judging import Attempt
from games.five.puzzles.problems.puzzle import Turn
from games.five.tactics.position import Position
from games.five.tactics.search import Search

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("engine")]

GAME = "h8 h7 g8 e8 f8 h9 i9 g6 f5 j7 g9 f10 i10 j9"


def test_mining_in_two_runs_finds_the_same_true_puzzles_as_in_one(tmp_path_factory):
    from benchmarks.puzzles.mine import Mine

    def dig(folder, last_game):
        mine = Mine(folder, "renju", set())
        while mine.game < last_game:
            mine.dig()
        return [puzzle for puzzle, _ in catalogue.read(folder, "renju")]

    whole, parts = tmp_path_factory.mktemp("whole"), tmp_path_factory.mktemp("parts")
    found = dig(whole, 5)
    assert 0 < len(dig(parts, 2)) < len(found)
    assert dig(parts, 5) == found
    assert not any(map(confirm.complaint, found))


def test_an_idle_move_fails_to_a_reply_that_leaves_no_win():
    from games.five.puzzles.problems import with_engine

    wins = [puzzle for puzzle in catalogue.shipped().values() if puzzle.kind != "defend"]
    undecided = 0
    for puzzle in Random(0).sample(wins, 20):
        idle = next(at for at in ("a1", "o1", "a15", "o15") if at not in puzzle.moves)
        verdict = with_engine.judge(Attempt(puzzle, (idle,)))
        if verdict.undecided:
            undecided += 1
            continue
        assert verdict.status == "failed"
        position = Position.after(puzzle.rule, 15, (*puzzle.moves, idle, verdict.line[0]))
        assert Search(threes=True, positions=10**6).shortest_win(position, 4) is None
    # A move that the engine cannot decide is not punished. That is about one in twenty.
    assert undecided <= 2


def test_a_move_is_not_punished_while_the_opponent_is_left_without_hope():
    from games.five.puzzles.problems import with_engine

    # X has many stones to build on, and O has none.
    moves = "h8 a1 i8 o1 h10 a15 j11 o15 e5 a8 f6 o8 k5 h1 l4"
    ruling = with_engine.opinion("freestyle", 15, tuple(moves.split()))
    assert ruling.outcome in ("slower", "undecided")


@pytest.mark.parametrize(
    ("moves", "played", "missed"),
    [
        (GAME, "j8", [("fours", 3)]),
        (GAME, "i8", []),
        ("h8 h7 g8 e8", "a1", []),
        ("h8 g8 i8 a1 j8 a3 k8 a5", "o1 l8", [("fours", 1)]),
        # A four first is slower, but wins all the same.
        ("h8 a5 i8 o1 j8 o15 a1 l15 c3 a15 d4 j1", "b2 e5", []),
    ],
)
def test_a_win_is_missed_only_if_the_move_gave_it_up(moves, played, missed):
    from games.five.puzzles.problems.missed_wins import missed_at

    found = missed_at(Turn("freestyle", 15, tuple(moves.split()), tuple(played.split())))
    assert [(puzzle.kind, puzzle.depth) for puzzle in found] == missed
