"""Study is closed only to those who still play."""

from tests.support.clients import RESIGN, Match


def test_study_opens_to_a_player_who_resigns_from_a_match_that_goes_on(site):
    people = [site.member(), site.member(), site.guest()]
    match = Match(site, people, game="pig", seats=3, clock={"per_move": 600})
    match.act(0, RESIGN)
    assert match.state["status"] == "playing"
    assert [one.browser.get("/analysis/").status_code for one in people[:2]] == [200, 403]
