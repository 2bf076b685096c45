import threading

import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator

from accounts.capacity import limits
from accounts.models import ApiToken, User
from games.live.connection import Connection
from games.referee import opening
from games.referee.judging.seating import NewRoom
from tests.support.waiting import PATIENCE


class BareSocket(Connection):
    """The site's own sockets need its background work."""

    async def opened(self):
        pass

    def closed(self):
        pass


@pytest.mark.django_db(transaction=True)
def test_no_limit_waits_for_redis_on_the_games_reader_threads(monkeypatch, settings):
    settings.CARO_RATE_LIMITS, threads = True, {}
    monkeypatch.setattr(
        limits, "spend", lambda limit, *_: threads.update({limit: threading.current_thread().name})
    )
    user = User.objects.create(username="Lan")
    bearer = [(b"authorization", f"Bearer {ApiToken.issue(user)}".encode())]

    async def visit():
        await opening.create(user.pk, NewRoom("caro"))
        for headers in ([], bearer):
            socket = WebsocketCommunicator(BareSocket.as_asgi(), "/", headers)
            await socket.connect(PATIENCE)
            await socket.disconnect(timeout=PATIENCE)

    async_to_sync(visit)()
    assert set(threads) == {"rooms by user", "sockets by address", "sockets by user"}
    assert [limit for limit, thread in threads.items() if thread.startswith("caro-reader")] == []
