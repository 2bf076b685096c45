from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from tests.support.clients import Socket, Visitor

YEAR = timedelta(days=365)


@pytest.mark.django_db(transaction=True)
def test_a_guests_cookie_lasts_a_year_from_the_latest_visit(client, monkeypatch, settings):
    first = client.post("/me/", {"name": "Lan"})
    assert first.cookies[settings.SESSION_COOKIE_NAME]["max-age"] == YEAR.total_seconds()
    later = timezone.now() + timedelta(days=300)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert client.get("/").cookies[settings.SESSION_COOKIE_NAME]["max-age"] == YEAR.total_seconds()
    assert Session.objects.get().expire_date == later + YEAR


def guest_of(site):
    visitor = Visitor(site.server)
    return visitor, visitor.create(), visitor.id


def with_cookies(site, cookies):
    """Browsers send a host's cookies to all its ports, and so does this client."""
    visitor = Visitor(site.server)
    visitor.http.cookies.jar = cookies.jar
    return visitor


def session_cookies(visitor):
    return {name: key for name, key in visitor.http.cookies.items() if "session" in name}


def test_two_sites_on_one_host_leave_each_others_guests_alone(site, own_site):
    here, _, my_id = guest_of(site)
    there = with_cookies(own_site, here.http.cookies)
    room = there.create()
    assert here.id == my_id
    assert there.connect(room).state["you"] == 0


def test_the_cookie_of_the_first_release_is_carried_over_on_sockets_and_pages(site):
    first, room, my_id = guest_of(site)
    [(name, key)] = session_cookies(first).items()
    old = Visitor(site.server)
    old.http.cookies.set("sessionid", key)
    # A page that stayed open through the upgrade asks for nothing but its socket.
    assert old.connect(room).state["you"] == 0
    assert old.id == my_id
    assert session_cookies(old) == {"sessionid": key, name: key}
    assert name != "sessionid"

    old.sign_up()
    old.submit("/accounts/logout/")
    assert old.get("/api/v1/me/").status_code == 401


def test_a_guest_outlasts_a_new_address_and_a_spell_under_the_wrong_key(own_site):
    visitor, _, my_id = guest_of(own_site)

    def restart(**settings):
        own_site.stop()
        own_site.environment |= settings
        own_site.server.start()

    restart(CARO_SECRET_KEY="mistyped")
    assert visitor.get("/api/v1/me/").status_code == 401
    restart(CARO_SECRET_KEY="", CARO_PUBLIC_URL=own_site.server.url)
    assert visitor.id == my_id


def test_a_cookie_with_a_nul_in_it_is_no_session(site):
    visitor, room, _ = guest_of(site)
    for name in {*session_cookies(visitor), "sessionid"}:
        headers = {"Cookie": f'{name}="abcdefgh\\000ijkl"', "Origin": site.server.url}
        assert Visitor(site.server).get("/", headers=headers).status_code == 200
        assert Socket(site.server, f"/ws/rooms/{room}/", headers).until("state")["you"] is None
