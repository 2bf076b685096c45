"""The names that a site answers to, and what a request's headers may not decide."""

import asyncio
import re
import socket
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from caro_site.web import hosts
from tests.support.clients import Visitor
from tests.support.servers.mail import PUBLIC_URL, mail_server
from tests.support.staff import signed_in_staff
from tests.support.waiting import eventually

pytestmark = pytest.mark.sqlite_only


def is_passed_on(host):
    passed = []

    async def application(scope, receive, send):
        passed.append(scope)

    async def send(message):
        pass

    scope = {"type": "http", "headers": [(b"host", host.encode())]}
    asyncio.run(hosts.KnownHostsOnly(application)(scope, None, send))
    return bool(passed)


@pytest.mark.parametrize(
    "host",
    [
        *("localhost:8000", "192.168.1.7:8000", "203.0.113.5", "[fe80::1]:8000", "pi"),
        *("Pi.local", "pi.local.", "pi.home.arpa", "pi.lan:8000", "desk.school.example"),
    ],
)
def test_addresses_local_names_and_the_machines_own_are_served(monkeypatch, host):
    monkeypatch.setattr(socket, "gethostname", lambda: "Desk.school.example")
    assert is_passed_on(host)


@pytest.mark.parametrize(
    "host",
    ["page.example", "127.0.0.1.page.example", "pi.local.example", "notlocal.example.", "", "a/b"],
)
def test_a_name_that_an_outsider_could_own_is_not(host):
    assert not is_passed_on(host)


def test_the_log_names_each_refused_host_once_and_only_so_many(caplog):
    async def send(message):
        pass

    async def ask_twice_for_each():
        site = hosts.KnownHostsOnly(None)
        for number in range(4 * hosts.MOST_LOGGED):
            headers = [(b"host", b"n%d.example" % (number // 2))]
            await site({"type": "http", "headers": headers}, None, send)

    asyncio.run(ask_twice_for_each())
    assert len(caplog.messages) == len(set(caplog.messages)) == hosts.MOST_LOGGED


def test_a_rebound_name_gets_no_page_and_no_socket_and_the_setting_is_named(site):
    host = f"rebound.example:{site.server.port}"
    for path in ("/", "/api/v1/games/", "/healthz"):
        refused = site.server.http.get(path, headers={"Host": host})
        assert (refused.status_code, "CARO_PUBLIC_URL" in refused.text) == (400, True)
    with (
        socket.create_connection(("127.0.0.1", site.server.port)) as connection,
        pytest.raises(InvalidStatus, match="403"),
    ):
        connect(f"ws://{host}/ws/lobby/", sock=connection, origin=f"http://{host}")
    assert f"{host!r}, because CARO_PUBLIC_URL is not set" in site.log


def test_no_header_becomes_the_start_of_a_link(site):
    forged = {"Daphne-Root-Path": "https://elsewhere.invalid"}
    assert "elsewhere" not in site.server.http.get("/", headers=forged).raise_for_status().text
    sent_on = site.server.http.get("/admin/", headers=forged).headers["Location"]
    assert sent_on.startswith("/admin/login/")


def mailed_link(server):
    eventually(lambda: server.inbox)
    [link] = re.findall(r"\S+://\S+", server.inbox.pop().get_content())
    return link


def test_no_header_shapes_a_mailed_reset_link(make_site, backend):
    with mail_server() as server:
        site = make_site(**server.settings, **backend()).start()
        member = Visitor(site.server).sign_up(email="lan@example.org")
        member.submit(urlsplit(mailed_link(server)).path)
        for forged in ({"Daphne-Root-Path": "https://elsewhere.invalid"}, {"Host": "localhost:1"}):
            form = {"email": "lan@example.org", "csrfmiddlewaretoken": "t" * 32}
            headers = forged | {"Cookie": f"csrftoken={'t' * 32}"}
            site.server.http.post("/accounts/password/reset/", data=form, headers=headers)
            assert mailed_link(server).startswith(f"{PUBLIC_URL}/accounts/password/reset/key/")


def test_a_path_with_a_nul_in_it_is_not_found(site):
    assert signed_in_staff(site).get("/admin/games/room/a%00b/change/").status_code == 404
