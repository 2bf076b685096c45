from itertools import product
from random import Random

import pytest

from benchmarks.four_in_a_row_games import play
from games.rules import Chance, Context, Illegal, Result, Thinking
from games.rules.four_in_a_row.game import COLUMNS, Drop, FourInARow, State

GAME = FourInARow()
CONTEXT = Context(0, Chance(Random(0)))
FULL = "aaaaaabbbbbbcccccceddddddeeeeeffffffgggggg"
FOURS = [
    {f"{COLUMNS[x + n * dx]}{y + n * dy + 1}" for n in range(4)}
    for x, y, (dx, dy) in product(range(7), range(6), [(1, 0), (0, 1), (1, 1), (1, -1)])
    if x + 3 * dx < 7 and 0 <= y + 3 * dy < 6
]


def after(columns, first=0):
    state = State(first)
    for column in columns:
        state = GAME.apply(state, GAME.to_act(state)[0], Drop(column), CONTEXT).state
    return state


def test_a_game_ends_just_when_one_of_the_69_lines_is_held():
    assert len(FOURS) == 69
    for seed in range(100):
        random, state = Random(seed), State(seed % 2)
        while GAME.to_act(state):
            (seat,) = GAME.to_act(state)
            action = random.choice(GAME.choices(state, seat)).action
            state = GAME.apply(state, seat, action, CONTEXT).state
            held = [four for four in FOURS if four <= set(state.moves[::-2])]
            assert (GAME.result(state) == Result((seat,), "four")) == bool(held)
            assert not held or any(four <= set(state.line) for four in held)


def test_a_disc_that_joins_two_runs_wins_with_all_of_them():
    assert after("aabbddeec").line == ("a1", "b1", "c1", "d1", "e1")


def test_a_full_column_is_refused_and_a_full_board_draws():
    with pytest.raises(Illegal, match="Column a is full"):
        after("aaaaaaa")
    assert GAME.result(after(FULL)) == Result((), "no_moves")


def test_every_cell_of_a_column_stands_for_it():
    (grid,) = GAME.grids(GAME.view(after("dd", first=1), None), None)
    column = [cell for cell in grid.cells if cell.action == Drop("d")]
    assert [(cell.id, cell.seat, cell.last) for cell in column[-3:]] == [
        ("d3", None, False),
        ("d2", 0, True),
        ("d1", 1, False),
    ]


@pytest.mark.parametrize(
    ("level", "columns", "wanted"),
    [("easy", "agagag", "a"), ("hard", "agaga", "a"), ("hard", "ddc", "be")],
)
def test_a_bot_sees_what_its_level_should(level, columns, wanted):
    view = GAME.view(after(columns), 0)
    for seed in range(3):
        assert GAME.bot(view, len(columns) % 2, Thinking(level, Random(seed), 0)).column in wanted


@pytest.mark.slow
def test_hard_beats_medium_three_times_in_four():
    assert [play(("hard", "medium"), seed)[0] for seed in range(8)].count((0,)) >= 6


@pytest.mark.parametrize(("columns", "asks"), [("ababab", True), ("abababa", False), (FULL, False)])
def test_the_board_asks_for_a_column_only_until_the_game_is_over(columns, asks):
    (grid,) = GAME.grids(GAME.view(after(columns), 0), 0)
    assert (grid.title != GAME.name) == asks
