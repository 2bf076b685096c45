"""An account can be deleted at the moment that one of its sockets is being recorded."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support.clients import PASSWORD
from tests.support.waiting import eventually

WAITING = (
    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


@pytest.mark.own_database("SQLite runs one write transaction at a time")
@pytest.mark.parametrize("table", ["lobby_online", "games_presence"])
def test_a_socket_that_opens_during_a_deletion_does_not_stop_it(make_site, postgres, redis, table):
    database = postgres.new_database()
    site = make_site(DATABASE_URL=database, REDIS_URL=redis.new_database()).start()
    leaver = site.member()
    room = leaver.create(bots=["easy"])
    recorded = f"SELECT 1 FROM {table} WHERE user_id = {leaver.id}"

    with site.checked(), ThreadPoolExecutor() as pool:
        with psycopg.connect(database) as gate:
            # This holds the deletion after the user's other rows have gone, and before their own.
            gate.execute("LOCK accounts_user IN SHARE MODE")
            deletion = pool.submit(leaver.browser.submit, "/me/delete/", proof=PASSWORD)
            eventually(lambda: site.sql(WAITING))
            path = "/ws/lobby/" if table == "lobby_online" else f"/ws/rooms/{room}/"
            socket = leaver.browser.socket(path)
            eventually(lambda: site.sql(recorded) or len(site.sql(WAITING)) > 1)
        assert "Your account is deleted." in deletion.result().text
        assert socket.close_code() == 4401
        assert not site.sql(recorded)
