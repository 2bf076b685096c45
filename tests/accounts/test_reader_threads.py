import threading

import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.core.cache import caches

from accounts import limits
from accounts.models import ApiToken, User
from games.live.connection import Connection
from games.referee import commands
from games.referee.seating import NewRoom
from lobby.live import chat_feed
from tests.support.waiting import PATIENCE


class ChatOnly(Connection):
    """The lobby's own socket needs the site's background work."""

    async def opened(self):
        await chat_feed.listen(self, None, joined := set())
        chat_feed.stop_listening(self, joined)
        await self.send_frame("listened")

    async def hear_history(self, *history):
        pass

    def closed(self):
        pass


@pytest.mark.django_db(transaction=True)
def test_nothing_that_may_wait_for_redis_runs_on_the_games_reader_threads(monkeypatch):
    threads = {}

    def note(what, *_):
        threads[what.partition(":")[0]] = threading.current_thread().name

    monkeypatch.setattr(limits, "spend", note)
    monkeypatch.setattr(type(caches["default"]), "add", lambda _cache, key, *_: note(key))
    user = User.objects.create(username="Lan")
    bearer = [(b"authorization", f"Bearer {ApiToken.issue(user)}".encode())]

    async def visit():
        await commands.create(user.pk, NewRoom("caro"))
        for headers in ([], bearer):
            socket = WebsocketCommunicator(ChatOnly.as_asgi(), "/", headers)
            await socket.connect(PATIENCE)
            assert await socket.receive_from(PATIENCE) == "listened"
            await socket.disconnect(timeout=PATIENCE)

    async_to_sync(visit)()
    assert {"rooms by user", "sockets by address", "sockets by user", "came"} <= set(threads)
    assert [what for what, thread in threads.items() if thread.startswith("caro-reader")] == []
