from html import escape

import pytest

from tests.support.clients import RESIGN, Match, Visitor
from tests.support.lobby import befriend, challenge, chatting, online, say, texts
from tests.support.staff import admin_action, signed_in_staff

MARKUP = "<img src=x onerror=alert(1)>"


def test_players_do_not_see_spectators_until_the_match_ends(site):
    match, fan = Match(site), site.guest()
    player, spectator = chatting(match.people[0], match.room), chatting(fan, match.room)
    assert player.until("chat") | {"at": 0} == {
        **{"type": "chat", "room": match.room, "id": None, "text": None, "at": 0, "phrase": None},
        **{"user": fan.id, "name": fan.name, "spectator": True},
    }
    spectator.ask(say("play h8!", match.room))
    player.ask(say("good luck", match.room))
    assert (texts(player), texts(spectator)) == (["good luck"], ["play h8!", "good luck"])
    assert chatting(match.people[1], match.room).history == ["good luck"]
    assert "play h8!" not in chatting(site.stranger()).history
    match.act(0, RESIGN)
    assert chatting(match.people[1], match.room).history == ["play h8!", "good luck"]


def test_history_is_recent(site):
    room = Match(site).room
    socket = site.guest().lobby()
    for number in range(55):
        socket.ask(say(str(number), room))
    assert chatting(site.stranger(), room).history == [str(number) for number in range(5, 55)]
    site.sql(f"UPDATE lobby_chatmessage SET at = '2020-01-01 00:00:00' WHERE room_id = '{room}'")
    assert chatting(site.stranger(), room).history == []


def test_a_block_hides_chat_both_ways(site):
    one, other, room = site.member(), site.member(), site.guest().create()
    one.browser.relate(other, "block")
    sockets = [chatting(person, room) for person in (one, other, site.stranger())]
    sockets[0].ask(say("one", room))
    sockets[1].ask(say("other", room))
    assert [texts(socket) for socket in sockets] == [["one"], ["other"], ["one", "other"]]
    assert chatting(one, room).history == ["one"]


def test_bad_messages_are_refused_with_the_reason(site):
    socket = chatting(site.guest())
    assert site.stranger().lobby().ask(say("hello"))["code"] == "unauthenticated"
    assert socket.ask(say("hello", "nowhere"))["code"] == "not_found"
    for text in ("", " \n ", "x" * 301):
        assert "1 to 300 characters" in socket.ask(say(text))["message"]
    socket.ask(say("a\0b\u202e\nc"))
    assert texts(socket) == ["a b c"]


def test_ten_messages_in_ten_seconds_hold_across_tabs(make_site, backend):
    person = make_site(CARO_RATE_LIMITS="on", **backend()).start().guest()
    tabs = [person.lobby(), person.lobby()]
    errors = [tabs[number % 2].ask(say("hi")) for number in range(11)]
    assert [error and error["code"] for error in errors] == [None] * 10 + ["rate_limited"]


@pytest.mark.own_database("Several processes need PostgreSQL.")
def test_chat_challenges_and_bans_cross_processes(make_site, postgres, redis):
    site = make_site(DATABASE_URL=postgres.new_database(), REDIS_URL=redis.new_database()).start()
    near, far = site.member(), site.member(server=site.add_server())
    befriend(near, far)
    here, there = chatting(near), chatting(far)
    online(far)
    here.ask(say("chào"))
    assert there.until(lambda frame: frame.get("text"))["name"] == near.name
    here.ask(challenge(far))
    there.until(lambda frame: frame.get("challenges"))
    admin_action(signed_in_staff(site), "accounts/user", "ban", far.id)
    assert there.until("error", seconds=5)["code"] == "forbidden"


def test_a_report_reaches_staff_with_its_chat_and_they_mute_rename_and_ban(site):
    rude, victim, staff = site.member(), site.member(), signed_in_staff(site)
    match = Match(site, [rude, victim])
    match.play("h8 a1")
    chatting(victim).ask(say("hello there", match.room))
    socket = chatting(rude)
    socket.ask(say(MARKUP, match.room))
    victim.browser.submit(f"/players/{rude.id}/report/", reason=MARKUP)
    ((report,),) = site.sql(f"SELECT id FROM lobby_report WHERE accused_id = {rude.id}")
    for path in (f"report/{report}/change/", "report/", "chatmessage/"):
        page = staff.get(f"/admin/lobby/{path}").text
        assert (escape(MARKUP) in page, MARKUP in page) == (True, False)
    assert "hello there" in staff.get(f"/admin/lobby/report/{report}/change/").text

    admin_action(staff, "lobby/report", "mute_for_a_day", report)
    assert "muted you until" in socket.ask(say("again"))["message"]
    admin_action(staff, "accounts/user", "give_new_name", rude.id)
    match[1].until(lambda frame: frame["seats"][0]["name"] != rude.name)
    admin_action(staff, "accounts/user", "ban", rude.id, reason="Insults")
    assert (socket.close_code(), match[0].close_code()) == (4403, 4403)
    assert socket.heard[-1]["message"] == "Staff have banned you: Insults"
    assert match[1].finished()["result"]["winners"] == [1]
    assert rude.get("me/", 403)["code"] == "forbidden"
    assert rude.browser.submit("/new/caro/").status_code == 403
    name = victim.look(match.room)["seats"][0]["name"]
    assert "Insults" in Visitor(site.server).sign_in(name).text

    admin_action(staff, "accounts/user", "pardon", rude.id)
    assert rude.lobby().ask(say("sorry")) is None


def test_the_dashboard_counts_and_an_announcement_reaches_open_pages(own_site):
    site, staff = own_site, signed_in_staff(own_site)
    socket = online(Match(site).people[0])
    page = staff.get("/admin/").text
    assert ('id="online-now">1<' in page, 'id="live-now">1<' in page) == (True, True)
    assert 'max="1" value="1"' in page
    socket.send({"type": "subscribe", "topic": "site"})
    staff.submit("/admin/lobby/announcement/add/", text=MARKUP, shown="on")
    socket.until(lambda frame: frame.get("announcement") == MARKUP)
    assert escape(MARKUP) in Visitor(site.server).get("/rules/").text
