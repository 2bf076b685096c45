import pytest

from lobby.tournaments.systems import (
    Pairing,
    Result,
    awarded_results,
    needs_another_game,
    pairing_points,
    winner,
)
from tests.support.crosstables import WIN, event


@pytest.mark.parametrize(
    ("results", "points"),
    [
        ((), None),
        ((WIN,), None),
        ((WIN, WIN), (2, 0)),
        ((Result(0, 1, forfeit=True),), (0, 2)),
        ((WIN, Result(0, 1, forfeit=True)), (1, 1)),
        ((Result(0, 0, forfeit=True),), (0, 0)),
    ],
)
def test_two_games_a_pairing(results, points):
    assert pairing_points(event("swiss", 2, Pairing(1, 1, 2, results), games=2)) == [points]


@pytest.mark.parametrize(
    ("games", "points", "forfeit"),
    [
        (1, (0.5, 0.5), False),
        (1, (0, 1), True),
        (2, (1.5, 0.5), False),
        (2, (1, 1), False),
        (2, (0, 0), False),
        (2, (2, 0), True),
    ],
)
def test_an_award_finishes_a_pairing_with_those_points(games, points, forfeit):
    results = awarded_results(event("swiss", 2, games=games), list(points), forfeit)
    assert pairing_points(event("swiss", 2, Pairing(1, 1, 2, results), games=games)) == [points]
    assert results[-1].forfeit == forfeit


@pytest.mark.parametrize("points", [[], [1], [1, 1], [2, -1], [0.3, 0.7], [float("nan"), 1]])
def test_an_impossible_award_is_refused_with_the_choices(points):
    with pytest.raises(ValueError, match=r"one of 0-1, 0\.5-0\.5, 1-0, 0-0"):
        awarded_results(event("swiss", 2), points)


def test_a_knockout_award_always_settles_the_pairing():
    table = event("knockout", 2)
    with pytest.raises(ValueError, match="one of 0-1, 1-0, 0-0"):
        awarded_results(table, [0.5, 0.5])
    both_out = Pairing(1, 1, 2, awarded_results(table, [0, 0]))
    assert not needs_another_game(table, both_out)
    assert winner(table, both_out) is None
