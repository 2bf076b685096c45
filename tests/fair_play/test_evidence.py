"""What is gathered about a reported or top-rated player."""

import re

import pytest

from games.five.engine.questions import MoveQuery, MoveVerdict
from lobby.fair_play import figures
from lobby.fair_play.figures import Figures, Sample
from tests.support.clients import RESIGN, Match
from tests.support.ratings import store_rating
from tests.support.staff import signed_in_staff
from tests.support.waiting import eventually

QUIET_GAME = "h8 i9 j8 i8 i7 k9 j9 j10 h6 g5 h7 h9 k7 j7"


def test_forced_moves_are_left_out_of_a_games_figures():
    hit, miss = MoveVerdict(agreed=True, hard=True), MoveVerdict(chance_lost=0.25)
    moves = [(MoveVerdict(forced=True), 90), *[(hit, 2), (miss, 6)] * 3]
    assert figures.of_game(moves) == Figures(6, 3, 3, 3, 0.75, 0.5)
    assert figures.of_game([(hit, 4)] * 5).time_spread == 0
    assert figures.of_game([(hit, None)] * 5).time_spread is None


def test_agreement_is_unusual_only_when_it_is_well_above_that_of_enough_others():
    usual = [Figures(hard=200, hard_agreed=40)]
    findings = [figures.compare([Figures(hard=40, hard_agreed=n)], usual) for n in (2, 10, 20)]
    assert [round(found.excess, 1) for found in findings] == [-2.3, 0.7, 4.0]
    assert [found.is_unusual for found in findings] == [False, False, True]
    assert figures.compare([Figures(hard=5, hard_agreed=5)], usual).excess is None
    assert figures.compare([Figures(hard=40, hard_agreed=40)], []).excess is None


def test_the_usual_figures_are_of_the_nearest_ratings_and_of_several_people():
    games = [Sample(user, 1000 + 10 * user, Figures()) for user in range(20) for _ in range(30)]
    assert {game.user for game in figures.nearest(games, 1105)} == {8, 9, 10, 11, 12, 13}


@pytest.mark.slow
def test_the_engine_judges_a_move():
    from games.five.engine.move_judging import judge_move

    def judge(moves, played):
        return judge_move(MoveQuery(15, "freestyle", tuple(moves.split()), played))

    assert judge("h8 g8 i8 a1 j8 a3 k8", "l8").forced
    assert judge("h8 a1 i8 a3 j8 a5 k8", "l8").forced
    # Only g8 makes an open four.
    three = "h8 l8 i8 a1 j8 a3"
    assert judge(three, "g8") == MoveVerdict(agreed=True)
    assert judge("h8 i9 j8 i8", "a1").chance_lost > 0.1


def play(site, people, **settings):
    match = Match(site, people, **settings)
    match.play(QUIET_GAME)
    return match.act(1, RESIGN)["match"]


def gathered(site, staff, person):
    """The case's page, once the engine has finished."""
    ((case,),) = eventually(
        lambda: site.sql(f"SELECT id FROM fair_play_case WHERE user_id = {person.id}")
    )
    eventually(lambda: not site.sql("SELECT 1 FROM jobs_job WHERE task LIKE 'fair_play.%'"), 300)
    return staff.get(f"/admin/fair_play/case/{case}/change/").text


@pytest.mark.slow
def test_evidence_is_gathered_for_the_reported_and_the_top_rated_and_decides_nothing(own_site):
    site = own_site
    suspect, rival, leader, watcher = (site.member() for _ in range(4))
    staff = signed_in_staff(site)
    rated, casual = play(site, [suspect, rival], rated=True), play(site, [rival, suspect])
    unnamed = play(site, [suspect, rival])
    path = f"/players/{suspect.id}/report/?match={casual}"
    assert path in watcher.browser.get(f"/matches/{casual}/").text
    assert watcher.browser.get(f"/players/{leader.id}/report/?match={casual}").status_code == 404
    watcher.browser.submit(path, reason="Too good", match=casual)

    page = gathered(site, staff, suspect)
    assert [f"/matches/{match}/" in page for match in (rated, casual, unnamed)] == [
        True,
        True,
        False,
    ]
    assert re.search(r"This player \(2\).*nearest rating \(1\).*\d+%", page, re.DOTALL)
    assert ("too few games" in page, "Too good" in page) == (True, True)
    assert "/admin/fair_play/case/" in staff.get("/admin/lobby/report/1/change/").text
    own = suspect.browser.get("/me/data/").json()
    assert [game["positions"] > 0 for game in own["fair_play"]["games"]] == [True, True]
    assert own["account"]["rated_closed"] is False

    store_rating(site, leader, 1400)
    won = play(site, [leader, rival], rated=True)
    assert f"/matches/{won}/" in gathered(site, staff, leader)
    assert site.sql("SELECT reason FROM fair_play_case ORDER BY id") == [
        ("reported",),
        ("top_rated",),
    ]
