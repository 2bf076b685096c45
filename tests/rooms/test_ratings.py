import re
from concurrent.futures import ThreadPoolExecutor

from hypothesis import given
from hypothesis import strategies as st

from games.ratings.elo import elo_changes
from games.rules import Result
from tests.support.clients import RESIGN, SHORT_GAME, Match, offer, place
from tests.support.ratings import LONG_GAME
from tests.support.staff import admin_action, signed_in_staff


def ratings(*people):
    return [person.get("me/")["ratings"].get("caro") for person in people]


def test_elo_has_k_32_and_is_pairwise():
    assert elo_changes({0: 1000, 1: 1000}, Result((0,), "")) == {0: 16, 1: -16}
    assert elo_changes({0: 1400, 1: 1000}, Result((1,), "")) == {0: -29, 1: 29}
    assert elo_changes({0: 1400, 1: 1000}, Result((), "")) == {0: -13, 1: 13}
    assert elo_changes({0: 1000, 1: 1000, 2: 1000}, Result((2,), "")) == {0: -16, 1: -16, 2: 32}
    assert elo_changes({0: 1000, 1: 1000, 2: 1000}, Result((2,), ""), [2]) == {0: 16, 1: 16, 2: -32}


@given(st.lists(st.integers(100, 3000), min_size=2, max_size=8), st.sets(st.integers(0, 7)))
def test_rating_changes_are_whole_and_sum_to_zero(values, winners):
    changes = elo_changes(dict(enumerate(values)), Result(tuple(winners), "")).values()
    assert (sum(changes), {type(change) for change in changes}) == (0, {int})


def test_both_players_see_the_change_and_the_next_game_starts_from_it(site):
    people = [site.member(), site.member()]
    match = Match(site, people, rated=True)
    match.play(SHORT_GAME)
    for socket in match.sockets:
        seats = socket.state["seats"]
        assert [(seat["rating"], seat["rating_change"]) for seat in seats] == [
            (1016, 16),
            (984, -16),
        ]
    assert match.agree(0, "rematch")["seats"][0]["rating_change"] is None
    match.play(SHORT_GAME)
    assert ratings(*people) == [999, 1001]

    page = people[0].browser.get(f"/players/{people[1].id}/").text
    assert "you have won 1, drawn 0 and lost 1" in page
    assert "The rating went from 1000 to 1001." in page
    site.sql(
        f"UPDATE games_rating SET rated_matches = 10 WHERE user_id IN {tuple(p.id for p in people)}"
    )
    ladder = people[0].browser.get("/leaderboard/").text.partition("<table")[2]
    assert ladder.index(people[1].name) < ladder.index(people[0].name)


def test_guests_bots_casual_games_and_unplayed_games_change_no_rating(site):
    one, other, guest = site.member(), site.member(), site.guest()
    assert Match(site, [one, guest], rated=True).play(SHORT_GAME)["rated"] is False
    Match(site, [one, other]).play(SHORT_GAME)
    unplayed = Match(site, [one, other], rated=True)
    unplayed.play("h8")
    unplayed.act(1, RESIGN)
    assert one.look(one.create(bots=["easy"], rated=True))["rated"] is False
    assert ratings(one, other, guest) == [1000, 1000, None]


def test_a_win_a_resignation_and_a_flag_change_ratings_once(site):
    people = [site.member(), site.member()]
    match = Match(site, people, rated=True, clock={"per_move": 100})
    match.play("h8 a1 i8 a2 j8 a3 k8 a4")
    site.advance(99.99)
    match[0].send_act(place("l8"))
    match[1].send_act(RESIGN)
    site.advance(1)
    match[0].finished()
    site.sweep()
    assert sorted(ratings(*people)) == [984, 1016]


def test_matches_that_end_together_each_use_the_ratings_of_that_moment(site):
    people = [site.member(), site.member()]
    matches = [Match(site, people, rated=True) for _ in range(4)]
    for match in matches:
        match.play(LONG_GAME.removesuffix("l8"))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda match: match.act(1, RESIGN), matches))
    assert ratings(*people) == [1000 + 16 + 15 + 13 + 12, 1000 - 56]


