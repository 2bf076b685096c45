"""Signing in against a Google that answers, refuses and hangs."""

import pytest

from tests.support.clients import Visitor
from tests.support.servers.google import PERSON, google_settings

SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
CHAT_APPS = [
    f"{SAFARI} Zalo iOS/612 ZaloTheme/light",
    f"{SAFARI} [FBAN/MessengerForiOS;FBAV/470.0]",
    "Mozilla/5.0 (Linux; Android 14; SM-A155F; wv) AppleWebKit/537.36 Chrome/126.0 Mobile",
]


@pytest.mark.parametrize("manner", ["decline", "refuse", "hang"])
def test_a_guest_whom_google_does_not_sign_in_is_told_and_loses_nothing(make_site, backend, manner):
    with google_settings(manner) as google:
        site = make_site(**google, **backend()).start()
        visitor = Visitor(site.server)
        guest = int(visitor.submit("/me/guest/").text)
        page = visitor.submit("/accounts/google/login/")
    assert ("cancel" if manner == "decline" else "Signing in with Google failed") in page.text
    assert visitor.id == guest
    assert "Traceback" not in site.log


def test_google_signs_up_whoever_else_gave_the_address_and_under_no_lookalike(make_site, backend):
    with google_settings() as google:
        site = make_site(**google, **backend()).start()
        Visitor(site.server).sign_up("Alice", email=PERSON["email"])
        owner = Visitor(site.server)
        form = owner.submit("/accounts/google/login/").url.path
    assert "looks too much" in owner.submit(form, username="AIice", email=PERSON["email"]).text
    assert owner.submit(form, username="Lan", email=PERSON["email"]).url.path == "/"
    assert site.sql("SELECT user_id FROM account_emailaddress WHERE verified") == [(owner.id,)]


def test_a_chat_apps_browser_is_led_to_one_in_which_google_works(make_site, backend):
    with google_settings() as google:
        site = make_site(**google, **backend()).start()
    for agent in CHAT_APPS:
        inside = Visitor(site.server, **{"User-Agent": agent})
        for path in ("/accounts/login/", "/accounts/signup/"):
            page = inside.get(path).text
            assert "Play in another browser" in page
            assert "/accounts/google/login/" not in page
    link = inside.submit("/me/transfer/", next=path).text.split('readonly value="')[1].split('"')[0]
    outside = Visitor(site.server, **{"User-Agent": f"{SAFARI} Version/17.5 Safari/604.1"})
    page = outside.submit(link[link.index("/me/") :])
    assert (page.url.path, outside.id) == (path, inside.id)
    assert "Continue with Google" in page.text
