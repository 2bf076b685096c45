from itertools import product
from typing import get_args

import pytest

from games.rules import Illegal
from games.rules.caro.board import Board, point_name
from games.rules.caro.renju import fouls
from games.rules.caro.winning import Rule, line_through
from tests.support.games import corpus
from tests.support.games.positions import CARO, after, position, put

RULES = get_args(Rule)


def verdict(rule, row):
    """X is the mover, * the point played, and a row starts at the board's edge."""
    black, white = (
        [f"{chr(97 + x)}8" for x, cell in enumerate(row) if cell in cells] for cells in ("X*", "O")
    )
    board = Board(15, black, white)
    line = line_through(board, rule, board.grid.points[f"{chr(97 + row.index('*'))}8"])
    return line and line.verdict


@pytest.mark.parametrize(
    ("row", "verdicts"),
    [
        # freestyle, standard, renju, caro, caro-exact
        ("..XX*XX..", "five five five five five"),
        (".OXX*XXO.", "five five five blocked blocked"),
        ("O.XX*XXO.", "five five five five five"),
        ("XX*XXO...", "five five five five five"),
        ("..XXX*XX.", "five overline overline five overline"),
        (".OXXX*XXO", "five overline overline five overline"),
        (".XXXX*XXXX", "five overline overline five overline"),
    ],
)
def test_each_rule_judges_a_row(row, verdicts):
    assert [verdict(rule, row) for rule in RULES] == verdicts.split()


def test_four_is_not_a_line():
    assert {verdict(rule, ".XX*X.X.") for rule in RULES} == {None}


@pytest.mark.parametrize(("rule", "size"), list(product(RULES, (15, 19, 20, 30))))
def test_a_win_at_the_border_counts_however_it_is_turned(rule, size):
    for swap, flip_x, flip_y in product((False, True), repeat=3):
        stones = []
        for x, y in [(0, 4), (1, 3), (2, 2), (3, 1), (4, 0)]:
            x, y = (y, x) if swap else (x, y)
            x, y = size - 1 - x if flip_x else x, size - 1 - y if flip_y else y
            stones.append(point_name(x, y))
        state = position(rule, " ".join(stones[:4]), "h8 h10 j8 j10", size)
        assert CARO.result(put(state, stones[4])).winners == (0,)


@pytest.mark.parametrize("rule", RULES)
def test_a_row_does_not_wrap_round_the_edge(rule):
    assert CARO.result(put(position(rule, "m8 n8 o8 a9", "h1 h3 j1 j3"), "b9")) is None


def test_a_five_wins_even_if_the_same_stone_makes_six_elsewhere():
    for rule in ("standard", "renju", "caro-exact"):
        state = position(rule, "e8 f8 g8 i8 j8 h4 h5 h6 h7", "a1 a3 a5 a7 a9 a11 a13 a15 c1")
        assert put(state, "h8").line.points == ("h4", "h5", "h6", "h7", "h8")


def test_white_wins_with_six_in_renju():
    state = position("renju", "a1 a3 a5 a7 a9 a11", "c8 d8 e8 g8 h8")
    assert CARO.result(put(state, "f8")).winners == (1,)


@pytest.mark.parametrize(
    ("rule", "black", "white", "told"),
    [
        ("caro", "d8 e8 f8 h8", "c8 a1 a3 a5", "Five in a row, d8–h8, on move 9"),
        ("caro", "d8 e8 f8 h8 i8", "c8 a1 a3 a5 a7", "Six in a row, d8–i8, on move 11"),
        (
            "caro",
            "d8 e8 f8 h8 i8",
            "c8 j8 a1 a3 a5",
            "Six in a row, d8–i8, on move 11. Six or more wins, even when blocked",
        ),
        (
            "caro",
            "g5 g6 g7 g9 g10 g11",
            "g4 g12 a1 a3 a5 a7",
            "Seven in a row, g5–g11, on move 13. Six or more wins, even when blocked",
        ),
        ("renju", "a1 a3 a5 a7 a9 a11", "d8 e8 f8 h8 i8", "Six in a row, d8–i8, on move 12"),
        (
            "freestyle",
            "c8 d8 e8 f8 h8 i8 j8 k8",
            "b8 l8 a1 a3 a5 a7 a9 a11",
            "Nine in a row, c8–k8, on move 17",
        ),
    ],
)
def test_the_result_counts_the_winning_row_and_explains_a_blocked_one(rule, black, white, told):
    assert CARO.describe_result(put(position(rule, black, white), "g8")).render() == told


def test_the_reason_for_no_win_stays_for_the_reply_and_then_goes():
    state = put(position("caro", "d4 e5 f6 g7", "c3 i9 a1 a3"), "h8")
    assert "d4–h8 is blocked at both ends, at c3 and i9" in str(CARO.view(state, 0)["note"])
    assert CARO.view(put(state, "o1"), 0)["note"]
    assert CARO.view(put(put(state, "o1"), "o3"), 0)["note"] is None


def test_a_full_board_is_a_draw():
    points = [(x, y) for y in range(15) for x in range(15)]
    sides = [[f"{chr(97 + x)}{y + 1}" for x, y in points if (x // 2 + y) % 2 == s] for s in (0, 1)]
    state = position("freestyle", " ".join(sides[0][:-1]), " ".join(sides[1]))
    assert CARO.result(state) is None
    result = CARO.result(put(state, sides[0][-1]))
    assert (result.winners, result.reason) == ((), "no_moves")


@pytest.mark.parametrize("at", ["h8", "p1", "a16", "a0", "h08"])
def test_a_taken_or_missing_point_is_refused(at):
    with pytest.raises(Illegal):
        put(after("freestyle", "h8"), at)


@pytest.mark.corpus
def test_the_rules_agree_with_every_row_of_win_rules():
    rows = corpus.rows("win_rules.jsonl")
    assert rows
    for row in rows:
        mover = row["to_move"]
        stones = {"black": list(row["black"]), "white": list(row["white"])}
        stones[mover].append(row["move"])
        board = Board(row["size"], **stones)
        line = line_through(board, row["rule"], board.grid.points[row["move"]])
        assert (line is not None and line.verdict == "five") == (row["winner"] == mover), row
        if row["winner"] not in (None, mover):
            assert row["move"] in fouls(Board(row["size"], row["black"], row["white"])), row