def test_a_finished_room_keeps_the_ratings_that_its_match_left(site):
    people = [site.member(), site.member()]
    first, _ = (Match(site, people, rated=True).play(SHORT_GAME) for _ in range(2))
    winner = people[0].look(first["room"])["seats"][0]
    assert (winner["rating"], winner["rating_change"]) == (1016, 16)


def test_staff_void_a_result_once(site):
    people, staff = [site.member(), site.member()], signed_in_staff(site)
    first = Match(site, people, rated=True).play(SHORT_GAME)["match"]
    Match(site, people, rated=True).play(SHORT_GAME)
    assert "Done for" in admin_action(staff, "games/match", "void", first)
    assert "no result to void" in admin_action(staff, "games/match", "void", first)
    assert ratings(*people) == [1015, 985]
    assert people[0].get(f"matches/{first}/")["result"] == {"winners": [], "reason": "voided"}
    assert "Won 1 · drawn 0 · lost 0" in staff.get(f"/players/{people[0].id}/").text


def test_a_voided_win_leaves_the_rooms_score(site):
    match = Match(site)
    first = match.play(SHORT_GAME)["match"]
    match.agree(0, "rematch")
    admin_action(signed_in_staff(site), "games/match", "void", first)
    assert [seat["score"] for seat in match.play(SHORT_GAME)["seats"]] == [0, 1]


def row_of(page, point):
    (row,) = (row for row in page.split("<tr") if f"played {point}" in row)
    return re.sub(r"\s*\n\s*", "", row)


def test_the_receipt_shows_arrivals_disconnects_lag_and_the_sum(site):
    people = [site.member(), site.member()]
    match = Match(site, people, rated=True, clock={"initial": 600, "increment": 0})
    site.advance(2)
    match.act(0, place("h8"), thought=0)
    match.play("i9")
    match.leave(0)
    path = f"/matches/{match[1].act(RESIGN)['match']}/receipt/"
    for reader in (people[0].browser, signed_in_staff(site)):
        page = reader.get(path).text
        assert re.search(r"\d\d:\d\d:\d\d\.\d{3}<.*played h8.*>400<", row_of(page, "h8"))
        assert f"{people[1].name} resigned" in page
        assert ("Disconnected." in page, 'id="rating-sum">0<' in page) == (True, True)


def test_playing_raises_the_level_which_unlocks_avatars(site):
    member = site.member()
    assert member.browser.submit("/me/avatar/", avatar="hare").status_code == 403
    for _ in range(2):
        Match(site, [member, site.guest()]).play(SHORT_GAME)
    assert member.browser.submit("/me/avatar/", avatar="dragon").status_code == 403
    page = member.browser.submit("/me/avatar/", avatar="hare").text
    assert re.search(r"Level 2\s+<progress", page)
    assert member.look(member.create())["seats"][0]["avatar"] == "hare"


def test_a_banned_players_rematch_offer_starts_nothing(site):
    match = Match(site, [site.member(), site.member()], rated=True)
    match.play(SHORT_GAME)
    match.act(0, {"type": "offer", "kind": "rematch"})
    admin_action(signed_in_staff(site), "accounts/user", "ban", match.people[0].id)
    refusal = match.people[1].act(match.room, {"type": "offer", "kind": "rematch"}, 422)
    assert "left for good" in refusal["message"]


def test_a_correspondence_result_counts_once_whatever_follows_in_its_room(site):
    people = [site.member(), site.member()]
    match = Match(site, people, rated=True, clock={"per_move": 86400})
    match.play(SHORT_GAME)
    (asked,) = match.act(0, offer("rematch"))["offers"]
    assert ratings(*people) == [1016, 984]
    match.act(1, {"type": "decline_offer", "offer": asked["id"]})
    assert ratings(*people) == [1016, 984]
