"""The queue in front of the pages and the API, before an application that the test controls."""

import asyncio
import json
import threading

import pytest
from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.conf import settings

from accounts.capacity import admission
from accounts.capacity.admission import Places
from accounts.refusals import Refusal
from caro_site.web.backpressure import QueuedRequests
from games.live import handshakes
from tests.support.waiting import PATIENCE

FOR_EVER = 3600
TOKEN = [(b"authorization", b"Bearer secret")]
MOVE = "/api/v1/rooms/abc/actions/"


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.001)


async def let_tasks_run():
    for _ in range(20):
        await asyncio.sleep(0)


class Exchange:
    """One request. Its view starts when it has a place, and runs until `finish` is set."""

    def __init__(self, site, path, method, headers, view, more_body):
        self.path, self.view, self.sent = path, view, []
        self.finish, self.incoming = asyncio.Event(), asyncio.Queue()
        self.incoming.put_nowait({"type": "http.request", "more_body": more_body})
        scope = {"type": "http", "path": path, "method": method, "headers": headers}
        self.task = asyncio.create_task(site(scope | {"test": self}, self.incoming.get, self.send))

    async def send(self, message):
        self.sent.append(message)

    async def answer(self):
        self.finish.set()
        await asyncio.wait_for(self.task, PATIENCE)
        start, *parts = self.sent
        return start["status"], dict(start["headers"]), b"".join(p["body"] for p in parts).decode()


class SmallSite:
    def __init__(self, places=1, most_waiting=100, lease=FOR_EVER, patience=FOR_EVER):
        self.queued = QueuedRequests(self.serve, Places(places, most_waiting, lease), patience)
        self.started, self.exchanges = [], []

    async def ask(self, path, method="GET", headers=(), view=None, more_body=False):
        exchange = Exchange(self.queued, path, method, list(headers), view, more_body)
        # Or a task that nobody awaits would be collected.
        self.exchanges.append(exchange)
        await let_tasks_run()
        return exchange

    async def serve(self, scope, receive, send):
        exchange = scope["test"]
        while (message := await receive()).get("more_body"):
            pass
        if message["type"] == "http.disconnect":
            return
        self.started.append(exchange.path)
        async with ThreadSensitiveContext():
            if exchange.view:
                await exchange.view(send)
            await exchange.finish.wait()
        await send({"type": "http.response.start", "status": 200, "headers": []})


@pytest.fixture
def run():
    with asyncio.Runner() as runner:
        yield runner.run


def test_only_a_few_run_and_the_rest_follow_in_order(run):
    site = SmallSite(places=2)
    asked = [run(site.ask(f"/{n}")) for n in range(4)]
    assert site.started == ["/0", "/1"]
    assert [run(exchange.answer())[0] for exchange in asked] == [200] * 4
    assert site.started == ["/0", "/1", "/2", "/3"]


def test_a_move_never_waits_for_pages(run):
    site = SmallSite()
    for headers in ([], [], TOKEN):
        run(site.ask("/", headers=headers))
    assert run(run(site.ask(MOVE, "POST", TOKEN)).answer())[0] == 200
    assert site.started == ["/", MOVE]


def test_players_who_open_their_room_take_turns_with_newcomers(run):
    site, room = SmallSite(), "/rooms/abc/"
    cookie = [(b"cookie", f"{settings.SESSION_COOKIE_NAME}=key".encode())]
    asked = [run(site.ask("/")) for _ in range(4)]
    asked += [run(site.ask(room, headers=cookie)) for _ in range(2)]
    for exchange in asked:
        exchange.finish.set()
    run(until(lambda: len(site.started) == 6))
    assert site.started == ["/", "/", room, "/", room, "/"]


def test_health_checks_and_static_files_do_not_queue(run):
    site = SmallSite(most_waiting=1)
    paths = ["/", f"{settings.STATIC_URL}missing", "/healthz", f"{settings.STATIC_URL}favicon.svg"]
    for path in paths:
        run(site.ask(path))
    assert site.started == ["/", *paths[2:]]


