from dataclasses import replace

import pytest

from games.rules import Cell, Cue, Grid, Text
from games.rules.conformance import NotConforming, check_game
from tests.support.plugins.sample_games import Bid, SealedBids

CELLS = [Cell(str(number), Text("{n}", n=number), Bid(number)) for number in range(1, 7)]


def with_grid(width, cells, **declared):
    def grids(self, view, seat):
        return [Grid(Text("Bids"), width, cells)]

    return type("Gridded", (SealedBids,), {"grids": grids, **declared})()


def test_a_grid_may_have_cells_that_do_nothing_or_that_the_rules_refuse():
    extra = [Cell("blank", Text("blank")), Cell("7", Text("7"), Bid(7))]
    assert check_game(with_grid(4, [*CELLS, *extra])).reason == "nearest"


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (with_grid(4, CELLS), "whole rows"),
        (with_grid(6, CELLS * 2), "ids repeat"),
        (with_grid(1, [replace(CELLS[0], label=Text(""))]), "no label"),
        (with_grid(1, [replace(CELLS[0], action=Bid(2))]), "differs from the choice"),
        (with_grid(1, [replace(CELLS[0], id="one")]), "no choice has its id"),
        (with_grid(3, CELLS, choice_keys={"1": "a", "2": "a"}), "distinct small letters"),
        (with_grid(3, CELLS, cue=lambda self, event: Cue("bang")), "no sound bang"),
    ],
)
def test_the_suite_catches_a_grid_that_misleads(game, complaint):
    with pytest.raises(NotConforming, match=complaint):
        check_game(game)
