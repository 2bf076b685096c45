"""Correspondence games on a running site, and what their players are told."""

from datetime import timedelta

import pytest

from tests.support.clients import PASSWORD, RESIGN, SHORT_GAME, offer, place
from tests.support.games.fleets import ROWS, deploy
from tests.support.lobby import answer, befriend, challenge, invitation, matched, online, seek
from tests.support.notifications import DAY, awaited
from tests.support.servers.push import push_service
from tests.support.staff import admin_action, signed_in_staff
from tests.support.tournaments import Event
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow
THREE_DAYS = {"per_move": 3 * DAY}
DUE_NOW = "SELECT 1 FROM jobs_job WHERE key = '{}' AND (due_at = 0 OR claimed_by != '')"
GAME_KINDS = ["turn", "low_time", "game_over"]


def started(one, *others, clock=THREE_DAYS, **settings):
    room = one.create(clock=clock, private=True, **settings)
    for other in others:
        other.join(room)
    return room


def the_one(person, kind):
    (found,) = eventually(lambda: [n for n in person.get("me/notifications/") if n["kind"] == kind])
    return found


def friends_on(site):
    pair = site.member(), site.member()
    befriend(*pair)
    return pair


def bell_of(person):
    socket = person.lobby()
    socket.send({"type": "subscribe", "topic": "bell"})
    return socket


def test_two_who_are_never_online_together_play_for_two_weeks_and_two_restarts(
    make_site, backend, tmp_path
):
    with push_service(tmp_path) as service:
        site = make_site(**backend(), **service.settings).start()
        ann, bao = site.member("Ann"), site.member("Bao")
        befriend(ann, bao)
        sent = ann.post("challenges/", {"user": bao.id, "game": "caro", "clock": THREE_DAYS}, 201)
        site.advance(2 * DAY)
        assert awaited(bao, "challenge")[0]["text"] == "Ann challenges you to Caro."
        for person in (ann, bao):
            person.post("me/push/", service.subscribe(kinds=GAME_KINDS), 201)
        room = bao.post(f"challenges/{sent['id']}/answer/", {"accept": True})["room"]
        players = [ann, bao][:: 1 if ann.look(room)["you"] == 0 else -1]
        expected = []

        def told(person, kind, news):
            """It is their one new notification, and is pushed once."""
            other = ann if person is bao else bao
            expected.append(f"Caro with {other.name}: {news}")
            new = the_one(person, kind)
            assert (new["text"], new["seen"]) == (expected[-1], False)
            site.advance(5)
            eventually(lambda: len(service.messages) >= len(expected))
            person.post("me/notifications/seen/", {"up_to": new["id"]})

        for number, at in enumerate(SHORT_GAME.split()):
            mover = players[number % 2]
            told(mover, "turn", "it is your turn.")
            site.advance(1.5 * DAY)
            if number in (2, 5):
                eventually(lambda: not site.sql("SELECT 1 FROM jobs_job WHERE claimed_by != ''"))
                site.server.kill()
                site.advance(down=5 * DAY)
                site.server.start()
            socket = mover.connect(room)
            assert socket.act(place(at))["type"] == "state"
            socket.close()
        told(players[1], "game_over", "you lost.")
        assert ann.look(room)["result"] == {"winners": [0], "reason": "five"}

        players[1].act(room, offer("rematch"))
        site.advance(DAY)
        assert awaited(players[0], "challenge")[0]["text"].endswith("a rematch is offered.")
        players[0].act(room, offer("rematch"))
        for mover, at in zip(players[::-1], ("h8", "a1"), strict=True):
            told(mover, "turn", "it is your turn.")
            mover.act(room, place(at))
        keeps_on, stops = players
        told(stops, "turn", "it is your turn.")
        site.advance(2.25 * DAY)
        told(stops, "low_time", "your time is running out.")
        assert stops.look(room)["status"] == "playing"
        site.advance(0.75 * DAY)
        assert the_one(stops, "game_over")["text"].endswith("you lost on time.")
        assert the_one(keeps_on, "game_over")["text"].endswith("you won on time.")
        assert [message["body"] for message in service.messages[: len(expected)]] == expected


