"""The modes of a chat, set phrases, emotes and the filter, on a running site."""

import pytest

from tests.support.clients import PASSWORD, Match, Visitor
from tests.support.lobby import chatting, emote, phrase, say, texts
from tests.support.owner import configure
from tests.support.playpalace import Palace, new_player
from tests.support.ratel import Ratel
from tests.support.staff import admin_action, signed_in_staff
from tests.support.tournaments import Event


def rules(socket):
    return next(frame for frame in reversed(socket.heard) if frame["type"] == "chat_rules")


def emotes_heard(socket):
    socket.ask({"type": "ping"})
    socket.until("pong")
    return [(frame["seat"], frame["text"]) for frame in socket.heard if frame["type"] == "emote"]


def test_an_emote_and_a_phrase_reach_each_reader_in_their_language(site):
    match = Match(site)
    ann, fan = chatting(match.people[0], match.room), chatting(site.guest(), match.room)
    bao = chatting(match.people[1], match.room, "?lang=vi")
    assert len(rules(ann)["emotes"]) == 6
    assert ann.ask(emote("thanks", match.room)) is None
    assert ann.ask(phrase("thank_you", match.room)) is None
    assert (emotes_heard(fan), emotes_heard(bao)) == ([(0, "Thanks")], [(0, "Cảm ơn")])
    assert (texts(fan), texts(bao)) == (["Thank you!"], ["Cảm ơn bạn!"])
    assert chatting(site.stranger(), match.room, "?lang=vi").history == ["Cảm ơn bạn!"]
    assert fan.ask(emote("wow", match.room))["code"] == "not_seated"
    for unknown in (emote("rude", match.room), phrase("rude", match.room)):
        assert "is one of hello" in ann.ask(unknown)["message"]


@pytest.mark.slow
def test_blocks_mutes_and_a_rate_hold_for_emotes(make_site, backend):
    site = make_site(CARO_RATE_LIMITS="on", **backend()).start()
    one, other, fan = site.member(), site.member(), site.member()
    room = Match(site, [one, other]).room
    fan.browser.relate(one, "block")
    mine, theirs, blocker = (chatting(person, room) for person in (one, other, fan))
    errors = [mine.ask(emote("hmm", room)) for _ in range(8)]
    assert errors[:3] == [None] * 3
    assert "rate_limited" in {error["code"] for error in errors if error}
    assert (len(emotes_heard(theirs)), emotes_heard(blocker)) == (errors.count(None), [])
    admin_action(signed_in_staff(site), "accounts/user", "mute_for_a_day", other.id)
    assert "muted you" in theirs.ask(emote("hmm", room))["message"]


def test_the_filter_and_the_rule_on_links_hold_in_chat(site):
    guest, member = site.guest(), site.member()
    room = guest.create()
    socket = chatting(guest, room)
    assert socket.ask(say("you sh1t", room))["message"] == "“sh1t” is not allowed on this site."
    assert "links" in socket.ask(say("see example.com", room))["message"]
    assert member.lobby().ask(say("see example.org", room)) is None
    site.sql(f"UPDATE accounts_user SET date_joined = '2020-01-01 00:00:00' WHERE id = {guest.id}")
    assert socket.ask(say("see example.net", room)) is None
    assert texts(socket) == ["see example.org", "see example.net"]


def test_the_filter_holds_for_every_kind_of_name(site):
    rude, event = "Địt Mẹ", Event(site, 1)
    (entered,) = event.state["standings"]
    refusals = [
        site.stranger().post("guests/", {"name": rude}, 409),
        event.organiser.post("tournaments/", {"name": rude, "game": "caro", "private": True}, 403),
        event.do("rename", 400, entry=entered["entry"], name=rude),
    ]
    assert {refusal["message"] for refusal in refusals} == {"“Địt” is not allowed on this site."}
    assert "is not allowed" in Visitor(site.server).submit("/accounts/signup/", username=rude).text
    Ratel(site.server, None).request("set_nickname", nickname=rude).expect("nickname_set")
    Palace(site.server).tell("register", username=rude, password=PASSWORD).hear("is not allowed")


@pytest.mark.slow
def test_the_strictest_of_site_and_tournament_wins_and_open_chats_follow(own_site):
    event = Event(own_site, 2, speech="phrases")
    room = event.do("start")["pairings"][0]["room"]
    player = next(iter(event.people.values()))
    socket, lobby = chatting(player, room), chatting(player)
    assert (rules(socket)["speech"], rules(lobby)["speech"]) == ("phrases", "free")
    assert socket.ask(say("play h8", room))["message"] == "Only set phrases can be said here."
    assert socket.ask(say("chuc may man", room)) is None
    assert socket.ask(emote("hello", room)) is None
    assert lobby.ask(say("anything")) is None
    assert texts(socket) == ["Good luck!"]

    configure(own_site, speech="phrases")
    assert len(lobby.until("chat_changed")["removed"]) == 1
    assert len(rules(lobby)["phrases"]) > 6
    event.organiser.request("PATCH", event.path, json={"speech": "nothing"})
    assert socket.until("chat_rules")["emotes"] == []
    for frame in (say("Good luck!", room), phrase("hello", room), emote("hello", room)):
        assert socket.ask(frame)["message"] == "Chat is turned off here."

    configure(own_site, speech="free")
    assert lobby.until("chat_changed")["revealed"][0]["text"] == "anything"
    assert socket.ask(say("hello", room))["code"] == "forbidden"


@pytest.mark.slow
def test_playpalace_keeps_to_the_mode_and_has_menus_for_it(own_site):
    configure(own_site, speech="phrases")
    palace, rival = new_player(own_site.server), own_site.guest()
    palace.tell("chat", convo="global", message="anything").hear("Only set phrases")
    palace.pick("say_phrase", "anyone")
    assert chatting(rival, None, "?lang=vi").history == ["Ai muốn chơi không?"]
    room = rival.create()
    socket = chatting(rival, room)
    palace.join(room).press("escape").pick("send_emote", "wow")
    assert socket.until("emote")["name"] == palace.name
    socket.ask(emote("oops", room))
    palace.hear(f"{rival.name}: Oops")


@pytest.mark.slow
def test_staff_edit_the_list_and_try_a_text(own_site):
    staff, socket = signed_in_staff(own_site), own_site.guest().lobby()
    assert socket.ask(say("gà quá")) is None
    staff.submit("/admin/speech/word/add/", text="Gà Quá", verdict="block")
    assert socket.ask(say("GÀ   QUÁ"))["code"] == "forbidden"
    assert socket.ask(say("ga qua")) is None
    assert "Blocked, for “gà quá”" in staff.get("/admin/speech/word/?q=ôi gà quá").text
