"""Web Push, against a stand-in service on loopback."""

import socket

import pytest
from django.contrib.auth.hashers import make_password

from accounts.models import User
from games.rules import Text
from jobs.models import Job
from lobby.class_lists.models import MadePlayer
from lobby.notifications.delivery import devices, public_https, push
from lobby.notifications.kinds import Kind
from lobby.notifications.models import Device
from lobby.notifications.notifying import notify
from tests.support.clients import PASSWORD
from tests.support.notifications import post, see_all
from tests.support.servers.push import Browser, only_loopback, push_service

pytestmark = pytest.mark.slow
WAIT = 5


@pytest.fixture
def guarded_service(tmp_path, monkeypatch):
    """The site trusts its certificate, and still has its real guard."""
    with push_service(tmp_path) as service:
        monkeypatch.setenv("SSL_CERT_FILE", service.settings["SSL_CERT_FILE"])
        public_https._tls.cache_clear()
        yield service
    public_https._tls.cache_clear()


@pytest.fixture
def service(guarded_service, monkeypatch):
    monkeypatch.setattr(public_https, "is_public", only_loopback)
    return guarded_service


@pytest.fixture
def ann(person, service):
    user = person("Ann")
    assert post(user, "me/push/", service.subscribe(kinds=["friend", "turn"])).status_code == 201
    return user


def bodies(service):
    return [message["body"] for message in service.messages]


def test_a_push_is_signed_encrypted_merged_and_never_for_what_was_seen(ann, service, tell, time):
    tell(ann, Kind.CLUB)
    tell(ann)
    see_all(ann)
    time.wait(WAIT)
    assert service.connections == 0

    tell(ann, Kind.TURN, url="/rooms/a/")
    time.wait(WAIT)
    assert service.messages == [
        {"title": "Caro", "body": "News 3", "url": "/rooms/a/", "lang": "en"}
    ]
    assert service.signers == {ann.browser.get("/api/v1/me/push/").json()["key"]}
    for kind in (Kind.FRIEND, Kind.CLUB, Kind.FRIEND, Kind.TURN):
        tell(ann, kind)
    time.wait(WAIT)
    assert bodies(service)[1:] == ["News 7\nNews 6\nNews 4\n…and 1 more"]
    assert service.messages[1]["url"] == "/notifications/"
    assert not Job.objects.exists()


def test_a_closed_site_pushes_to_a_guest_only_if_they_hold_a_card(
    ann, service, tell, time, set_site
):
    User.objects.update(is_guest=True)
    tell(ann)
    set_site(entry="invitation")
    assert time.wait(WAIT) == 1 and service.connections == 0
    MadePlayer.objects.create(user=ann, group="tournament:1", name="Ann")
    tell(ann)
    time.wait(WAIT)
    assert bodies(service) == ["News 2\nNews 1"]


def test_the_longest_message_fits(ann, service, time):
    for key in "abcd":
        notify([ann.pk], Kind.TURN, key=key, text=Text("{it}", it="𝔁" * 900), url="/" * 200)
    time.wait(WAIT)
    assert len(service.messages) == 1


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(ann, service, tell, time, status):
    service.answer = status
    tell(ann)
    time.wait(WAIT)
    assert (len(service.paths), Device.objects.count(), Job.objects.count()) == (1, 0, 0)


def test_one_past_its_own_expiry_is_dropped_unasked(person, service, tell, time):
    ann = person("Ann")
    post(ann, "me/push/", service.subscribe(kinds=["friend"], expirationTime=1000))
    tell(ann)
    time.wait(WAIT)
    assert (service.connections, Device.objects.count()) == (0, 0)


def test_a_busy_service_is_left_alone_for_as_long_as_it_asks(ann, service, tell, time):
    service.answer, service.headers = 429, {"Retry-After": "600"}
    tell(ann)
    time.wait(WAIT)
    service.answer = 201
    tell(ann)
    for _ in range(9):
        time.wait(60)
    assert len(service.paths) == 1
    time.wait(3600)
    assert bodies(service) == ["News 2\nNews 1"]


def test_a_silent_service_is_given_up_on_and_tried_again(ann, service, tell, time, monkeypatch):
    service.answer = None
    tell(ann)
    with monkeypatch.context() as patch:
        patch.setattr(push, "TIMEOUT_SECONDS", 0.3)
        time.wait(WAIT)
    assert "did not answer" in Job.objects.get().error
    service.answer = 201
    time.wait(15)
    assert set(bodies(service)) == {"News 1"} and not Job.objects.exists()


