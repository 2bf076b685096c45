import sys

import pytest

from benchmarks import faults
from tests.support.clients import SHORT_GAME, Match, Visitor, place
from tests.support.lobby import chatting, say
from tests.support.servers.services import Redis
from tests.support.stalling import is_dropped_when_stalled


@pytest.mark.parametrize("run", [faults.on_two_processes, faults.on_sqlite])
@pytest.mark.slow
def test_nothing_is_lost_while_parts_of_the_site_fail(run, tmp_path):
    counts = run(tmp_path, rounds=1, seed=1)
    assert {name for name, count in counts.items() if count} == {"moves", "matches"}, counts


@pytest.mark.sqlite_only
def test_under_daphne_a_stalled_reader_is_dropped(own_site):
    assert is_dropped_when_stalled(own_site.server, Match(own_site).room)


def test_under_uvicorn_a_game_is_played_and_a_stalled_reader_is_dropped(make_site, backend):
    uvicorn = ["-m", "uvicorn", "caro_site.asgi:application", "--port={port}"]
    site = make_site(**backend()).start(sys.executable, *uvicorn)
    match = Match(site)
    assert is_dropped_when_stalled(site.server, match.room)
    assert match.play(SHORT_GAME)["result"]["winners"] == [0]


def test_sigterm_finishes_commits_and_tells_clients_to_reconnect(own_site):
    matches = [Match(own_site) for _ in range(10)]
    for match in matches:
        match[0].send_act(place("h8"))
    matches[0][0].until("state")
    own_site.server.process.terminate()
    assert {socket.close_code() for match in matches for socket in match.sockets} == {4503}
    assert own_site.server.process.wait(15) == 0
    for match in matches:
        stored = own_site.sql(f"SELECT seq FROM games_room WHERE id = '{match.room}'")
        assert stored == [(match[0].state["seq"],)] == [(match[1].state["seq"],)]
    assert "Traceback" not in own_site.log


def test_people_sign_up_chat_and_play_while_redis_is_down(make_site, backend):
    with Redis() as redis:
        services = backend() | {"REDIS_URL": redis.new_database()}
        site = make_site(CARO_RATE_LIMITS="on", **services).start()
    people = [site.member(), site.member()]
    assert Visitor(site.server).sign_in(people[0].name).url.path == "/"
    assert chatting(people[0]).ask(say("still here")) is None
    assert Match(site, people).play(SHORT_GAME)["result"]["winners"] == [0]
