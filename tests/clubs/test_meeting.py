"""Every way of meeting stays within the club, on a running site."""

import pytest

from tests.support.clients import RESIGN, SHORT_GAME, Match, Visitor, offer
from tests.support.clubs import Club
from tests.support.lobby import befriend, challenge, chatting, matched, online, say, seek, texts
from tests.support.playpalace import Palace
from tests.support.puzzles import pick
from tests.support.ratel import Ratel
from tests.support.tournaments import Event
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


def first_frame(person, topic, **about):
    socket = person.lobby()
    socket.send({"type": "subscribe", "topic": topic, **about})
    return socket.until(topic)


def room_ids(states):
    return {state["room"] for state in states}


def test_a_clubs_room_is_found_and_entered_by_members_alone(site):
    club, stranger = Club(site), site.member()
    member, room = club.admit(), club.leader.create(club=club.id)
    stranger.post("rooms/", {"game": "caro", "club": club.id}, 403)
    assert room_ids(member.get(f"rooms/?club={club.id}")["results"]) == {room}
    assert room_ids(first_frame(member, "rooms", id=club.id)["waiting"]) == {room}
    assert room not in room_ids(member.get("rooms/")["results"])
    stranger.get(f"rooms/?club={club.id}", 403)
    stranger.post(f"rooms/{room}/join/", status=403)
    assert stranger.browser.socket(f"/ws/rooms/{room}/").close_code() == 4403
    assert member.join(room)["status"] == "playing"


def test_a_pupils_room_is_the_clubs_whatever_they_ask_for(site):
    club, stranger = Club(site), site.guest()
    (lan,) = club.pupils(1)
    rooms = {lan.create(private=False), lan.browser.create(audience="public")}
    public = stranger.create()
    assert room_ids(lan.get("rooms/")["results"]) == rooms
    assert room_ids(first_frame(lan, "rooms")["waiting"]) == rooms
    lan.post(f"rooms/{public}/join/", status=403)
    for room in rooms:
        stranger.post(f"rooms/{room}/join/", status=403)


def test_a_finished_game_counts_in_the_table_and_shows_only_to_members(site):
    club, stranger = Club(site), site.member()
    (lan,) = club.pupils(1)
    match = Match(site, [lan, club.leader]).play(SHORT_GAME)["match"]
    table = club.leader.browser.get(club.url).text.partition('id="table"')[2]
    assert table.index(lan.name) < table.index(club.leader.name)
    assert f"/matches/{match}/" in club.leader.browser.get(f"/players/{lan.id}/").text
    assert lan.name in lan.browser.get(f"/players/{club.leader.id}/").text
    assert lan.name not in stranger.browser.get(f"/players/{club.leader.id}/").text
    stranger.get(f"matches/{match}/", 403)
    for file in ("preview.png", "game.png", "game.sgf"):
        assert "private" in lan.browser.get(f"/matches/{match}/{file}").headers["Cache-Control"]


def test_quick_match_pairs_a_pupil_only_within_the_club(site):
    club, other = Club(site), Club(site)
    (lan, minh), (far,), stranger = club.pupils(2), other.pupils(1), site.guest()
    sockets = {person: online(person) for person in (stranger, far, lan, minh)}
    try:
        for person in (stranger, far, lan):
            assert sockets[person].ask(seek("10+5")) is None
        watcher = minh.lobby()
        watcher.send({"type": "subscribe", "topic": "searches"})
        (search,) = watcher.until(lambda frame: frame.get("searches"))["searches"]
        assert search["user"] == lan.id
        assert sockets[stranger].ask({"type": "join_search", "id": search["id"]})
        outside = site.guest().lobby()
        outside.send({"type": "subscribe", "topic": "searches"})
        seen = outside.until(lambda f: stranger.id in {s["user"] for s in f.get("searches", ())})
        assert not {lan.id, far.id} & {each["user"] for each in seen["searches"]}
        sockets[minh].ask(seek("10+5"))
        room = matched(sockets[lan])["room"]
        assert {seat["user"] for seat in lan.look(room)["seats"]} == {lan.id, minh.id}
        stranger.get(f"rooms/{room}/", 403)
    finally:
        for socket in sockets.values():
            socket.ask(seek())


def test_the_clubs_chat_is_the_members_and_the_lobbys_is_not_the_pupils(site):
    club, stranger = Club(site), site.member()
    (lan,) = club.pupils(1)
    leader, pupil = chatting(club.leader, club.chat), chatting(lan, club.chat)
    assert pupil.ask(say("Em chào cô", club.chat)) is None
    leader.until(lambda frame: frame.get("text") == "Em chào cô")
    for socket, key in [(stranger.lobby(), club.chat), (lan.lobby(), None)]:
        for frame in (say("Hello", key), {"type": "subscribe", "topic": "chat", "room": key}):
            assert socket.ask(frame)["code"] in ("forbidden", "not_found")


