"""What follows when staff mark a cheat."""

import pytest

from tests.support.clients import SHORT_GAME, Match
from tests.support.lobby import befriend, challenge, invitation, matched, online, seek
from tests.support.ratings import leaders, ratings_of, store_rating
from tests.support.staff import admin_action, signed_in_moderator, signed_in_staff
from tests.support.tournaments import Event
from tests.support.waiting import eventually


def case_of(site, person):
    """Opened by a report."""
    site.member().browser.submit(f"/players/{person.id}/report/", reason="Engine")
    return site.sql(f"SELECT id FROM fair_play_case WHERE user_id = {person.id}")[0][0]


def decide(site, staff, action, case):
    assert "Done for" in admin_action(staff, "fair_play/case", action, case)
    eventually(lambda: not site.sql("SELECT 1 FROM jobs_job WHERE task = 'fair_play.refund'"))


def notices(site, person, key):
    where = f"user_id = {person.id} AND key LIKE '{key}%'"
    return len(site.sql(f"SELECT 1 FROM notifications_notification WHERE {where}"))


def test_recent_opponents_are_refunded_once_and_told(site):
    cheat, victim, winner, earlier = (site.member() for _ in range(4))
    staff, case = signed_in_staff(site), case_of(site, cheat)
    old = Match(site, [cheat, earlier], rated=True).play(SHORT_GAME)["match"]
    site.sql(f"UPDATE games_match SET ended_at = '2020-01-01 00:00:00' WHERE id = '{old}'")
    Match(site, [winner, cheat], rated=True).play(SHORT_GAME)
    lost = Match(site, [cheat, victim], rated=True).play(SHORT_GAME)["match"]
    Match(site, [cheat, victim], rated=True, options={"rule": "renju"}).play(SHORT_GAME)
    assert ratings_of(victim, winner, earlier) == [984, 1017, 984]

    for action in ("mark", "mark", "unmark", "mark"):
        decide(site, staff, action, case)
        assert ratings_of(victim, winner, earlier) == [1000, 1017, 984]
    assert ratings_of(victim, pool="caro:renju") == [1000]
    assert [notices(site, person, "refund") for person in (victim, winner, earlier)] == [2, 0, 0]
    assert notices(site, cheat, "rated-closed") == 1
    assert "refunded" in victim.browser.get(f"/players/{victim.id}/").text

    admin_action(staff, "games/match", "void", lost)
    assert ratings_of(victim) == [1000]


@pytest.mark.slow
def test_rated_play_is_closed_everywhere_until_staff_open_it_again(site):
    cheat, other, staff = site.member(), site.member(), signed_in_staff(site)
    store_rating(site, cheat, 1050)
    befriend(cheat, other)
    events = [Event(site, 0, site.member(), rated=rated) for rated in (True, False)]
    for event in events:
        cheat.post(f"tournaments/{event.id}/join/")
    running = Match(site, [cheat, other], rated=True)
    running.play("h8 a1")
    assert cheat.name in leaders(site)
    decide(site, staff, "mark", case := case_of(site, cheat))

    assert cheat.name not in leaders(site)
    assert running.play(SHORT_GAME.removeprefix("h8 a1"))["rated"] is False
    assert running.agree(0, "rematch")["rated"] is False
    running.play(SHORT_GAME)
    assert cheat.look(cheat.create(rated=True))["rated"] is False
    assert cheat.join(other.create(rated=True))["rated"] is False
    entries = f"SELECT status FROM tournaments_entry WHERE user_id = {cheat.id} ORDER BY id"
    assert site.sql(entries) == [("withdrawn",), ("active",)]
    assert (
        "closed rated play" in cheat.post(f"tournaments/{events[0].id}/join/", {}, 403)["message"]
    )
    sockets = [online(cheat), online(other)]
    sockets[0].send(challenge(other, rated=True))
    assert invitation(sockets[1])["terms"].endswith("casual")
    for socket in sockets:
        socket.send(seek("30"))
    assert cheat.look(matched(sockets[0])["room"])["rated"] is False
    assert ratings_of(cheat, other) == [1050, 1000]

    decide(site, staff, "unmark", case)
    assert Match(site, [cheat, other], rated=True).state["rated"] is True


@pytest.mark.sqlite_only
def test_reading_a_case_is_not_enough_to_decide_it(site):
    suspect = site.member()
    case, reader = case_of(site, suspect), signed_in_moderator(site, "view_case").browser
    page = reader.get(f"/admin/fair_play/case/{case}/change/").text
    assert (suspect.name in page, "Mark as a cheat" in page, "Engine" in page) == (
        True,
        False,
        False,
    )
    admin_action(reader, "fair_play/case", "mark", case)
    assert suspect.look(suspect.create(rated=True))["rated"] is True
