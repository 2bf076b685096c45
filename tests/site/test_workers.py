"""`caro serve --workers`, and the metrics of one process and of several."""

import os
import signal

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.clients import SHORT_GAME, Match
from tests.support.servers.site import LAUNCHER
from tests.support.waiting import eventually, free_port, is_listening, living_processes

TOKEN = "for the scraper"
SERVE = ["serve", "--port={port}", "--workers=2"]
on_postgres = pytest.mark.own_database("Several processes need PostgreSQL.")


def workers_of(site):
    return {pid for pid, parent in living_processes().items() if parent == site.server.process.pid}


def metric(site, name, **labels):
    headers = {"Authorization": f"Bearer {TOKEN}", "Connection": "close"}
    text = site.server.http.get("/metrics", headers=headers).raise_for_status().text
    samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


@pytest.fixture
def big_site(make_site, postgres, redis):
    services = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.new_database()}
    return make_site(CARO_METRICS_TOKEN=TOKEN, **services)


@on_postgres
def test_workers_share_ports_and_metrics_are_replaced_and_end_with_a_killed_parent(big_site):
    second_port = free_port()
    site = big_site.start(*LAUNCHER, *SERVE, f"--port={second_port}")
    eventually(lambda: metric(site, "caro_processes") == 2, 60)
    first, second = workers_of(site)
    match = Match(site)

    # While one is paused, the other must take the connection.
    for seat, paused in enumerate((second, first)):
        match[seat].close()
        os.kill(paused, signal.SIGSTOP)
        try:
            match.sockets[seat] = match.people[seat].connect(match.room)
        finally:
            os.kill(paused, signal.SIGCONT)
    before = metric(site, "caro_moves_committed_total")
    assert match.play(SHORT_GAME)["status"] == "finished"
    assert metric(site, "caro_moves_committed_total") - before == len(SHORT_GAME.split())
    eventually(lambda: metric(site, "caro_sockets", kind="rooms") == 2)

    os.kill(first, signal.SIGKILL)
    eventually(lambda: len(workers_of(site) - {first}) == 2)
    assert match[1].sync()["status"] == "finished"
    eventually(lambda: metric(site, "caro_sockets", kind="rooms") == 1)
    eventually(lambda: site.sql("SELECT count(*) FROM games_process") != [(2,)], 60)
    assert site.log.count("Caro is at") == 1

    workers = workers_of(site)
    site.server.kill()
    eventually(lambda: not workers & living_processes().keys(), 60)
    assert not is_listening(site.server.port)
    assert not is_listening(second_port)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
@on_postgres
def test_a_signal_stops_every_worker(big_site, stop):
    site = big_site.start(*SERVE)
    eventually(lambda: metric(site, "caro_processes") == 2, 60)
    workers = workers_of(site)
    site.server.process.send_signal(stop)
    assert site.server.process.wait() == 0
    assert not workers & living_processes().keys()
    assert "Worker" not in site.log


@pytest.mark.own_database("Workers are refused before one is opened.")
def test_workers_are_refused_without_a_redis(make_site):
    site = make_site(DATABASE_URL=f"postgres://caro@127.0.0.1:{free_port()}/caro")
    for url, reason in (("", "needs"), (f"redis://127.0.0.1:{free_port()}", "Cannot reach")):
        refused = site.manage("serve", "--workers=2", "--port=0", REDIS_URL=url)
        assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
        assert f"{reason} REDIS_URL" in refused.stderr


def test_one_process_reports_its_metrics_only_for_the_token(make_site, backend):
    site = make_site(CARO_METRICS_TOKEN=TOKEN, **backend()).start()
    for headers in ({}, {"Authorization": "Bearer another"}, site.guest().headers):
        assert site.server.http.get("/metrics", headers=headers).status_code == 401
    match = Match(site)
    match.people[0].lobby()
    match.play("h8 a1")
    [(recorded,)] = site.sql("SELECT count(*) FROM games_move")
    assert metric(site, "caro_moves_committed_total", game="caro") == recorded
    assert [metric(site, "caro_sockets", kind=kind) for kind in ("rooms", "lobby")] == [2, 1]
    assert metric(site, "caro_rooms", status="playing") == metric(site, "caro_database_up") == 1
    assert metric(site, "caro_http_response_seconds_count", status="4xx") == 3
    eventually(lambda: metric(site, "caro_open_rooms") == 1)
    site.close_sockets()
    eventually(lambda: metric(site, "caro_open_rooms") == metric(site, "caro_sockets") == 0)
