"""Many people at the same moment."""

import select
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import psutil
import pytest

from tests.support.waiting import PATIENCE

NEWCOMERS = 100


@pytest.mark.slow
def test_newcomers_who_come_at_once_are_served_a_few_at_a_time(site):
    server = psutil.Process(site.server.process.pid)
    site.server.http.get("/")
    before, most = server.num_threads(), 0
    with ExitStack() as stack:
        visits = [
            stack.enter_context(closing(HTTPConnection("127.0.0.1", site.server.port, PATIENCE)))
            for _ in range(NEWCOMERS)
        ]
        for visit in visits:
            visit.request("GET", "/")
        for visit in visits:
            while not select.select([visit.sock], [], [], 0.02)[0]:
                most = max(most, server.num_threads())
            assert visit.getresponse().status == 200
    # Each running request has a thread, and on PostgreSQL a connection.
    assert most - before < NEWCOMERS / 3
