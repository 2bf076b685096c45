from collections import Counter

import pytest

from lobby.tournaments.systems import (
    End,
    Pairing,
    Result,
    pair_round,
    pairing_points,
    standings,
    takes_late_entry,
    total_rounds,
)
from tests.support.crosstables import (
    DRAW,
    LOSS,
    WIN,
    event,
    play_all,
    play_round,
    points,
    seats,
    with_late_entrant,
    without,
)


def test_four_players_follow_the_berger_table():
    table = play_all(event("round_robin", 4))
    assert seats(table.pairings) == [(1, 4), (2, 3), (4, 3), (1, 2), (2, 4), (3, 1)]
    assert pair_round(table) is End.COMPLETE


@pytest.mark.parametrize("players", range(2, 9))
def test_twice_through_each_opens_once_against_each(players):
    table = play_all(event("round_robin", players, cycles=2))
    games = Counter(pair for pair in seats(table.pairings) if pair[1])
    assert (len(games), set(games.values())) == (players * (players - 1), {1})
    assert table.rounds_paired == total_rounds(table)
    # A bye scores nothing.
    assert points(table) == {n: 2 * (players - n) for n in range(1, players + 1)}


def test_the_absent_forfeit_and_may_come_back():
    table = without(event("round_robin", 6), 1, 2, 6)
    assert [pairing.results for pairing in pair_round(table)] == [
        (Result(0, 0, forfeit=True),),
        (Result(0, 1, forfeit=True),),
        (),
    ]
    assert not any(pairing.results for pairing in pair_round(without(play_round(table))))


def test_one_late_entrant_takes_the_empty_seat_and_forfeits_the_byes_so_far():
    table = play_round(play_round(event("round_robin", 5)))
    assert takes_late_entry(table)
    table = with_late_entrant(table)
    assert not takes_late_entry(table)
    assert [score for score in pairing_points(table) if len(score) == 1] == [(1,), (1,)]
    assert points(play_all(table)) == {1: 5, 2: 4, 3: 3, 4: 2, 5: 1, 6: 0}


def test_the_direct_encounter_comes_first():
    table = event(
        "round_robin",
        4,
        Pairing(1, 1, 4, (WIN,)),
        Pairing(1, 2, 3, (LOSS,)),
        Pairing(2, 4, 3, (DRAW,)),
        Pairing(2, 1, 2, (LOSS,)),
        Pairing(3, 2, 4, (WIN,)),
        Pairing(3, 3, 1, (LOSS,)),
    )
    decided = [(row.number, row.decided_by) for row in standings(table)]
    assert decided == [(2, "DE"), (1, "DE"), (3, None), (4, None)]


def test_there_are_standings_during_the_first_round():
    table = event(
        "round_robin", 5, Pairing(1, 2, 5, (LOSS,)), Pairing(1, 3, 4), Pairing(1, 1, None)
    )
    assert [(row.rank, row.number) for row in standings(table)][:2] == [(1, 5), (2, 1)]