def test_a_redirect_is_not_followed(ann, service, tell, time):
    service.answer, service.headers = 307, {"Location": f"{service.origin}/elsewhere"}
    tell(ann)
    time.wait(WAIT)
    assert (service.paths, Job.objects.count()) == (["/push/0"], 0)


def test_a_name_that_leads_to_loopback_gets_no_connection(person, guarded_service, tell, time):
    ann = person("Ann")
    post(ann, "me/push/", guarded_service.subscribe(kinds=["friend"]))
    tell(ann)
    time.wait(WAIT)
    assert (guarded_service.connections, Device.objects.count()) == (0, 0)


def test_the_connection_goes_to_the_address_that_was_checked(ann, service, tell, time, monkeypatch):
    """A second look-up would get another loopback address, where nothing listens."""
    answers, real = ["127.0.0.1"], socket.getaddrinfo

    def changing(host, *details, **named):
        if host in ("localhost", b"localhost"):
            host = answers.pop() if answers else "127.0.0.2"
        return real(host, *details, **named)

    monkeypatch.setattr(socket, "getaddrinfo", changing)
    tell(ann)
    time.wait(WAIT)
    assert bodies(service) == ["News 1"]


def test_a_certificate_for_another_name_is_refused(person, service, tell, time, monkeypatch):
    ann, real = person("Ann"), socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *rest: real("127.0.0.1", *rest))
    endpoint = f"https://other.localhost:{service.port}/"
    post(ann, "me/push/", service.subscribe(kinds=["friend"], endpoint=endpoint))
    tell(ann)
    time.wait(WAIT)
    assert service.paths == [] and "CERTIFICATE" in Job.objects.get().error


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.1",
        "127.9.9.9",
        "::1",
        "::ffff:127.0.0.1",
        "::127.0.0.1",
        "64:ff9b::7f00:1",
        "2002:7f00:1::",
    ],
)
def test_no_spelling_of_loopback_is_public(address):
    assert not public_https.is_public(address)


def test_the_addresses_of_real_hosts_are_public():
    """The function only reads the text."""
    assert all(map(public_https.is_public, ["8.8.8.8", "2001:4860:4860::8888", "64:ff9b::808:808"]))


def test_a_bad_subscription_is_refused_with_its_cause(person):
    ann, good = person("Ann"), Browser("https://localhost/a").subscription
    endpoints = ["http://localhost/", "https://127.0.0.1/", "https://[::1]/", "https://2130706433/"]
    endpoints += ["https://a:b@localhost/", "https:///", "https://localhost:99999/", "https://a\0/"]
    endpoints += ["https://localhost/" + "a" * 2000, "https://a..localhost/", "https://xn--/"]
    bad = [("endpoint", {"endpoint": endpoint}) for endpoint in endpoints]
    bad += [(name, {"keys": good["keys"] | {name: "B" * 87}}) for name in ("p256dh", "auth")]
    for cause, change in [*bad, ("kinds", {"kinds": ["gossip"]})]:
        reply = post(ann, "me/push/", good | change)
        assert reply.status_code == 400 and cause in reply.json()["message"], change
    assert not Device.objects.exists()


def test_the_oldest_of_too_many_devices_makes_way(person):
    ann = person("Ann")
    for number in (0, *range(devices.MAX_DEVICES + 1)):
        post(ann, "me/push/", Browser(f"https://localhost/{number}").subscription)
    assert Device.objects.count() == devices.MAX_DEVICES
    assert not Device.objects.filter(endpoint="https://localhost/0").exists()


def test_a_device_follows_a_guest_who_signs_in_and_stops_at_signing_out(person):
    guest, member = person("Guest", is_guest=True), User.objects.create_user("Ann", None, PASSWORD)
    post(guest, "me/push/", Browser("https://localhost/a").subscription | {"kinds": ["turn"]})
    guest.browser.post("/accounts/login/", {"login": "Ann", "password": PASSWORD})
    state = guest.browser.get("/api/v1/me/push/").json()
    assert (Device.objects.get().user, state["kinds"], state["here"]) == (member, ["turn"], True)
    guest.browser.post("/accounts/logout/")
    assert not Device.objects.exists()


def test_a_new_password_stops_push_to_the_other_browsers(person, client):
    ann = person("Ann", password=make_password(PASSWORD))
    client.force_login(ann)
    here, elsewhere = (Browser(f"https://localhost/{name}").subscription for name in "ab")
    post(ann, "me/push/", elsewhere)
    client.post("/api/v1/me/push/", here, content_type="application/json")
    new = dict.fromkeys(("password1", "password2"), PASSWORD[::-1])
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **new})
    assert Device.objects.get().endpoint == "https://localhost/a"
