from dataclasses import replace
from random import Random

import pytest

from games.presenting.grid_boards import board_of
from games.rules import Cell, Chance, Context, Cue, Grid, Setup, Text
from games.rules.conformance import NotConforming, check_game
from tests.support.plugins.sample_games import Bid, SealedBids

CELLS = [Cell(str(number), Text("{n}", n=number), Bid(number)) for number in range(1, 7)]


def with_grid(width, cells, drawing=(), **declared):
    def grids(self, view, seat):
        return [Grid(Text("Bids"), width, cells, **dict(drawing))]

    return type("Gridded", (SealedBids,), {"grids": grids, **declared})()


def test_a_grid_may_have_cells_that_do_nothing_or_that_the_rules_refuse():
    extra = [Cell("blank", Text("blank")), Cell("7", Text("7"), Bid(7))]
    assert check_game(with_grid(4, [*CELLS, *extra])).reason == "nearest"


def test_several_cells_may_share_a_choice():
    again = [replace(cell, id=f"{cell.id} again") for cell in CELLS]
    assert check_game(with_grid(6, [*CELLS, *again])).reason == "nearest"


@pytest.mark.parametrize("game", [with_grid(6, CELLS, {"line": ["9"]}), with_grid(6, None)])
def test_a_grid_that_cannot_be_drawn_leaves_the_choices(game):
    state = game.start(game.options_type(), Setup(2), Context(0, Chance(Random(0)))).state
    board = board_of(game, game.view(state, 0), 0, game.choices(state, 0))
    assert not board.grids and len(board.choices) == 6


def all_but_one(self, state, seat):
    return SealedBids.choices(self, state, seat)[1:]


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (with_grid(4, CELLS), "whole rows"),
        (with_grid(6, CELLS * 2), "ids repeat"),
        (with_grid(1, [replace(CELLS[0], label=Text(""))]), "no label"),
        (with_grid(1, [replace(CELLS[0], action=Bid(2))]), "differs from the choice"),
        (with_grid(6, CELLS, choices=all_but_one), "no choice has its action"),
        (with_grid(6, CELLS, {"look": "tiles"}), "look must be one of"),
        (with_grid(6, CELLS, {"line": ["1", "9"]}), "names a cell that it lacks"),
        (with_grid(6, CELLS, {"column_names": "abc"}), "every column"),
        (with_grid(6, CELLS, {"row_names": "12"}), "every row"),
        (with_grid(1, [replace(CELLS[0], seat=8)]), "a seat that the game lacks"),
        (with_grid(1, [replace(CELLS[0], label="one")]), "must each be a Text"),
        (with_grid(1, [replace(CELLS[0], symbol="King")]), "up to three characters"),
        (with_grid(3, CELLS, choice_keys={"1": "a", "2": "a"}), "distinct small letters"),
        (with_grid(3, CELLS, cue=lambda self, event: Cue("bang")), "no sound bang"),
    ],
)
def test_the_suite_catches_a_grid_that_misleads(game, complaint):
    with pytest.raises(NotConforming, match=complaint):
        check_game(game)
