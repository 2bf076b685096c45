"""No crash stalls a tournament, and no crash or second process opens a pairing twice."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import httpx
import pytest

from jobs.claims import CLAIM_MS
from tests.support.clients import RESIGN
from tests.support.tournaments import Event
from tests.support.waiting import eventually


def rooms_of(site):
    return site.sql("SELECT count(*) FROM games_room")[0][0]


def play_on(event):
    """Whether it has finished. Nothing here asks for a round, or writes to the tournament."""
    with suppress(httpx.TransportError):
        state = event.state
        if state["status"] == "waiting":
            event.do("start")
        for pairing in event.running():
            loser = event.people[pairing["users"][1]]
            if loser.look(pairing["room"])["status"] == "playing":
                loser.act(pairing["room"], RESIGN)
        return state["status"] == "finished"
    return False


@pytest.mark.slow
def test_a_kill_before_and_after_every_commit_only_delays_the_event(make_site, backend):
    site = make_site(**backend(), PYTHONPATH=str(Path(__file__).with_name("plug_in"))).start()
    event, server = Event(site, 3, system="swiss", rounds=2, pause=0), site.server
    server.kill()
    deaths = 0
    for moment in cycle(("before", "after")):
        site.environment["DIE"] = moment
        site.advance(CLAIM_MS / 1000)
        server.launch()
        eventually(lambda: server.process.poll() is not None or play_on(event), 60)
        if server.process.poll() is None:
            break
        deaths += 1
        assert deaths < 40
    # The start, and in each round the pairing, the room, the result and the round's end.
    assert deaths >= 2 * (1 + 2 * 3)
    state = event.state
    assert [(p["round"], p["points"]) for p in state["pairings"]] == [
        (1, [1, 0]),
        (1, [1]),
        (2, [1, 0]),
        (2, [1]),
    ]
    assert rooms_of(site) == 2


@pytest.mark.own_database("SQLite serves one process")
def test_two_processes_run_one_event(make_site, postgres, redis):
    site = make_site(DATABASE_URL=postgres.new_database(), REDIS_URL=redis.new_database()).start()
    other = site.add_server()
    people = [site.guest(server=server) for server in site.servers * 4]
    event = Event(site, people, system="round_robin", games=2)
    socket = site.stranger(other).lobby()
    socket.send({"type": "subscribe", "topic": "tournament", "id": event.id})
    organisers = [event.organiser.through(server) for server in site.servers * 2]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda each: each.post(f"{event.path}start/"), organisers))
        event.play_round()
        list(threads.map(lambda each: each.post(f"{event.path}next/", {"round": 2}), organisers))
    socket.until(
        lambda frame: frame.get("round") == 2 and all(p["room"] for p in frame["pairings"])
    )
    assert (len(event.state["pairings"]), rooms_of(site)) == (8, 4 * 2 + 4)
