import asyncio
import re

import pytest
from rjsmin import jsmin

from caro_site.web.static_memory import StaticFromMemory
from tests.support.clients import Visitor
from tests.support.servers.site import ROOT

pytestmark = pytest.mark.sqlite_only


def test_a_static_file_is_the_same_each_time_in_each_form(site):
    visitor = Visitor(site.server)
    path = re.search(r"/static/\w+/", visitor.get("/").text)[0] + "offline/worker.js"
    source = jsmin((ROOT / "static/offline/worker.js").read_bytes())
    for encoding in ("gzip", "identity"):
        first, again = (visitor.get(path, headers={"Accept-Encoding": encoding}) for _ in range(2))
        assert first.content == again.content == source
        assert first.headers == again.headers
        assert again.headers.get("Content-Encoding", "identity") == encoding
        assert again.headers["X-Content-Type-Options"] == "nosniff"

    plain = {"Accept-Encoding": "identity"}
    part = visitor.get(path, headers=plain | {"Range": "bytes=3-9"})
    assert (part.status_code, part.content) == (206, source[3:10])
    unchanged = visitor.get(path, headers=plain | {"If-None-Match": again.headers["ETag"]})
    assert unchanged.status_code == 304
    assert visitor.get(f"{path}x").status_code == 404


@pytest.mark.parametrize(("status", "times_read"), [(200, 1), (404, 3)])
def test_those_who_ask_together_share_one_reading_of_a_file(settings, status, times_read):
    scope = {"method": "GET", "path": f"{settings.STATIC_URL}a.js", "headers": []}
    readings, sent = [], []

    async def django(scope, receive, send):
        readings.append(scope["path"])
        await asyncio.sleep(0)
        await send({"status": status})
        await send({"body": b"text"})

    async def send(message):
        sent.append(message.get("body"))

    async def crowd(site):
        await asyncio.gather(*(site(scope, None, send) for _ in range(3)))

    asyncio.run(crowd(StaticFromMemory(django)))
    assert (len(readings), sent.count(b"text")) == (times_read, 3)