def test_what_can_be_said_holds_in_the_clubs_chat_and_rooms(site):
    club = Club(site, speech="nothing")
    room = club.leader.create(club=club.id)
    for key in (club.chat, room):
        assert chatting(club.leader, key).ask(say("Hello", key))["code"] == "forbidden"


def test_a_removed_members_open_pages_end_and_their_game_is_lost(site):
    club = Club(site)
    member, (lan,) = club.admit(), club.pupils(1)
    befriend(member, lan)
    match = Match(site, [member, lan], club=club.id)
    match.play("h8 i9")
    chat, pupil = chatting(member, club.chat), chatting(lan, club.chat)
    club.do("remove", member)
    assert (chat.close_code(), match[0].close_code()) == (4503, 4503)
    assert match[1].finished()["result"]["winners"] == [1]
    assert member.browser.socket(f"/ws/rooms/{match.room}/").close_code() == 4403
    rematch = {"seq": match[1].state["seq"], "action": offer("rematch")}
    member.post(f"rooms/{match.room}/actions/", rematch, 403)
    for frame in (say("Psst", match.room), say("Psst", club.chat), challenge(lan)):
        assert member.lobby().ask(frame)
    assert texts(pupil) == []
    assert member.get(f"matches/{match[1].state['match']}/")["result"]


def test_a_rematch_that_was_offered_before_leaving_does_not_start(site):
    club = Club(site)
    member, (lan,) = club.admit(), club.pupils(1)
    room = member.create(club=club.id)
    lan.join(room)
    member.act(room, {"type": "abort"})
    (asked,) = member.act(room, offer("rematch"))["offers"]
    member.post(f"{club.path}leave/")
    lan.act(room, {"type": "accept_offer", "offer": asked["id"]}, 422)
    assert lan.look(room)["status"] == "finished"


def test_a_clubs_tournament_is_for_its_members(site):
    club, stranger = Club(site), site.member()
    member, (lan, minh) = club.admit(), club.pupils(2)
    terms = {"name": "Cup", "game": "caro", "club": club.id}
    for person in (stranger, member, lan):
        person.post("tournaments/", terms, 403)
    event = Event(site, [lan, member], club.leader, club=club.id, private=False, rounds=2)
    assert (event.state["club"], event.state["private"]) == (club.id, True)
    assert [each["id"] for each in minh.get("tournaments/")["results"]] == [event.id]
    assert first_frame(minh, "tournament", id=event.id)["id"] == event.id
    follow = {"type": "subscribe", "topic": "tournament", "id": event.id}
    assert stranger.lobby().ask(follow)["code"] == "forbidden"
    stranger.get(f"codes/{event.state['code']}/", 403)
    event.do("add_organiser", 404, user=stranger.id)
    event.do("players", 422, names=["Người Lạ"])
    club.leader.request("PATCH", event.path, 422, json={"club": None})
    assert site.server.http.get(f"{event.url}results.csv", headers=lan.headers).is_success

    event.do("start")
    (pairing,) = eventually(event.running)
    stranger.get(f"rooms/{pairing['room']}/", 403)
    assert minh.look(pairing["room"])["status"] == "playing"
    assert event.do("players", users=[minh.id])["entered"] == [minh.id]
    club.do("remove", member)
    event.until(lambda state: event.points()[lan.id] == 1)
    (row,) = (row for row in event.state["standings"] if row["user"] == member.id)
    assert row["status"] != "active"


def test_a_card_leads_to_the_clubs_tournament_until_that_is_over(site):
    club = Club(site)
    (card,), event = club.cards("Lan"), Event(site, 0, club.leader, club=club.id)
    event.do("players", users=[card["user"]])
    assert site.stranger().post("cards/sign_in/", {"code": card["code"]})["url"] == event.url
    event.do("finish")
    assert site.stranger().post("cards/sign_in/", {"code": card["code"]})["url"] == club.url


def test_a_guest_who_signs_in_keeps_their_place_in_the_clubs_tournament(site):
    club, account, browser = Club(site, entry="open"), site.member(), Visitor(site.server)
    event = Event(site, 0, club.leader, club=club.id)
    for path in (f"{club.url}join/", event.url):
        browser.submit(path)
    browser.sign_in(account.name)
    (row,) = account.get(event.path)["standings"]
    assert (row["user"], row["status"]) == (account.id, "active")


def test_a_pupil_is_in_no_tournament_outside_the_club(site):
    (lan,), event = Club(site).pupils(1), Event(site, 0, site.member(), private=False)
    lan.post(f"{event.path}join/", status=403)
    lan.post("tournaments/", {"name": "Cup", "game": "caro", "private": True}, 403)
    event.do("add_organiser", 404, user=lan.id)
    assert event.url not in lan.browser.get("/tournaments/").text + lan.browser.get("/").text


