import pytest

from tests.support.clients import Match
from tests.support.lobby import answer, befriend, challenge, invitation, matched, online
from tests.support.names import random_tag


def test_search_ignores_accents_and_case(site):
    tag, member = random_tag(6), site.member()
    wanted = site.member(f"Đặng Thuỳ {tag}")
    for query, found in [(f"dang THUY {tag}", True), (f"ỲY {tag}"[1:], True), (f"%{tag}", False)]:
        page = member.browser.get("/friends/", params={"q": query}).text
        assert (f"/players/{wanted.id}/" in page) == found


def test_request_decline_accept_and_remove(site):
    one, other = site.member(), site.member()
    socket = online(other)
    socket.send({"type": "subscribe", "topic": "friends"})
    for deed, friends in (("part", []), ("befriend", [one.name])):
        one.browser.relate(other, "befriend")
        socket.until(lambda frame: frame.get("friend_requests") == 1)
        other.browser.relate(one, deed)
        socket.until(lambda frame: frame.get("friend_requests") == 0)
        assert ("Remove friend" in one.browser.get(f"/players/{other.id}/").text) == bool(friends)
    one.browser.relate(other, "part")
    socket.until(lambda frame: frame.get("friends") == [] and len(socket.heard) > 5)
    assert one.browser.relate(one, "befriend").status_code == 422


@pytest.mark.slow
def test_the_panel_follows_a_friends_status(site):
    one, friend = site.member(), site.member()
    befriend(one, friend)
    socket = one.lobby()
    socket.send({"type": "subscribe", "topic": "friends"})

    def becomes(status, room=None):
        def holds(frame):
            shown = frame.get("friends", [{}])[0]
            return (shown.get("status"), shown.get("room")) == (status, room)

        return socket.until(holds)["friends"][0]

    assert becomes("offline")["ratings"]["caro"] == 1000
    friend.lobby()
    becomes("online")
    Match(site, [friend, site.guest()], private=True)
    becomes("playing")
    becomes("playing", Match(site, [friend, site.guest()]).room)


def test_a_challenge_names_its_unusual_options(site):
    one, friend = site.member(), site.member()
    befriend(one, friend)
    theirs = online(friend)
    online(one).ask(challenge(friend, options={"size": 20, "opening": "swap2"}))
    assert invitation(theirs)["terms"] == "Caro · freestyle · 20×20 · Swap2 · 5 min + 3 s · casual"


def test_a_challenge_is_declined_and_another_accepted_once(site):
    one, friend = site.member(), site.member()
    mine = online(one)
    assert mine.ask(challenge(friend))["code"] == "forbidden"
    befriend(one, friend)
    assert "offline" in mine.ask(challenge(friend))["message"]
    theirs = online(friend)

    mine.ask(challenge(friend))
    theirs.ask(answer(invitation(theirs), accept=False))
    mine.until(lambda frame: any(c["declined"] for c in frame.get("challenges", ())))
    mine.ask(challenge(friend, rated=True))
    invited = invitation(theirs)
    assert invited["terms"] == "Caro · freestyle · 5 min + 3 s · rated"
    assert mine.ask(answer(invited, accept=True))["code"] == "illegal"
    assert online(site.guest()).ask(answer(invited, accept=True))["code"] == "stale"
    theirs.send(answer(invited, accept=True))
    assert theirs.ask(answer(invited, accept=True))["code"] == "stale"
    assert one.look(matched(mine)["room"])["rated"] is True


def test_a_block_ends_the_friendship_and_its_challenges(site):
    one, other = site.member(), site.member()
    befriend(one, other)
    mine, theirs = online(one), online(other)
    mine.ask(challenge(other))
    invited = invitation(theirs)
    other.browser.relate(one, "block")
    assert theirs.ask(answer(invited, accept=True))["code"] == "stale"
    assert mine.ask(challenge(other))["code"] == "forbidden"
    assert one.browser.relate(other, "befriend").status_code == 403
    other.browser.relate(one, "unblock")
    assert one.browser.relate(other, "befriend").status_code == 200


def test_a_button_from_an_earlier_state_of_the_relation_changes_nothing(site):
    one, other = site.member(), site.member()

    def press(deed, shown):
        page = one.browser.submit(f"/players/{other.id}/relation/", do=deed, shown=shown).text
        return "nothing was changed" not in page

    def ties():
        mine = f"{one.id} IN (asker_id, asked_id)"
        return site.sql(f"SELECT accepted FROM accounts_friendship WHERE {mine}")

    assert (press("befriend", "asking"), ties()) == (False, [])
    other.browser.relate(one, "befriend")
    assert (press("befriend", ""), ties()) == (True, [(True,)])
    for shown in ("asked", "asking"):
        assert (press("part", shown), ties()) == (False, [(True,)])
    assert (press("part", "friend"), ties()) == (True, [])
