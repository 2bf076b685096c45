"""The conformance suite holds a game to what it says of rankings and of seats that are out."""

import pytest

from games.rules import Game
from games.rules.conformance import NotConforming, check_game
from games.rules.pig import Pig
from games.rules.pig.play import PigOptions


class NeitherRanksNorPutsOut(Pig):
    ranking, is_out = Game.ranking, Game.is_out


class RanksBackwards(Pig):
    def ranking(self, state):
        return super().ranking(state)[::-1]


class RanksOnlyTheLeaders(Pig):
    def ranking(self, state):
        return super().ranking(state)[:1]


class PutsOutWhoeverWaits(Pig):
    def is_out(self, state, seat):
        return seat != state.turn


class PlaysOnWhenOut(Pig):
    def is_out(self, state, seat):
        return seat == 0


class CrownsSomeoneWhoIsOut(Pig):
    def is_out(self, state, seat):
        return seat in state.winners


class NeedsACrowd(Pig):
    def fewest_players(self, options):
        return 9


def test_a_game_need_neither_rank_nor_put_out():
    assert check_game(NeitherRanksNorPutsOut(), PigOptions(target_score=10), seats=3).winners


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (RanksBackwards, "must begin with the winners"),
        (RanksOnlyTheLeaders, "each player once"),
        (PutsOutWhoeverWaits, "in the game again"),
        (PlaysOnWhenOut, "out may act"),
        (CrownsSomeoneWhoIsOut, "out has won"),
        (NeedsACrowd, "fewest_players"),
    ],
)
def test_the_suite_catches_standings_that_do_not_fit_the_play(game, complaint):
    with pytest.raises(NotConforming, match=complaint):
        check_game(game(), PigOptions(target_score=10), seats=3)