def test_no_move_waits_for_a_push_service_that_does_not_answer(make_site, backend, tmp_path):
    with push_service(tmp_path) as service:
        service.answer, site = None, make_site(**backend(), **service.settings).start()
        players = site.guest(), site.guest()
        players[0].post("me/push/", service.subscribe(kinds=GAME_KINDS), 201)
        room = started(*players)
        awaited(players[0], "turn")
        site.advance(5)
        eventually(lambda: service.paths)
        for number, at in enumerate(SHORT_GAME.split()):
            state = players[number % 2].act(room, place(at))
        assert state["status"] == "finished"
        assert site.sql("SELECT failures FROM jobs_job WHERE task = 'notifications.push'") == [(0,)]


def test_own_rooms_put_the_most_urgent_turn_first_and_the_bell_counts_them(site):
    me, other = site.guest(), site.guest()
    theirs, slow = started(other, me), started(me, other)
    quick, waiting = started(me, other, clock={"per_move": DAY}), started(me)
    assert [state["room"] for state in me.get("me/rooms/")][:2] == [quick, slow]
    assert {state["room"] for state in me.get("me/rooms/")} == {theirs, slow, quick, waiting}
    socket = bell_of(me)
    socket.until(lambda frame: frame.get("turns") == [quick, slow] and frame["unseen"] == 2)
    me.act(quick, place("h8"))
    socket.until(
        lambda frame: frame.get("turns") == [slow] and frame["urls"] == [f"/rooms/{slow}/"]
    )


def test_simultaneous_turns_and_turns_of_many_steps_are_told_once(site):
    players = site.guest(), site.guest()
    room = started(*players, game="battleship")
    _, (waiting,) = (awaited(person, "turn") for person in players)
    players[0].act(room, deploy(ROWS))
    awaited(players[0])
    assert awaited(players[1], "turn") == [waiting]

    players = site.guest(), site.guest()
    room = started(*players, options={"opening": "swap2"})
    turn = awaited(players[0], "turn")
    for at in ("h8", "i9"):
        players[0].act(room, place(at))
        eventually(lambda: not site.sql(DUE_NOW.format(room)))
        assert players[0].get("me/notifications/") == turn

    players = [site.guest() for _ in range(3)]
    room = started(*players, game="three-rings", seats=3)
    mover = players[players[0].look(room)["to_act"][0]]
    (turn,) = awaited(mover, "turn")
    assert turn["text"] == "Three Rings: it is your turn."
    assert [person.get("me/notifications/") for person in players if person is not mover] == [
        [],
        [],
    ]


def test_whoever_stops_at_a_larger_table_is_told_that_a_bot_has_their_seat(site):
    players = [site.guest() for _ in range(3)]
    room = started(*players, game="pig", seats=3, clock={"per_move": 3600})
    for seat, person in enumerate(players):
        while person.look(room)["to_act"] == [seat]:
            person.act(room, person.get(f"rooms/{room}/choices/")[-1]["action"])
    awaited(players[0], "turn")
    site.advance(3601)
    assert "a bot has your seat" in awaited(players[0], "game_over")[0]["text"]
    awaited(players[1], "turn")


def test_such_a_game_closes_the_engine_only_for_its_own_positions(site):
    players = [site.guest(), site.guest()]
    moves = ["c3", "m13", "c12", "m4", "h2", "b8", "n8", "g14"]
    room = started(*players)
    for number, at in enumerate(moves):
        players[number % 2].act(room, place(at))
    players[0].post("analysis/", {"moves": moves}, 403)
    players[0].post("analysis/", {"moves": ["h8", "i9"]}, 200)
    players[0].act(room, RESIGN)
    players[0].post("analysis/", {"moves": moves}, 200)


def test_whoever_outlasts_a_deleted_opponent_is_still_told(site):
    stays, goes = site.guest(), site.member()
    room = started(stays, goes)
    for person, at in ((stays, "h8"), (goes, "a1")):
        person.act(room, place(at))
    goes.act(room, RESIGN)
    assert awaited(stays, "game_over")[0]["text"] == f"Caro with {goes.name}: you won."
    goes.browser.submit("/me/delete/", proof=PASSWORD)
    assert [each["text"] for each in stays.get("me/notifications/")] == ["Caro: you won."]


