"""What needs a running site: requests that race, and the search after a game."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from games.five.puzzles.mistakes.searching import DELAY_MS
from tests.support.clients import Match
from tests.support.puzzles import GAME_WITH_A_MISSED_WIN, pick, stray_point
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


def test_attempts_that_race_are_rated_once(site):
    person, puzzle = site.guest(), pick("standard")

    def attempt(moves):
        return person.post(f"puzzles/{puzzle.id}/attempt/", {"moves": moves})["first_try"]

    with ThreadPoolExecutor(6) as threads:
        first, *others = threads.map(attempt, [puzzle.solution, [stray_point(puzzle)]] * 3)
    assert first["change"] and others == [first] * 5
    assert site.sql(f"SELECT tries FROM puzzles_solverrating WHERE user_id = {person.id}") == [(1,)]


def test_a_win_that_was_missed_becomes_that_players_puzzle(own_site):
    match = Match(own_site)
    match.play(GAME_WITH_A_MISSED_WIN)

    def found():
        own_site.advance(DELAY_MS / 1000)
        return own_site.sql("SELECT id, user_id FROM puzzles_missedwin")

    ((missed, user),) = eventually(found, 300)
    loser, winner = match.people
    assert user == loser.id
    assert loser.get(f"puzzles/{missed}/")["moves"] == GAME_WITH_A_MISSED_WIN.split()[:6]
    assert loser.post(f"puzzles/{missed}/attempt/", {"moves": ["k8"]})["status"] == "going"
    winner.get(f"puzzles/{missed}/", 404)
