"""A few of the events of benchmarks/tournaments/pairings.py."""

from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.tournaments import checkers
from benchmarks.tournaments.random_events import ORDERLY, Chances, field, play, random_event
from lobby.tournaments.systems import Crosstable, standings


@pytest.mark.parametrize("seed", [1, 2, 4, 31])
def test_the_checkers_agree_on_a_random_event(seed):
    table = random_event(seed)
    assert table.rounds_paired >= 3
    assert [fault for check in checkers.CHECKS for fault in check(table)] == []


def test_the_checkers_agree_on_a_swiss_that_ran_out_of_pairings():
    table = random_event(32)
    assert table.rounds_paired < table.rounds
    assert [fault for check in checkers.CHECKS for fault in check(table)] == []


@pytest.mark.parametrize("check", [checkers.gacrux_tiebreaks, checkers.core_tiebreaks])
def test_the_checkers_notice_a_wrong_tiebreak(check, monkeypatch):
    table = random_event(2)
    first, *rest = standings(table)
    wrong = replace(first, tiebreaks=first.tiebreaks | {"SB": first.tiebreaks["SB"] + 0.25})
    monkeypatch.setattr(checkers.systems, "standings", lambda table: [wrong, *rest])
    assert len(check(table)) == 1


def test_the_checker_notices_a_wrong_pairing():
    *_, table = play(Crosstable("swiss", field(8, Random(0)), rounds=2), Random(0), ORDERLY)
    *rest, last = table.pairings
    swapped = replace(last, first=last.second, second=last.first)
    (fault,) = checkers.gacrux_pairings(replace(table, pairings=(*rest, swapped)))
    assert fault.startswith("round 2")


@pytest.mark.parametrize("system", ["swiss", "round_robin"])
def test_tiebreaks_agree_with_two_games_a_pairing(system):
    table = Crosstable(system, field(9, Random(1)), rounds=4, games=2)
    *_, table = play(table, Random(1), Chances(no_show=0.08))
    assert checkers.gacrux_tiebreaks(table) == []
    assert checkers.core_tiebreaks(table) == []
    assert checkers.plain_rules(table) == []


def test_gacrux_reads_a_knockout():
    table = Crosstable("knockout", field(11, Random(2)), third_place=True)
    *_, table = play(table, Random(2), Chances(draw=0.4))
    rows = checkers.gacrux("tiebreakchecker", table, "-t", "PTS")["tiebreakResult"]["competitors"]
    read = {row["cid"]: float(row["tiebreakScore"][0]) for row in rows}
    assert read == {row.number: row.points for row in standings(table)}
