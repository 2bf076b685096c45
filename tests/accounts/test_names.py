import re
import unicodedata
from importlib import import_module
from itertools import product

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import IntegrityError
from django.test import Client

from accounts.models import User
from lobby.gateways.ratel import clients as ratel
from tests.support.clients import PASSWORD
from tests.support.forms import sign_up, signed_up, twice

pytestmark = pytest.mark.django_db

LIKE_ALICE = ["\u0410lice", "AIice", "aIice", "A1ice", "\u0410LICE", "Ali\u0441e", "A\u200dIice"]
THE_SITES = [
    *("Anh Khoa (computer)", "Cô Mai (máy)"),
    *("Computer (hard)", "Bot 2 (hard)", "computer", "Máy (khó)", "Máy 2 (dễ)"),
    *("Anonymous", "Anonymous 2", "Ẩn danh", "Moderator", "M0DERATOR", "Mod\u0435rator"),
    *("Admin_1", "ADMIN", "Quản trị viên", "Lan (Moderator)", "[Staff] Lan"),
]


def status_as_guest(name):
    return Client().post("/api/v1/guests/", {"name": name}, "application/json").status_code


def offer_to(client):
    return re.search(r'id="name"[^>]* value="([^"]+)"', client.get("/me/").text)[1]


def test_a_lookalike_or_one_of_the_sites_names_is_refused():
    User.objects.create(username="Alice")
    assert [name for name in [*LIKE_ALICE, *THE_SITES] if status_as_guest(name) != 409] == []


def test_names_that_only_resemble_others_are_free():
    names = ["Mai", "Mal", "Lan", "Ian", "Đức", "Dức", "May", "Mây", "Computer Kid", "Carol", "2"]
    assert [name for name in names if status_as_guest(name) != 201] == []


def test_every_vietnamese_vowel_and_tone_makes_another_name(set_site):
    # Two of these syllables are rude words.
    set_site(word_filter=False)
    tones = ["", *"\u0300\u0301\u0303\u0309\u0323"]
    vowels = [unicodedata.normalize("NFC", v + t) for v, t in product("aăâeêioôơuưy", tones)]
    names = [f"{start}{vowel}" for start, vowel in product("DĐ", vowels)]
    names += [f"H{vowel.upper()}" for vowel in vowels]
    assert [name for name in names if status_as_guest(name) != 201] == []


@pytest.mark.parametrize("name", ["AIice", "Anonymous"])
def test_no_form_sets_a_name_that_is_refused(client, name):
    User.objects.create(username="Alice")
    member, boss = signed_up("Lan"), Client()
    boss.force_login(User.objects.create_superuser("Admin"))
    pages = [
        sign_up(client, name),
        client.post("/me/", {"name": name}),
        member.post("/me/", {"name": name}),
        boss.post("/admin/accounts/user/add/", {"username": name, **twice(PASSWORD)}),
        boss.post(
            f"/admin/accounts/user/{User.objects.get(username='Lan').pk}/change/",
            {"username": name},
        ),
    ]
    assert all(re.search("looks too much like|kept for the site", page.text) for page in pages)
    with pytest.raises(CommandError):
        call_command("createsuperuser", "--noinput", f"--username={name}", "--email=")
    assert User.objects.count() == 3


def test_the_database_refuses_a_lookalike_that_races_past_the_check():
    User.objects.create(username="Alice")
    with pytest.raises(IntegrityError):
        User.objects.create(username="AIice")


@pytest.mark.parametrize("name", ["AIice", "Moderator"])
def test_a_name_from_before_the_rule_stays_and_can_sign_up(client, name):
    guest = User.objects.create(username=name, is_guest=True)
    User.objects.update(look_is_unique=False)
    User.objects.create(username="Alice")
    client.force_login(guest)
    assert client.post("/me/", {"name": name}).status_code == 302
    assert sign_up(client, name).status_code == 302
    assert not User.objects.get(username=name).is_guest


def test_an_upgrade_keeps_stored_lookalikes_and_guards_their_names():
    stored = ["Alice", "AIice"]
    User.objects.bulk_create(User(username=name, name_key=name.lower()) for name in stored)
    import_module("accounts.migrations.0003_look_keys_of_stored_names").fill_keys(apps, None)
    assert status_as_guest("A1ice") == 409
    assert [user.username for user in User.objects.order_by("pk")] == stored


def test_a_ratel_nickname_that_looks_taken_gets_a_number(rf):
    User.objects.create(username="Alice")
    assert ratel.name_guest(rf.get("/"), None, "AIice").username == "AIice 2"
    assert not ratel.is_acceptable("Anonymous")


def test_a_class_is_offered_a_name_each():
    assert len({offer_to(Client()) for _ in range(60)}) == 60


@pytest.mark.parametrize("path", ["/me/", "/accounts/signup/"])
def test_an_offered_name_that_is_taken_meanwhile_is_replaced(client, path):
    offered = offer_to(client)
    User.objects.create(username=offered)
    form = {"name": offered, "username": offered, **twice(PASSWORD)}
    page = client.post(path, form, follow=True)
    name = client.get("/api/v1/me/").json()["name"]
    assert name != offered
    assert name in str(*page.context["messages"])
