from random import Random

from msgspec.structs import replace

from benchmarks.tournaments.checkers import gacrux
from lobby.tournaments.systems import Pairing, pair_arena, pairing_points, standings
from tests.support.crosstables import DRAW, LOSS, WIN, event, points, seats, without


def games(*results):
    return [Pairing(1, 1, 2, (result,)) for result in results]


def test_points_double_after_two_wins_until_a_game_is_not_won():
    table = event("arena", 2, *games(WIN, WIN, WIN, DRAW, WIN, LOSS))
    assert pairing_points(table) == [(2, 0), (2, 0), (4, 0), (2, 1), (2, 0), (0, 2)]
    assert points(table) == {1: 12, 2: 3}


def test_a_game_that_ends_after_time_does_not_count():
    late = Pairing(1, 1, 2, (LOSS,), overtime=True)
    table = event("arena", 2, *games(WIN, WIN), late)
    assert [(row.points, row.streak) for row in standings(table)] == [(4, True), (0, False)]
    assert pairing_points(table)[-1] == (0, 0)


def test_neighbours_in_the_standings_meet():
    table = event("arena", 4, Pairing(1, 1, 2, (WIN,)), Pairing(1, 3, 4, (LOSS,)))
    assert seats(pair_arena(table, [1, 2, 3, 4])) == [(4, 1), (2, 3)]


def test_only_those_who_are_available_and_not_playing_are_paired():
    table = without(event("arena", 6, Pairing(1, 1, 2)), 3)
    assert seats(pair_arena(table, [1, 2, 3, 4, 4, 6, 99])) == [(4, 6)]


def test_last_opponents_meet_again_only_when_nobody_else_can_be_had():
    others_playing = event("arena", 4, *games(WIN), Pairing(1, 3, 4))
    assert pair_arena(others_playing, [1, 2]) == ()
    assert seats(pair_arena(others_playing, [1, 2], patient=False)) == [(2, 1)]
    assert seats(pair_arena(event("arena", 4, *games(WIN)), [1, 2])) == [(2, 1)]


def test_nobody_meets_their_last_opponent_or_sits_out_twice_running():
    random = Random(0)
    for players in range(3, 12):
        everyone = set(range(1, players + 1))
        table, last, sat_out = event("arena", players), {}, set()
        for _ in range(30):
            paired = pair_arena(table, everyone)
            out = everyone - {number for pairing in paired for number in pairing.players}
            assert len(out) == players % 2
            assert not out & sat_out
            for first, second in seats(paired):
                assert (last.get(first), last.get(second)) != (second, first)
                last[first], last[second] = second, first
            played = (replace(p, results=(random.choice([WIN, DRAW, LOSS]),)) for p in paired)
            table, sat_out = replace(table, pairings=(*table.pairings, *played)), out


def test_gacrux_reads_an_arena():
    later = (Pairing(1, 3, 1, (DRAW,)), Pairing(1, 4, 2, (WIN,)), Pairing(1, 3, 4))
    table = event("arena", 4, *games(WIN, WIN, WIN), *later)
    rows = gacrux("tiebreakchecker", table, "-t", "PTS")["tiebreakResult"]["competitors"]
    assert [float(row["tiebreakScore"][0]) for row in rows] == [3.5, 0, 0.5, 1]