def test_past_the_bound_a_page_retries_and_a_form_and_the_api_are_told(run):
    site = SmallSite(most_waiting=1)
    for _ in range(2):
        run(site.ask("/"))
    page, form, api = (
        run(run(site.ask(*asked)).answer()) for asked in (["/"], ["/", "POST"], ["/api/v1/games/"])
    )
    for status, headers, _body in (page, form, api):
        assert status == 503
        assert 5 <= int(headers[b"retry-after"]) <= 15
    assert page[1][b"refresh"] == page[1][b"retry-after"]
    assert "try again by itself" in page[2]
    assert b"refresh" not in form[1]
    assert "Nothing changed" in form[2]
    assert json.loads(api[2])["code"] == "unavailable"
    assert run(site.ask("/", headers=TOKEN)).sent == []


def test_the_refusal_is_in_the_readers_language(run):
    refused = run(SmallSite(most_waiting=0).ask("/", headers=[(b"accept-language", b"vi")]))
    assert '<html lang="vi">' in run(refused.answer())[2]


def test_a_request_that_waits_too_long_is_refused_and_never_runs(run):
    site = SmallSite(patience=0)
    first, late = run(site.ask("/first")), run(site.ask("/late"))
    assert run(late.answer())[0] == 503
    run(first.answer())
    assert run(run(site.ask("/next")).answer())[0] == 200
    assert site.started == ["/first", "/next"]


def test_someone_who_hangs_up_leaves_the_queue(run):
    site = SmallSite(most_waiting=1)
    first, gone = run(site.ask("/first")), run(site.ask("/gone"))
    gone.incoming.put_nowait({"type": "http.disconnect"})
    run(until(gone.task.done))
    after = run(site.ask("/after"))
    assert [run(exchange.answer())[0] for exchange in (first, after)] == [200, 200]
    assert (site.started, gone.sent) == (["/first", "/after"], [])


def test_a_view_that_fails_frees_its_place(run):
    async def fail(send):
        raise ValueError

    site = SmallSite()
    with pytest.raises(ValueError):
        run(run(site.ask("/", view=fail)).answer())
    assert run(run(site.ask("/")).answer())[0] == 200


def test_a_slow_upload_holds_no_place(run):
    site = SmallSite()
    run(site.ask("/upload", "POST", more_body=True))
    run(site.ask("/"))
    assert site.started == ["/"]


async def download(send):
    await send({"type": "http.response.body", "body": b"part", "more_body": True})


async def await_the_engine(send):
    await admission.leave()


@pytest.mark.parametrize(
    ("view", "lease"), [(download, FOR_EVER), (await_the_engine, FOR_EVER), (None, 0)]
)
def test_a_request_that_merely_waits_holds_no_place(run, view, lease):
    site = SmallSite(lease=lease)
    slow = run(site.ask("/slow", view=view))
    assert run(run(site.ask("/")).answer())[0] == 200
    assert not slow.task.done()


def test_a_thread_that_has_waited_needs_a_place_again(run):
    site, woken, steps = SmallSite(), threading.Event(), []

    def view(send):
        with admission.waiting(), admission.waiting():
            woken.wait(PATIENCE)
            steps.append("woken")
        steps.append("went on")

    slow = run(site.ask("/slow", view=sync_to_async(view)))
    other = run(site.ask("/other"))
    run(until(lambda: "/other" in site.started))
    woken.set()
    run(until(lambda: steps))
    run(let_tasks_run())
    assert steps == ["woken"]
    assert [run(exchange.answer())[0] for exchange in (other, slow)] == [200, 200]
    assert steps == ["woken", "went on"]


def test_a_crowd_of_handshakes_leaves_games_a_reader_and_is_bounded(run, monkeypatch):
    monkeypatch.setattr(handshakes, "_places", Places(handshakes.PLACES, 10, FOR_EVER))
    monkeypatch.setattr(handshakes, "PATIENCE_SECONDS", FOR_EVER)
    answered = threading.Event()

    async def crowd():
        arrivals = [
            asyncio.create_task(
                handshakes.identify_in_turn("/ws/lobby/", lambda: answered.wait(PATIENCE))
            )
            for _ in range(handshakes.PLACES + 11)
        ]
        await let_tasks_run()
        await handshakes.database.read(answered.set)
        return await asyncio.gather(*arrivals, return_exceptions=True)

    *admitted, last = run(crowd())
    assert admitted == [True] * (handshakes.PLACES + 10)
    assert isinstance(last, Refusal)