def test_a_challenge_of_days_outlives_live_games_and_ends_no_search(own_site):
    site = own_site
    ann, bao = friends_on(site)
    terms = {"user": bao.id, "game": "caro", "options": {"size": 19}, "rated": True}
    assert ann.post("challenges/", terms | {"clock": "5+3"}, 409)["code"] == "not_playing"
    sent = ann.post("challenges/", terms | {"clock": "3d"}, 201)
    assert (sent["clock"], sent["until"] - sent["since"]) == (THREE_DAYS, 14_000 * DAY)
    sockets = online(ann), online(bao)
    assert sockets[0].ask(challenge(bao)) is None
    live = next(each for each in bao.get("challenges/") if not each["correspondence"])
    sockets[1].send(answer(live, True))
    ann.act(matched(sockets[1])["room"], RESIGN)

    assert sockets[0].ask(seek("30", game="battleship")) is None
    site.guest().post(f"challenges/{sent['id']}/answer/", {"accept": True}, 409)
    ann.post(f"challenges/{sent['id']}/answer/", {"accept": True}, 422)
    state = ann.look(bao.post(f"challenges/{sent['id']}/answer/", {"accept": True})["room"])
    assert (state["options"]["size"], state["rated"], state["clock"]) == (19, True, THREE_DAYS)
    bao.post(f"challenges/{sent['id']}/answer/", {"accept": True}, 409)
    awaited(ann, "turn" if state["you"] == 0 else "challenge")
    desk = ann.lobby().until("desk")
    assert (len(desk["searches"]), desk["matched"], desk["challenges"]) == (1, None, [])
    assert sockets[0].ask(seek()) is None


def test_a_challenge_is_declined_withdrawn_or_lapses_with_its_notification(own_site):
    ann, bao = friends_on(own_site)
    terms = {"user": bao.id, "game": "pig", "clock": "1d"}
    for bad in ({"clock": "9d"}, {"clock": {"per_move": 0}}, {"options": {"size": 3}}, {"x": 1}):
        ann.post("challenges/", terms | bad, 400)
    ann.post("challenges/", terms | {"user": own_site.guest().id}, 403)
    ann.post(f"challenges/{10**30}/answer/", {"accept": True}, 409)
    for answerer in (ann, bao):
        sent = ann.post("challenges/", terms)
        awaited(bao, "challenge")
        assert answerer.post(f"challenges/{sent['id']}/answer/", {"accept": False}) == {
            "room": None
        }
        assert awaited(bao) == bao.get("challenges/") == []
    assert "declined" in awaited(ann, "challenge")[0]["text"]
    ann.post("challenges/", terms)
    own_site.advance(14 * DAY - 600)
    assert len(bao.get("challenges/")) == 1
    own_site.advance(600)
    assert awaited(bao) == bao.get("challenges/") == []


def test_a_program_with_no_socket_can_challenge_to_a_live_game(site):
    ann, bao = friends_on(site)
    socket = online(bao)
    ann.post("challenges/", {"user": bao.id, "game": "caro", "clock": None}, 201)
    socket.send(answer(invitation(socket), True))
    assert [matched(socket)["room"]] == [state["room"] for state in ann.get("me/rooms/")]


def test_a_tournament_of_days_calls_nobody_and_waits_for_the_clock(own_site):
    starts_at = (own_site.now() + timedelta(hours=1)).isoformat()
    event = Event(own_site, 2, clock=THREE_DAYS, system="round_robin", starts_at=starts_at)
    own_site.move_calendar(minutes=50)
    for person in event.people.values():
        assert awaited(person, "tournament")[0]["text"] == "The tournament Cup is about to start."
    own_site.move_calendar(minutes=10)
    (pairing,) = eventually(event.running)
    first, second = (event.people[user] for user in pairing["users"])
    awaited(first, "turn", "tournament")
    own_site.advance(2 * DAY)
    own_site.sweep()
    first.act(pairing["room"], place("h8"))
    assert own_site.sql("SELECT id FROM lobby_roomcall") == []
    own_site.advance(3 * DAY + 1)
    event.until(lambda state: state["status"] == "finished")
    assert event.points() == {first.id: 1, second.id: 0}
    arena = {"name": "Cup", "game": "caro", "clock": THREE_DAYS, "system": "arena", "private": True}
    assert "arena" in first.post("tournaments/", arena, 400)["message"]


def test_players_are_told_of_a_corrected_or_voided_result(site):
    event = Event(site, 2, system="round_robin")
    for person in event.people.values():
        online(person)
    event.do("start")
    (pairing,) = eventually(event.running)
    event.win(pairing)
    event.until(lambda state: state["status"] == "finished")
    event.do("results", pairing=pairing["id"], points=[0, 1])
    for person in event.people.values():
        assert "corrected" in awaited(person, "result")[0]["text"]
    match_id = person.look(pairing["room"])["match"]
    admin_action(signed_in_staff(site), "games/match", "void", match_id)
    eventually(lambda: "voided" in awaited(person, "result")[0]["text"])
