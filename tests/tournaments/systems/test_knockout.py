import pytest
from msgspec.structs import replace

from lobby.tournaments.systems import (
    End,
    Pairing,
    Result,
    needs_another_game,
    pair_round,
    takes_late_entry,
    total_rounds,
    winner,
)
from tests.support.crosstables import (
    DRAW,
    LOSS,
    WIN,
    event,
    play_all,
    play_round,
    ranks,
    seats,
    without,
)


def test_the_top_seeds_get_the_byes():
    assert seats(pair_round(event("knockout", 6))) == [(4, 5), (3, 6), (1, None), (2, None)]


@pytest.mark.parametrize("players", [2, 3, 4, 5, 8, 13, 33])
def test_the_top_two_meet_in_the_final(players):
    table = play_all(event("knockout", players, third_place=True))
    (final,) = (p for p in table.pairings if p.round == total_rounds(table) and not p.third_place)
    assert set(final.players) == {1, 2}
    top = range(1, min(4, players) + 1)
    assert [ranks(table)[seed] for seed in top] == list(top)
    assert not takes_late_entry(table)


def test_those_who_go_out_in_one_round_share_a_rank():
    assert list(ranks(play_all(event("knockout", 8))).values()) == [1, 2, 3, 3, 5, 5, 5, 5]


def test_those_still_playing_are_ahead_of_those_who_are_out():
    table = event("knockout", 4, Pairing(1, 1, 4, (LOSS,)), Pairing(1, 2, 3))
    assert ranks(table) == {4: 1, 2: 2, 3: 2, 1: 4}


def test_a_level_pairing_plays_on_with_the_opener_alternating():
    table = event("knockout", 2, games=2)
    pairing, openers = Pairing(1, 2, 1), []
    for result in (WIN, LOSS, DRAW, WIN):
        assert needs_another_game(table, pairing)
        assert winner(table, pairing) is None
        openers.append(pairing.openers[0])
        pairing = replace(pairing, results=(*pairing.results, result))
    assert openers == [2, 1, 2, 1]
    assert winner(table, pairing) == 2


def test_endless_draws_go_to_the_higher_seed():
    table = play_all(event("knockout", 4), lambda pairing: DRAW)
    assert {len(pairing.results) for pairing in table.pairings} == {5}
    assert ranks(table) == {1: 1, 2: 2, 3: 3, 4: 3}


def test_whoever_leaves_after_winning_the_first_game_is_out():
    pairing = Pairing(1, 1, 2, (WIN, Result(0, 1, forfeit=True)))
    assert winner(event("knockout", 2, games=2), pairing) == 2


def test_when_both_are_absent_the_next_opponent_has_a_bye():
    table = play_round(without(event("knockout", 8), 1, 8, 2))
    assert seats(pair_round(table)) == [(7, 3), (4, None)]


def test_it_runs_out_when_everyone_has_left():
    table = play_all(without(play_round(event("knockout", 8, third_place=True)), *range(1, 9)))
    assert pair_round(table) is End.COMPLETE


def test_a_correction_changes_who_goes_on_only_until_the_next_round_is_paired():
    def corrected(table):
        first, *rest = table.pairings
        return replace(table, pairings=(replace(first, results=(LOSS,)), *rest))

    table = play_round(event("knockout", 8))
    assert seats(pair_round(corrected(table)))[0] == (8, 4)
    table = play_round(table)
    assert pair_round(corrected(table)) == pair_round(table)
    assert ranks(corrected(play_all(table))) == ranks(play_all(table))
