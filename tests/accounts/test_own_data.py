"""Tokens, and what is left to someone who is banned."""

import re

import pytest
from django.test import Client

from accounts import moderation
from accounts.models import ApiToken, User
from tests.support.clients import PASSWORD
from tests.support.forms import NEW_PASSWORD, sign_in, sign_up, signed_up, twice

pytestmark = pytest.mark.django_db


def test_reloading_the_tokens_page_makes_no_second_token_and_hides_the_first():
    client = signed_up("Lan")
    made = client.post("/me/tokens/", {"label": "bot"})
    assert made.status_code == 302
    secret = re.search(r'id="secret"[^>]* value="([^"]+)"', client.get(made.url).text)[1]
    assert secret not in client.get(made.url).text
    assert ApiToken.objects.get().digest == ApiToken.digest_of(secret)


def test_a_change_of_password_revokes_tokens_but_signing_up_does_not(client):
    client.post("/me/guest/")
    ApiToken.issue(User.objects.get())
    sign_up(client, "Lan")
    assert ApiToken.objects.exists()
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)})
    assert not ApiToken.objects.exists()


def test_renewing_an_outdated_hash_revokes_no_token(client, settings):
    ApiToken.issue(User.objects.create_user("Lan", password=PASSWORD))
    newer = "django.contrib.auth.hashers.ScryptPasswordHasher"
    settings.PASSWORD_HASHERS = [newer, *settings.PASSWORD_HASHERS]
    sign_in(client, "Lan")
    assert client.get("/api/v1/me/").json()["name"] == "Lan"
    assert User.objects.get().password.startswith("scrypt$")
    assert ApiToken.objects.exists()


@pytest.mark.parametrize("who", ["guest", "member", "member on another device"])
def test_the_banned_can_download_and_delete_their_data_and_no_more(client, who):
    client.post("/me/", {"name": "Lan"}) if who == "guest" else sign_up(client, "Lan")
    moderation.ban(User.objects.get(), "Rude")
    if who == "member on another device":
        refused = sign_in(client := Client(), "Lan")
        assert (refused.status_code, "banned you: Rude" in refused.text) == (403, True)
    assert 'href="/me/data/"' in client.get("/me/").text
    assert client.get("/me/data/").json()["account"]["ban_reason"] == "Rude"
    assert {client.post(p).status_code for p in ("/me/tokens/", "/me/guest/", "/me/")} == {403}
    assert client.post("/me/delete/", {"proof": "wrong"}).status_code == 403
    client.post("/me/delete/", {"proof": "Lan" if who == "guest" else PASSWORD})
    assert not User.objects.exists()


def test_a_ban_gives_nothing_to_a_browser_that_has_lost_its_sign_in(client):
    outdated, user = signed_up("Lan"), User.objects.get()
    user.set_password(NEW_PASSWORD)
    user.save()
    moderation.ban(user, "")
    assert outdated.get("/me/data/").status_code == 403
    sign_in(client, "Lan", "wrong")
    assert client.get("/me/data/").status_code == 401
    sign_in(client, "Lan", NEW_PASSWORD)
    client.post("/accounts/logout/")
    assert client.get("/me/data/").status_code == 401
