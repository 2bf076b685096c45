import msgspec
import pytest
from msgspec.structs import replace

from lobby.tournaments.systems import (
    Crosstable,
    End,
    Pairing,
    Result,
    pair_round,
    pairing_points,
    standings,
    takes_late_entry,
)
from tests.support.crosstables import (
    DRAW,
    LOSS,
    WIN,
    event,
    play_all,
    play_round,
    points,
    ranks,
    seats,
    with_late_entrant,
    without,
)


def test_the_top_half_meets_the_bottom_half_and_the_last_has_the_bye():
    assert seats(pair_round(event("swiss", 7, rounds=3))) == [(1, 4), (5, 2), (3, 6), (7, None)]


@pytest.mark.parametrize("games", [1, 2])
def test_a_bye_is_worth_a_win(games):
    table = play_round(event("swiss", 3, rounds=2, games=games))
    assert pairing_points(table) == [(games, 0), (games,)]


def test_the_absent_are_left_out_and_late_entrants_start_from_nothing():
    table = without(with_late_entrant(play_round(event("swiss", 6, rounds=3))), 2)
    assert sorted(n for pairing in pair_round(table) for n in pairing.players) == [1, 3, 4, 5, 6, 7]
    assert points(table)[7] == 0
    assert takes_late_entry(table)
    assert not takes_late_entry(play_all(table))


def test_it_says_why_there_is_no_next_round():
    assert pair_round(play_all(event("swiss", 8, rounds=3))) is End.COMPLETE
    assert pair_round(without(event("swiss", 2, rounds=1), 2)) is End.TOO_FEW_PLAYERS
    assert pair_round(event("swiss", 0, rounds=1)) is End.TOO_FEW_PLAYERS
    for players in (2, 3, 4):
        assert pair_round(play_all(event("swiss", players, rounds=5))) is End.NO_LEGAL_PAIRING


def test_a_round_is_not_paired_before_the_last_is_over():
    with pytest.raises(ValueError, match="Round 1 is not over"):
        pair_round(event("swiss", 2, Pairing(1, 1, 2), rounds=2))


def test_two_who_never_played_may_be_paired_again():
    forfeit = Result(1, 0, forfeit=True)
    assert seats(pair_round(event("swiss", 2, Pairing(1, 1, 2, (forfeit,)), rounds=2))) == [(1, 2)]
    half_played = event("swiss", 2, Pairing(1, 1, 2, (WIN, forfeit)), rounds=2, games=2)
    assert pair_round(half_played) is End.NO_LEGAL_PAIRING


def test_two_games_a_pairing_are_paired_by_game_points():
    scores = [(WIN, WIN), (WIN, DRAW), (WIN, WIN), (DRAW, WIN)]
    first_round = (Pairing(1, n, n + 4, results) for n, results in enumerate(scores, 1))
    paired = pair_round(event("swiss", 8, *first_round, rounds=3, games=2))
    assert [set(pairing.players) for pairing in paired] == [{1, 3}, {2, 4}, {6, 8}, {5, 7}]


def test_the_standings_name_the_tiebreak_that_decided():
    table = event(
        "swiss",
        4,
        Pairing(1, 1, 3, (WIN,)),
        Pairing(1, 4, 2, (DRAW,)),
        Pairing(2, 2, 1, (WIN,)),
        Pairing(2, 3, 4, (WIN,)),
        rounds=2,
    )
    assert [
        (row.number, row.points, row.tiebreaks, row.decided_by) for row in standings(table)
    ] == [
        (2, 1.5, {"BH/C1": 1, "BH": 1.5, "SB": 1.25}, None),
        (1, 1, {"BH/C1": 1.5, "BH": 2.5, "SB": 1}, "BH/C1"),
        (3, 1, {"BH/C1": 1, "BH": 1.5, "SB": 0.5}, "BH/C1"),
        (4, 0.5, {"BH/C1": 1.5, "BH": 2.5, "SB": 0.75}, None),
    ]


def test_those_who_stay_level_share_a_rank():
    table = event("swiss", 4, rounds=2)
    assert set(ranks(table).values()) == {1}
    rows = standings(play_round(table))
    assert [(row.rank, row.decided_by) for row in rows] == [(rank, None) for rank in (1, 1, 3, 3)]


def test_during_a_round_points_count_at_once_and_tiebreaks_wait():
    before = play_round(event("swiss", 4, rounds=3))
    playing = (Pairing(2, 2, 1, (LOSS,)), Pairing(2, 3, 4))
    during = replace(before, pairings=before.pairings + playing)
    assert points(during) == {1: 2, 2: 1, 3: 0, 4: 0}
    assert [row.tiebreaks for row in standings(during)] == [r.tiebreaks for r in standings(before)]


def test_a_correction_reaches_points_and_tiebreaks():
    table = play_all(event("swiss", 4, rounds=2))
    before = {row.number: row for row in standings(table)}
    first, *rest = table.pairings
    corrected = replace(table, pairings=(replace(first, results=(LOSS,)), *rest))
    after = {row.number: row for row in standings(corrected)}
    assert after[1].points == before[1].points - 1
    assert after[2].tiebreaks["BH"] == before[2].tiebreaks["BH"] - 1


def test_a_crosstable_travels_as_data():
    table = play_round(event("swiss", 5, rounds=3))
    assert msgspec.json.decode(msgspec.json.encode(table), type=Crosstable) == table
