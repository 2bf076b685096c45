"""A phone may lose its connection, or its user move on, while a request is being served."""

import asyncio
import threading

import httpx
import psycopg
import pytest
from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_finished
from django.http import HttpResponse

from caro_site.web.hang_ups import FinishAfterHangUp
from tests.support.waiting import PATIENCE, eventually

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


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_view_that_outlasts_the_servers_patience_still_returns_its_connection(method):
    """Such as a sign-up that waits for its hash. Django returns it on `request_finished`."""
    began, go_on, finished = threading.Event(), threading.Event(), threading.Event()
    messages = [{"type": "http.request"}, HANG_UP]

    def view():
        began.set()
        go_on.wait(PATIENCE)
        return HttpResponse()

    class Handler(ASGIHandler):
        async def get_response_async(self, request):
            return await sync_to_async(view)()

    async def receive():
        if messages[0] is HANG_UP:
            await asyncio.to_thread(began.wait, PATIENCE)
        return messages.pop(0)

    def note(**signal):
        finished.set()

    async def serve_as_daphne_does():
        scope = {"type": "http", "method": method, "path": "/", "headers": []}
        site = FinishAfterHangUp(Handler(), grace=0)
        request = asyncio.create_task(site(scope, receive, asyncio.Queue().put))
        await asyncio.to_thread(began.wait, PATIENCE)
        while not request.done():
            request.cancel()
            await asyncio.sleep(0.01)
        go_on.set()
        return await asyncio.to_thread(finished.wait, PATIENCE)

    request_finished.connect(note)
    assert asyncio.run(serve_as_daphne_does())


def test_a_server_that_is_stopping_waits_for_its_requests():
    done = []

    async def application(scope, receive, send):
        await asyncio.sleep(0.01)
        done.append(True)

    async def stop_halfway():
        request = asyncio.create_task(FinishAfterHangUp(application)({"method": "GET"}, None, None))
        await asyncio.sleep(0)
        request.cancel()
        await asyncio.wait([request])

    asyncio.run(stop_halfway())
    assert done


@pytest.mark.parametrize(("error", "lines"), [(asyncio.CancelledError, 0), (ValueError, 1)])
def test_a_cancelled_view_is_not_logged_but_a_forgotten_error_is(caplog, error, lines):
    async def forget():
        asyncio.get_running_loop().create_future().set_exception(error())

    asyncio.run(forget())
    assert caplog.text.count("never retrieved") == lines
