"""Whose word is taken for a request's address and scheme, and what the log says of a wrong URL."""

import asyncio
import runpy
from ipaddress import ip_network

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured
from redis import Redis
from websockets.exceptions import InvalidStatus

from caro_site.web.proxies import BehindProxy
from tests.support.clients import Visitor
from tests.support.servers.site import ROOT

pytestmark = pytest.mark.sqlite_only

PUBLIC = "https://caro.test:8443"


def as_seen(kind, peer, **headers):
    seen = {}

    async def application(scope, receive, send):
        seen.update(scope)

    pairs = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": kind, "client": (peer, 1), "headers": pairs}
    asyncio.run(BehindProxy(application)(scope, None, None))
    return seen


@pytest.mark.parametrize(("kind", "secure"), [("http", "https"), ("websocket", "wss")])
@pytest.mark.parametrize(
    ("peer", "forwarded", "visitor"),
    [
        ("10.0.0.1", "192.0.2.1", "192.0.2.1"),
        ("::ffff:10.0.0.1", "192.0.2.1:5000", "192.0.2.1"),
        ("10.0.0.1", "192.0.2.9, [2001:db8::1]:5000, 10.0.0.2", "2001:db8::1"),
        ("10.0.0.1", "192.0.2.9, unknown", "10.0.0.1"),
        ("192.0.2.7", "192.0.2.1", None),
    ],
)
def test_only_a_configured_proxy_is_believed(settings, kind, secure, peer, forwarded, visitor):
    settings.CARO_TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    seen = as_seen(kind, peer, x_forwarded_for=forwarded, x_forwarded_proto="https")
    assert (seen["client"][0], seen.get("scheme")) == (visitor or peer, visitor and secure)
    assert seen["headers"] == []


def test_a_dropped_port_is_put_back_and_a_wrong_one_is_named(settings, caplog):
    settings.CARO_PUBLIC_URL = PUBLIC
    assert as_seen("http", "10.0.0.1", host="caro.test")["headers"] == [
        (b"host", b"caro.test:8443")
    ]
    assert not caplog.text
    as_seen("http", "10.0.0.1", host="caro.test:8444")
    assert f"CARO_PUBLIC_URL is {PUBLIC}" in caplog.text


@pytest.mark.parametrize("trusted", [True, False])
def test_rate_limits_count_each_visitor_of_a_configured_proxy_apart(
    make_site, backend, redis, trusted
):
    url, proxies = redis.new_database(), "127.0.0.1" if trusted else "10.0.0.0/8"
    services = backend() | {"REDIS_URL": url}
    site = make_site(CARO_RATE_LIMITS="on", CARO_TRUSTED_PROXIES=proxies, **services).start()

    def counters():
        with Redis.from_url(url) as client:
            return {key for key in client.scan_iter() if b"by address" in key}

    def visit(address):
        visitor = Visitor(site.server, **{"X-Forwarded-For": address})
        visitor.sign_in("nobody")
        visitor.http.post("/api/v1/guests/", json={})
        return counters()

    first = visit("192.0.2.1")
    added = b" ".join(visit("192.0.2.2") - first)
    limits = (b"failed sign-ins by address", b"guests by address")
    assert [limit in added for limit in limits] == [trusted, trusted]
    assert ("CARO_TRUSTED_PROXIES" in site.log) != trusted


def test_an_https_site_is_strict_outside_plain_on_loopback_and_names_a_wrong_origin(
    make_site, backend
):
    site = make_site(CARO_PUBLIC_URL=PUBLIC, **backend()).start()
    checked = site.manage("check", "--deploy", "--fail-level=WARNING")
    assert "no issues" in checked.stdout, checked.stderr

    get, outside = site.server.http.get, {"Host": "caro.test:8443"}
    assert get("/", headers=outside).headers["Strict-Transport-Security"] == "max-age=2592000"
    plain = outside | {"X-Forwarded-Proto": "http"}
    assert get("/watch/", headers=plain).headers["Location"] == f"{PUBLIC}/watch/"
    assert get("/healthz", headers=plain).status_code == 200
    local = get("/")
    assert (local.status_code, "Strict-Transport-Security" in local.headers) == (200, False)

    def post_from(origin):
        token = local.cookies["csrftoken"]
        headers = {"Origin": origin, "Cookie": f"csrftoken={token}", "X-CSRFToken": token}
        return httpx.post(f"{site.server.url}/me/guest/", headers=headers, trust_env=False)

    assert post_from(site.server.url).is_success
    assert post_from(PUBLIC).is_success
    assert "CARO_PUBLIC_URL" not in site.log
    assert post_from("https://real.test").status_code == 403
    with pytest.raises(InvalidStatus):
        Visitor(site.server).socket("/ws/lobby/", origin="https://real.test")
    named = [line for line in site.log.splitlines() if "CARO_PUBLIC_URL" in line]
    assert ["https://real.test" in line for line in named] == [True, True]


@pytest.mark.own_database("It is about a header.")
def test_no_days_of_hsts_tell_browsers_to_forget_it(make_site):
    site = make_site(CARO_PUBLIC_URL=PUBLIC, CARO_HSTS_DAYS="0").start()
    page = site.server.http.get("/", headers={"Host": "caro.test:8443"})
    assert page.headers["Strict-Transport-Security"] == "max-age=0"


@pytest.mark.parametrize(
    ("public", "given", "believed"),
    [(PUBLIC, "", True), ("", "", False), (PUBLIC, "none", False), (PUBLIC, "10.0.0.1", False)],
)
def test_a_public_site_believes_a_proxy_on_its_own_machine_unless_told_otherwise(
    monkeypatch, settings, public, given, believed
):
    monkeypatch.setenv("CARO_PUBLIC_URL", public)
    monkeypatch.setenv("CARO_TRUSTED_PROXIES", given)
    read = runpy.run_path(ROOT / "caro_site/settings.py")
    settings.CARO_TRUSTED_PROXIES = read["CARO_TRUSTED_PROXIES"]
    for peer, is_proxy in (("127.0.0.1", believed), ("::1", believed), ("192.0.2.7", False)):
        seen = as_seen("http", peer, x_forwarded_for="192.0.2.1")
        assert seen["client"][0] == ("192.0.2.1" if is_proxy else peer)


@pytest.mark.parametrize("name", ["CARO_TRUSTED_PROXIES", "CARO_HSTS_DAYS"])
def test_a_bad_value_is_named(monkeypatch, name):
    monkeypatch.setenv("CARO_PUBLIC_URL", PUBLIC)
    monkeypatch.setenv(name, "nginx")
    with pytest.raises(ImproperlyConfigured, match=name):
        runpy.run_path(ROOT / "caro_site/settings.py")
