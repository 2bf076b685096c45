"""Pools, provisional ratings, the leaderboard, and very short games."""

import pytest

from tests.support.clients import RESIGN, SHORT_GAME, Match
from tests.support.ratings import LONG_GAME, leaders, ratings_of, store_rating
from tests.support.staff import admin_action, signed_in_staff
from tests.support.tournaments import Event


def test_each_family_of_rules_has_its_own_rating(site):
    people = [site.member(), site.member()]
    for rule in ("caro", "caro-exact", "renju"):
        state = Match(site, people, rated=True, options={"rule": rule}).play(SHORT_GAME)
    own = people[0].get("me/")["ratings"]
    assert (own["caro"], own["caro:blocked"], own["caro:renju"]) == (1000, 1031, 1016)
    waiting = people[0].look(people[0].create(options={"rule": "caro"}))["seats"][0]
    assert (waiting["rating"], waiting["provisional"]) == (1031, True)
    page = people[0].browser.get(f"/players/{people[0].id}/").text
    assert ("from 1000 to 1031" in page, "from 1000 to 1016" in page) == (True, True)

    admin_action(signed_in_staff(site), "games/match", "void", state["match"])
    assert ratings_of(*people, pool="caro:renju") == [1000, 1000]
    assert ratings_of(*people, pool="caro:blocked") == [1031, 969]


def test_a_tournament_is_seeded_by_the_rating_of_its_rule(site):
    member = site.member()
    store_rating(site, member, 1500)
    store_rating(site, member, 1200, pool="caro:renju")
    event = Event(site, 0, options={"rule": "renju"})
    assert member.post(f"tournaments/{event.id}/join/")["standings"][0]["rating"] == 1200


def test_the_leaderboard_lists_only_settled_and_recently_active_players(site):
    nearly, idle, rival = site.member(), site.member(), site.member()
    store_rating(site, nearly, 1100, matches=9)
    store_rating(site, idle, 1100, matches=50, days_ago=31)
    assert [person.name in leaders(site) for person in (nearly, idle)] == [False, False]
    assert "You have played 9 of 10" in nearly.browser.get("/leaderboard/").text
    for person in (nearly, idle):
        state = Match(site, [person, rival], rated=True).play(SHORT_GAME)
    assert [seat["provisional"] for seat in state["seats"]] == [False, True]
    assert [person.name in leaders(site) for person in (nearly, idle, rival)] == [True, True, False]
    assert nearly.name not in leaders(site, "caro:renju")
    assert "caro" not in nearly.get("me/")["provisional"]
    assert site.server.http.get("/leaderboard/caro/?pool=pig").status_code == 404


@pytest.mark.slow
def test_25_two_move_wins_against_one_account_count_as_three_and_reach_no_leaderboard(site):
    people = [site.member(), site.member()]
    for _ in range(25):
        match = Match(site, people, rated=True)
        match.play("h8 i9")
        state = match.act(1, RESIGN)
    assert ratings_of(*people) == [1000 + 16 + 15 + 13, 1000 - 44]
    assert "very short games" in state["remark"]
    assert people[0].name not in leaders(site)
    assert "caro" in people[0].get("me/")["provisional"]

    # Nor does the quickest five count. A real game does, and so does one with someone else.
    Match(site, people, rated=True).play(SHORT_GAME)
    assert ratings_of(people[0]) == [1044]
    assert Match(site, people, rated=True).play(LONG_GAME)["remark"] is None
    Match(site, [people[0], site.member()], rated=True).play(SHORT_GAME)
    assert ratings_of(people[0]) == [1044 + 12 + 13]