def test_a_study_that_is_shared_with_the_club_is_on_its_page(site):
    club = Club(site)
    (lan,), study = club.pupils(1), club.leader.post("studies/", {"tree": [[0]]}, 201)["study"]
    assert study not in lan.browser.get(club.url).text
    club.leader.browser.submit(f"/studies/{study}/share/", audience=club.id)
    assert study in lan.browser.get(club.url).text


def test_challenges_by_http_and_with_bots_stay_in_the_club(site):
    club, stranger, bot = Club(site), site.member(), site.member()
    member, (lan,) = club.admit(), club.pupils(1)
    bot.post("me/bot/")
    terms = {"game": "caro", "clock": "3d"}
    for one, other in [(lan, bot), (bot, lan), (lan, stranger), (stranger, lan)]:
        one.post("challenges/", terms | {"user": other.id}, 403)

    befriend(member, lan)
    first = member.post("challenges/", terms | {"user": lan.id}, 201)["id"]
    room = lan.post(f"challenges/{first}/answer/", {"accept": True})["room"]
    stranger.get(f"rooms/{room}/", 403)
    second = member.post("challenges/", terms | {"user": lan.id}, 201)["id"]
    club.do("remove", member)
    # It is forbidden at once, and gone when the background work has parted the two.
    accept = {"json": {"accept": True}, "headers": lan.headers}
    refusal = site.server.http.post(f"/api/v1/challenges/{second}/answer/", **accept)
    assert refusal.status_code in (403, 409)
    eventually(lambda: lan.look(room)["status"] == "finished")
    lan.post(f"challenges/{second}/answer/", {"accept": True}, 409)
    assert lan.get("challenges/") == []
    assert "challenge" not in {each["kind"] for each in lan.get("me/notifications/")}


def test_the_explorer_names_no_stranger_to_a_pupil(site):
    options = {"rule": "standard", "size": 19}
    (lan,), match = Club(site).pupils(1), Match(site, options=options, private=False)
    match.play("c2 r17 e5")
    match.act(1, RESIGN)
    stranger, path = match.people[0], "explorer/?rule=standard&size=19&moves=c2+r17"
    eventually(lambda: stranger.name in str(stranger.get(path)["examples"]))
    seen = lan.get(path)
    assert seen["moves"] and seen["examples"] == []
    for who in (f"player={stranger.id}", f"name={stranger.name}"):
        assert stranger.get(f"{path}&{who}")["moves"] and not lan.get(f"{path}&{who}")["moves"]


def test_a_dare_lists_only_solvers_whom_its_reader_may_meet(site):
    club, stranger, puzzle = Club(site), site.guest(), pick()
    (lan,) = club.pupils(1)
    dare = club.leader.post(f"puzzles/{puzzle.id}/dare/")["id"]
    for person in (lan, stranger):
        person.post(f"puzzles/{puzzle.id}/attempt/", {"moves": puzzle.solution, "dare": dare})
    for reader, names in [(lan, [lan]), (stranger, [stranger]), (club.leader, [lan, stranger])]:
        shown = str(reader.get(f"puzzles/dares/{dare}/"))
        assert [person for person in (lan, stranger) if person.name in shown] == names


def test_neither_gateway_shows_a_pupil_or_their_room_to_an_outsider(site):
    club, outsider = Club(site), site.member()
    (lan,) = club.pupils(1)
    online(lan)
    room = lan.create(options={"size": 15})
    assert lan.name not in str(Ratel(site.server).rooms())
    palace = Palace(site.server).sign_in(outsider.name)
    assert lan.name not in palace.tell("list_online").hear("Online")
    assert f"table_{room}" not in palace.pick("active_tables").items
    leader = Palace(site.server).sign_in(club.leader.name)
    assert lan.name in leader.tell("list_online").hear("Online")


def test_a_deleted_clubs_games_stay_closed(site):
    club, stranger = Club(site), site.member()
    member, (lan,) = club.admit(), club.pupils(1)
    event = Event(site, [lan], club.leader, club=club.id)
    match = Match(site, [member, lan], club=club.id)
    match.play("h8 i9")
    assert club.leader.browser.submit(f"{club.url}delete/", name="Another").status_code == 400
    assert club.leader.browser.submit(f"{club.url}delete/", name=club.name).url.path == "/clubs/"
    lan.get("me/", 401)
    club.leader.get(event.path, 404)
    assert member.get(f"matches/{match.state['match']}/")["result"]
    for person in (stranger, club.leader):
        person.get(f"matches/{match.state['match']}/", 403)
        person.get(f"rooms/{match.room}/", 403)
