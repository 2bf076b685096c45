import itertools
import threading

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import SHORT_GAME, Match, place
from tests.support.waiting import eventually, free_port

#: Two colours laid in this order never make five.
LONG_GAME = [
    at
    for pair in zip(
        *(
            [f"{chr(97 + x)}{y + 1}" for y in range(20) for x in range(20) if (x // 2 + y) % 2 == s]
            for s in (0, 1)
        ),
        strict=True,
    )
    for at in pair
]


def restart(site, down=0):
    site.server.kill()
    site.advance(down=down)
    site.server.start()


def test_kill_9_under_load_loses_no_acknowledged_move(own_site):
    matches = [Match(own_site, options={"size": 20}) for _ in range(16)]
    acknowledged, total = dict.fromkeys(matches, 0), itertools.count(1)
    enough = threading.Event()

    def play(match):
        try:
            for index, at in enumerate(LONG_GAME):
                match[index % 2].reach(2 + index)
                acknowledged[match] = len(match[index % 2].act(place(at))["view"]["moves"])
                if next(total) == 1000:
                    enough.set()
        except ConnectionClosed:
            return

    players = [threading.Thread(target=play, args=[match]) for match in matches]
    for player in players:
        player.start()
    assert enough.wait(60)
    restart(own_site)
    for player, match in zip(players, matches, strict=True):
        player.join()
        state = own_site.stranger().look(match.room)
        moves = state["view"]["moves"]
        assert moves == LONG_GAME[: len(moves)]
        assert len(moves) - acknowledged[match] in (0, 1)
        record = own_site.stranger().get(f"matches/{state['match']}/")
        assert [move["action"]["at"] for move in record["moves"]] == moves
        match.people[state["to_act"][0]].act(match.room, place(LONG_GAME[len(moves)]))


def test_an_outage_is_credited_and_everything_resumes(own_site):
    site, person = own_site, own_site.guest()
    match = Match(site, clock={"initial": 80, "increment": 0}, rated=True)
    seen = match.state["seq"]
    match.act(0, place("h8"), id="once")
    match.play("i9")
    site.advance(60)
    against_bot = person.create(bots=["hard"], first=1)
    restart(site, down=60)

    site.sweep()
    socket = match.people[0].connect(match.room)
    assert socket.state["status"] == "playing"
    assert 12 < socket.state["clocks"][0]["left"] < 22
    assert socket.act(place("h8"), seq=seen, id="once")["view"]["moves"] == ["h8", "i9"]
    assert eventually(lambda: person.look(against_bot)["view"]["moves"])
    assert socket.act(place("j10"))["to_act"] == [1]


def test_a_killed_servers_room_leaves_the_list(own_site):
    site, host = own_site, own_site.guest()
    room = host.create()
    host.connect(room)
    eventually(lambda: site.sql("SELECT 1 FROM games_presence"))
    restart(site)
    site.advance(16)
    eventually(lambda: site.stranger().look(room)["seats"][0]["away"])
    site.advance(11)
    assert site.stranger().get("rooms/")["results"] == []
    assert site.guest().post(f"rooms/{room}/join/", status=409)["code"] == "not_playing"


def test_players_who_both_vanish_in_a_crash_abandon_the_game(own_site):
    site = own_site
    match = Match(site, clock={"per_move": 600})
    eventually(lambda: len(site.sql("SELECT 1 FROM games_presence")) == 2)
    restart(site)
    site.advance(16)
    eventually(lambda: site.stranger().look(match.room)["seats"][0]["away"])
    site.advance(31)
    result = eventually(lambda: site.stranger().look(match.room)["result"])
    assert result == {"winners": [], "reason": "abandoned"}


def across_two_processes(site):
    other = site.add_server()
    match = Match(site, [site.guest(), site.guest(server=other)], clock={"per_move": 600})
    return match, site.stranger(other).connect(match.room)


@pytest.mark.own_database("Several processes need PostgreSQL.")
def test_players_on_different_processes_finish_a_game_before_a_spectator(
    make_site, postgres, redis
):
    site = make_site(DATABASE_URL=postgres.new_database(), REDIS_URL=redis.new_database()).start()
    match, watcher = across_two_processes(site)
    match.play(SHORT_GAME)
    assert watcher.finished()["result"]["winners"] == [0]
    # Healing from the database carries no events, so these came over Redis, once each.
    for socket in (watcher, *match.sockets):
        events = [event for frame in socket.heard for event in frame.get("events", ())]
        assert [event["at"] for event in events if "at" in event] == SHORT_GAME.split()
    match.agree(1, "rematch")
    match.play("h8 i9")
    match.leave(1)
    site.advance(31)
    assert match[0].finished()["result"] == {"winners": [0], "reason": "away"}
    assert "Traceback" not in site.log


@pytest.mark.own_database("Several processes need PostgreSQL.")
def test_news_that_is_lost_is_healed_from_the_database(make_site, postgres):
    no_redis = f"redis://127.0.0.1:{free_port()}"
    site = make_site(DATABASE_URL=postgres.new_database(), REDIS_URL=no_redis).start()
    match, watcher = across_two_processes(site)
    moved = match[0].act(place("h8"))
    # The other process has heard nothing, yet must not refuse from its stale copy.
    assert match[1].act(place("i9"), seq=moved["seq"])["type"] == "state"
    assert match[0].until("state", seconds=5)["view"]["moves"] == ["h8", "i9"]
    assert watcher.reach(moved["seq"] + 1)["view"]["moves"] == ["h8", "i9"]
