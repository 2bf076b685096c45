"""Entering by a short code, the QR code and the poster."""

from itertools import count

import pytest
from django.core.cache import cache
from django.test import Client

from accounts.capacity import limits
from accounts.pages import links
from games.models.rooms import new_id
from lobby.tournaments import codes
from lobby.tournaments.models import Tournament
from tests.support.clients import Visitor
from tests.support.tournaments import Event

_runs = count()


@pytest.fixture
def limited(db, settings):
    settings.CARO_RATE_LIMITS = True
    # Counts are kept under the site's key, and outlive a test.
    settings.CARO_SITE_KEY += f"-codes-{next(_runs)}"
    cache.clear()


def held(code=None, private=True):
    terms = {"name": "Cup", "game": "caro", "options": {}, "rated": False, "system": "swiss"}
    return Tournament.objects.create(id=new_id(), code=code, private=private, changed_at=0, **terms)


def answer(address, code):
    return Client(REMOTE_ADDR=address).get(f"/{code}").status_code


def guess_wrongly(address, times):
    client = Client(REMOTE_ADDR=address)
    return {client.get("/api/v1/codes/XXX9/").status_code for _ in range(times)}


def test_a_code_leads_to_its_tournament_until_that_ends(site):
    event, phone = Event(site, 2), Visitor(site.server)
    code = event.state["code"]
    spaced = f" {code[:2].lower()} {code[2:]} "
    replies = [phone.get(path, follow_redirects=False) for path in (f"/{code}", f"/{spaced}/")]
    replies.append(phone.get("/join/", params={"code": spaced}, follow_redirects=False))
    assert [reply.headers["Location"] for reply in replies] == [event.url] * 3
    assert site.stranger().get(f"codes/{spaced}/")["id"] == event.id
    event.play_to_the_end()
    site.stranger().get(f"codes/{code}/", 404)
    assert "No tournament has that code" in phone.submit("/join/", code=code).text
    assert phone.get(f"{event.url}poster/").status_code == 409


def test_codes_take_no_address_from_a_page(db, client):
    assert client.get("/join").headers["Location"] == "/join/"
    assert "nothing at this address" in client.get("/nope").text
    held("DD7W")
    assert client.get("/đ7ư").status_code == 302


def test_past_the_limit_a_right_guess_looks_like_a_wrong_one(limited):
    held("K7M4"), held("P3P3", private=False)
    assert guess_wrongly("192.0.2.1", 60) == {404}
    assert [answer("192.0.2.1", code) for code in ("K7M4", "K7M3", "P3P3")] == [429, 429, 302]
    assert answer("192.0.2.2", "K7M4") == 302


def test_a_class_behind_one_router_can_mistype_freely(limited):
    typed, shown, _other = held("K7M4"), held("C3C3"), held("F4F4")
    assert answer("192.0.2.1", typed.code) == 302
    Client(REMOTE_ADDR="192.0.2.1").get(f"{shown.get_absolute_url()}qr.svg")
    assert guess_wrongly("192.0.2.1", 70) == {404, 429}
    assert [answer("192.0.2.1", code) for code in ("K7M4", "C3C3", "F4F4")] == [302, 302, 429]


def test_many_addresses_share_one_bound(limited):
    held("K7M4")
    limits.spend("wrong codes on the site", "", 599)
    assert guess_wrongly("192.0.2.1", 1) == {404}
    assert answer("192.0.2.2", "K7M4") == 429


def test_a_private_tournament_on_the_internet_has_a_longer_code(db, settings):
    lengths = []
    for url, private in [
        ("", True),
        ("https://caro.example", False),
        ("https://caro.example", True),
    ]:
        settings.CARO_PUBLIC_URL = url
        codes.save_with_new_code(tournament := held(private=private))
        lengths.append(len(tournament.code))
    assert lengths == [4, 4, 6]


def test_the_poster_and_its_qr_code_never_name_this_machine(db, settings):
    url, laptop = held("K7M4").get_absolute_url(), Client(HTTP_HOST="localhost:8000")
    settings.CARO_NETWORK_URL = "http://192.0.2.7:8000"
    assert ">192.0.2.7:8000/K7M4<" in laptop.get(f"{url}poster/").text
    assert laptop.get(f"{url}qr.svg").content == links.qr_file(f"http://192.0.2.7:8000{url}")
    settings.CARO_NETWORK_URL = ""
    for page in ("poster/", "qr.svg"):
        text = laptop.get(url + page).text
        assert "--host 0.0.0.0" in text and "localhost" not in text
