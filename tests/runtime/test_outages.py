"""What a running site does for the players when it fails them."""

import pytest

from tests.support.clients import Match, place
from tests.support.servers.outages import full_postgres_disk, hung, leave_seconds, site_down
from tests.support.servers.services import Postgres
from tests.support.waiting import eventually

STOPPED_AT = "SELECT cannot_store_at FROM games_pulse"


def timed_match(site, seconds=60):
    match = Match(site, clock={"per_move": seconds})
    match.play("h8 i9")
    return match


def health(site):
    return site.server.http.get("/healthz").status_code


def next_pulse(site):
    before = site.sql("SELECT alive_at FROM games_pulse")
    eventually(lambda: site.sql("SELECT alive_at FROM games_pulse") != before)


def test_after_a_restart_a_clock_waits_for_its_player_for_ten_seconds(own_site):
    site = own_site
    returns, stays_away = timed_match(site), timed_match(site)
    with site_down(site):
        leave_seconds(site, returns.room, 1.5)
    site.advance(3)
    waiting = site.stranger().look(returns.room)["clocks"][0]
    assert waiting["left"] == pytest.approx(1.5, abs=0.01)
    assert 0 < waiting["starts_in"] <= 7

    socket = returns.people[0].connect(returns.room)
    assert socket.state["clocks"][0]["starts_in"] <= 1
    assert socket.act(place("j10"))["view"]["moves"] == ["h8", "i9", "j10"]

    assert site.stranger().look(stays_away.room)["result"] is None
    site.advance(15)
    result = eventually(lambda: site.stranger().look(stays_away.room)["result"])
    assert result == {"winners": [1], "reason": "timeout"}


def test_setting_the_system_clock_back_and_forth_costs_no_time(own_site):
    site = own_site
    match = timed_match(site, 300)
    site.advance(down=-600)
    match.play("j10")
    eventually(lambda: match[1].sync()["clocks"][1]["left"] < 299.9)
    site.advance(down=600)
    next_pulse(site)
    # A step forward looks like a sleep, so the time since the last pulse is given back.
    assert 280 < match[1].sync()["clocks"][1]["left"] <= 300
    assert match[1].act(place("a1"))["result"] is None


@pytest.mark.own_database("Only PostgreSQL can refuse moves and still take the pulse")
def test_time_stands_still_in_every_process_while_moves_cannot_be_stored(
    make_site, postgres, redis
):
    site = make_site(DATABASE_URL=postgres.new_database(), REDIS_URL=redis.new_database()).start()
    idle = site.stranger(site.add_server())
    match = timed_match(site)
    with full_postgres_disk(site):
        refusal = match[0].act(place("j10"))
        assert (refusal["code"], refusal.get("outage")) == ("unavailable", True)
        assert health(site) == 503
        eventually(lambda: idle.server.http.get("/healthz").status_code == 503)
        clocks, stopped_at = idle.look(match.room)["clocks"], site.sql(STOPPED_AT)
        # Nobody tries to move for longer than one failure is remembered.
        eventually(lambda: site.sql(STOPPED_AT)[0][0] > stopped_at[0][0] + 3000)
        assert (health(site), idle.look(match.room)["clocks"]) == (503, clocks)
    eventually(lambda: health(site) == 200)
    assert "outage" not in match[0].act(place("j10"))
    assert match[1].reach(match[0].state["seq"])["view"]["moves"] == ["h8", "i9", "j10"]
    assert "Traceback" not in site.log


@pytest.mark.own_database("SQLite has no server that could hang")
def test_the_health_check_answers_while_the_database_hangs(make_site):
    with Postgres() as postgres:
        site = make_site(DATABASE_URL=postgres.new_database()).start()
        # The database also stops for good before the site does.
        site.expected_errors = True
        with hung(postgres):
            eventually(lambda: health(site) == 503)
        eventually(lambda: health(site) == 200)


@pytest.mark.own_database("Only SQLite's one process rests")
def test_an_empty_site_writes_nothing_until_somebody_plays(make_site):
    site = make_site().start()

    def written():
        return site.sql("SELECT site_time, seen_at FROM games_pulse, games_process")

    def is_unchanged_by_a_round():
        before = written()
        for _ in range(2):
            site.await_rounds("keep_time", "report_alive", "sweep_deadlines", "sweep_absences")
        return before and written() == before

    eventually(is_unchanged_by_a_round, 30)
    ((rested_at, _),) = written()
    match = Match(site, clock={"per_move": 60})
    ((changed_at,),) = site.sql("SELECT changed_at FROM games_room")
    assert rested_at + 2000 < changed_at <= written()[0][0] + 2500
    match.play("h8")
    next_pulse(site)
