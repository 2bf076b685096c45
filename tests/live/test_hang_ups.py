"""A phone may lose its connection, or its user move on, while a request is being served."""

import asyncio

import httpx
import psycopg
import pytest

from caro_site.hang_ups import FinishAfterHangUp
from tests.support.waiting import eventually

HANG_UP = {"type": "http.disconnect"}


@pytest.mark.own_database("SQLite has no lock that holds a reader")
def test_a_change_is_carried_out_after_its_sender_hangs_up(make_site, postgres, redis):
    database = postgres.new_database()
    site = make_site(DATABASE_URL=database, REDIS_URL=redis.new_database()).start()
    host, guest = site.guest(), site.guest()
    room = host.create()

    with site.checked():
        with psycopg.connect(database) as gate:
            gate.execute("LOCK games_seat")
            with pytest.raises(httpx.ReadTimeout):
                guest.request("POST", f"rooms/{room}/join/", json={}, timeout=1)
            # By the time it answers this, the server has seen the hang-up.
            site.server.http.get("/healthz")
        eventually(lambda: host.look(room)["status"] == "playing")


@pytest.mark.parametrize(
    ("method", "more_body", "responds", "grace"),
    [
        pytest.param("GET", False, False, 3600, id="of-a-read"),
        pytest.param("POST", True, False, 3600, id="during-the-upload"),
        pytest.param("POST", False, True, 3600, id="during-the-download"),
        pytest.param("POST", False, False, 0, id="past-the-grace"),
    ],
)
def test_otherwise_the_application_hears_of_a_hang_up(method, more_body, responds, grace):
    messages, heard = [{"type": "http.request", "more_body": more_body}, HANG_UP], []

    async def receive():
        return messages.pop(0)

    async def send(message):
        pass

    async def application(scope, receive, send):
        await receive()
        if responds:
            await send({"type": "http.response.start"})
        heard.append(await asyncio.wait_for(receive(), 10))

    asyncio.run(FinishAfterHangUp(application, grace)({"method": method}, receive, send))
    assert heard == [HANG_UP]


@pytest.mark.parametrize(("error", "lines"), [(asyncio.CancelledError, 0), (ValueError, 1)])
def test_a_cancelled_view_is_not_logged_but_a_forgotten_error_is(caplog, error, lines):
    async def forget():
        asyncio.get_running_loop().create_future().set_exception(error())

    asyncio.run(forget())
    assert caplog.text.count("never retrieved") == lines
