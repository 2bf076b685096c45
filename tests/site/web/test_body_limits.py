"""Requests that are too large, under each server and through each proxy."""

import socket
import sys
from http.client import HTTPResponse

import httpx
import pytest

from caro_site.web import body_limit
from games.components.config import MAX_PAGE_BYTES
from games.five.records import formats
from games.five.study import large_records
from tests.support.clients import Visitor
from tests.support.servers.services import Apache, Nginx

pytestmark = pytest.mark.sqlite_only

HUGE = 200 * 2**20
MULTIPART = "Content-Type: multipart/form-data; boundary=b"
LARGEST_GAME_FILE = b"(;GM[4]SZ[15];B[hh];W[ii])".ljust(formats.MAX_BYTES)
APPLICATION = "caro_site.asgi:application"


def answer_to_unfinished(server, path, *headers, body=b""):
    """The body never ends, so any answer shows that the server did not wait for it."""
    head = "\r\n".join([f"POST {path} HTTP/1.1", "Host: localhost", *headers, "", ""])
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(head.encode() + body)
        assert connection.recv(12, socket.MSG_PEEK | socket.MSG_WAITALL) != b"HTTP/1.1 100"
        with HTTPResponse(connection) as response:
            response.begin()
            assert response.headers["Connection"] == "close"
            return response.status, response.read().decode()


def upload(client, token, data):
    """A large file is read by a worker, which gives way to all else on a busy machine."""
    form = {"data": {"csrfmiddlewaretoken": token}, "files": {"file": ("game.sgf", data)}}
    return client.post("/imports/", **form, timeout=large_records.TIMEOUT_SECONDS)


@pytest.mark.parametrize(
    "command",
    [
        [],
        [sys.executable, "-m", "daphne", "-v0", "--port={port}", APPLICATION],
        [sys.executable, "-m", "uvicorn", "--port={port}", APPLICATION],
    ],
    ids=["caro", "daphne", "uvicorn"],
)
@pytest.mark.own_database("Bodies are refused before one is asked.")
def test_a_large_body_is_refused_before_it_ends_and_the_largest_file_is_taken(make_site, command):
    site = make_site().start(*command)
    stated = (MULTIPART, f"Content-Length: {HUGE}")
    status, page = answer_to_unfinished(site.server, "/", *stated, "Accept-Language: vi")
    assert (status, '<html lang="vi"' in page, "5 MB" in page) == (413, True, True)
    status, reply = answer_to_unfinished(site.server, "/api/v1/guests/", *stated)
    assert (status, '"code": "malformed"' in reply) == (413, True)
    assert answer_to_unfinished(site.server, "/", *stated, "Expect: 100-continue")[0] == 413

    chunks = b"10000\r\n%b\r\n" % bytes(0x10000) * (body_limit.MOST_BYTES // 0x10000 + 1)
    chunked = (MULTIPART, "Transfer-Encoding: chunked")
    assert answer_to_unfinished(site.server, "/imports/", *chunked, body=chunks)[0] == 413

    # This client reads nothing until it has sent everything.
    visitor = Visitor(site.server)
    assert upload(visitor.http, visitor.csrf_token, bytes(20 * 2**20)).status_code == 413
    page = upload(visitor.http, visitor.csrf_token, LARGEST_GAME_FILE)
    assert (page.status_code, page.url.path.count("/")) == (200, 3)
    assert "Traceback" not in site.log


def test_the_limit_has_room_for_each_kind_of_file_and_its_form(settings):
    largest = max(formats.MAX_BYTES, MAX_PAGE_BYTES) + settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    assert largest < body_limit.MOST_BYTES


@pytest.mark.slow
def test_the_rest_of_a_refused_body_is_not_taken_for_a_request(site):
    hidden = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
    head = b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
    body = bytes(body_limit.MOST_BYTES) + hidden
    with socket.create_connection(("127.0.0.1", site.server.port), timeout=30) as connection:
        connection.sendall(head % len(body) + body + hidden)
        with connection.makefile("rb") as stream:
            answers = stream.read()
    assert (answers[:12], answers.count(b"HTTP/1.1 ")) == (b"HTTP/1.1 413", 1)


def test_a_form_that_is_too_long_or_broken_gets_the_sites_own_page(site):
    visitor = Visitor(site.server)
    for fields in ({"name": "x" * 70_000}, {f"f{number}": "" for number in range(2000)}):
        page = visitor.submit("/me/", **fields)
        assert (page.status_code, "64 kB" in page.text.partition("<main")[2]) == (413, True)
    page = visitor.http.post("/me/", content=b"x", headers={"Content-Type": "multipart/form-data"})
    assert (page.status_code, "could not be read" in page.text.partition("<main")[2]) == (400, True)


def test_a_chunked_upload_is_read(site):
    visitor = Visitor(site.server)
    fields = {"csrfmiddlewaretoken": visitor.csrf_token}
    form = httpx.Request("POST", "/", data=fields, files={"file": ("game.txt", b"h8 i9")})
    headers = {"Content-Type": form.headers["Content-Type"]}
    page = visitor.http.post("/imports/", content=iter([form.read()]), headers=headers)
    assert (page.status_code, page.url.path.count("/")) == (200, 3)


@pytest.mark.parametrize("kind", [Nginx, Apache])
@pytest.mark.own_database("It is about the proxy's file.")
@pytest.mark.usefixtures("programs")
def test_a_proxy_passes_the_largest_file_and_refuses_a_huge_one(make_site, kind):
    proxy = kind()
    site = make_site(CARO_PUBLIC_URL=proxy.url).start()
    options = {"verify": proxy.trust, "trust_env": False, "headers": {"Origin": proxy.url}}
    with (
        proxy.before(site.server),
        httpx.Client(base_url=f"https://127.0.0.1:{proxy.port}", timeout=30, **options) as client,
    ):
        token = client.get("/imports/").cookies["csrftoken"]
        assert upload(client, token, LARGEST_GAME_FILE).status_code == 302
        ours = upload(client, token, bytes(body_limit.MOST_BYTES))
        assert (ours.status_code, "5 MB" in ours.text) == (413, True)
        theirs = upload(client, token, bytes(7 * 2**20))
        assert (theirs.status_code, "5 MB" in theirs.text) == (413, False)
