import asyncio
from unittest.mock import Mock

import daphne.server
import pytest
from django.core.exceptions import ImproperlyConfigured
from twisted.internet.abstract import FileDescriptor

from games.runtime import daphne_internals


def test_the_site_does_not_start_without_a_private_part_that_it_uses(monkeypatch):
    daphne_internals.check()
    monkeypatch.setattr(FileDescriptor, "doWrite", lambda self: self.dataBuffer[self.offset :])
    with pytest.raises(ImproperlyConfigured, match="FileDescriptor has no _tempDataLen"):
        daphne_internals.check()


@pytest.fixture
def server(monkeypatch):
    for name in ("application_checker", "timeout_checker"):
        monkeypatch.setattr(daphne.server.Server, name, getattr(daphne.server.Server, name))
    monkeypatch.setattr(daphne.server, "reactor", Mock())
    daphne_internals.lighten_rounds()
    return daphne.server.Server(None, ["tcp:0"])


def test_ended_connections_are_forgotten_and_a_crash_is_answered(server):
    error = RuntimeError()
    running, ended = Mock(done=lambda: False), Mock(done=lambda: True, exception=lambda: None)
    crashed, details = Mock(), {"application_instance": Mock(exception=lambda: error)}
    server.connections = {
        "open": {"application_instance": running},
        "gone": {"application_instance": ended, "disconnected": 1},
        crashed: details,
    }
    server.application_checker()
    assert server.connections == {"open": {"application_instance": running}, crashed: {}}
    crashed.handle_exception.assert_called_once_with(error)


def test_a_round_checks_the_timeouts_of_every_connection_once(server, monkeypatch):
    monkeypatch.setattr(daphne_internals, "_TIMEOUTS_AT_ONCE", 2)
    monkeypatch.setattr(daphne_internals, "_TIMEOUTS_PAUSE_SECONDS", 0)
    server.connections = {Mock(): {} for _ in range(5)}

    def checks():
        return sorted(each.check_timeouts.call_count for each in server.connections)

    async def one_round():
        server.timeout_checker()
        assert checks() == [0, 0, 0, 1, 1]
        for _ in range(10):
            await asyncio.sleep(0)

    asyncio.run(one_round())
    assert checks() == [1] * 5
