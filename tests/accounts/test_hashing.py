import threading
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.db import connections
from django.test import Client

from accounts.models import User
from accounts.sign_in import client_sign_ins
from accounts.sign_in.identity import strangers_request
from tests.support.clients import PASSWORD, Visitor
from tests.support.forms import NEW_PASSWORD, sign_up, twice
from tests.support.waiting import PATIENCE, eventually


@pytest.fixture
def while_hashing(monkeypatch):
    """Has a function called in the middle of each hash."""
    encode = MD5PasswordHasher.encode

    def arrange(meanwhile):
        def watched(*arguments):
            meanwhile()
            return encode(*arguments)

        monkeypatch.setattr(MD5PasswordHasher, "encode", watched)

    return arrange


@pytest.mark.django_db(transaction=True)
def test_no_transaction_or_connection_is_held_while_a_password_is_hashed(client, while_hashing):
    boss = User.objects.create_superuser("Admin")
    database, held = connections["default"], []
    while_hashing(lambda: held.append(database.connection is not None))
    for path, form in {
        "/accounts/signup/": {"username": "Lan", **twice(PASSWORD)},
        "/accounts/password/change/": {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)},
        "/accounts/logout/": {},
        "/accounts/login/": {"login": "Lan", "password": NEW_PASSWORD},
        "/me/delete/": {"proof": NEW_PASSWORD},
    }.items():
        assert client.post(path, form).status_code == 302, path
    scope = {"type": "websocket", "path": "/", "headers": [], "client": ("127.0.0.1", 1)}
    client_sign_ins.register(strangers_request(scope), "Minh", PASSWORD, "")
    client_sign_ins.with_password(strangers_request(scope), "Minh", PASSWORD)
    client.force_login(boss)
    client.post("/admin/accounts/user/add/", {"username": "Hoa", **twice(PASSWORD)})
    assert held == [False] * 8
    assert User.objects.get(username="Hoa").check_password(PASSWORD)


def before_the_first_hash(monkeypatch, deed):
    """Does `deed` as another request would, just before the first hash."""
    set_password = User.set_password

    def after_deed(user, password):
        monkeypatch.setattr(User, "set_password", set_password)
        deed()
        set_password(user, password)

    monkeypatch.setattr(User, "set_password", after_deed)


@pytest.mark.django_db
@pytest.mark.parametrize("as_guest", [False, True])
def test_pressing_sign_up_twice_signs_in_to_one_account(client, monkeypatch, as_guest):
    client.get("/accounts/signup/")
    if as_guest:
        client.post("/me/guest/")
    impatient = Client()
    impatient.cookies = deepcopy(client.cookies)
    before_the_first_hash(monkeypatch, lambda: sign_up(client, "Lan"))
    assert sign_up(impatient, "Lan").status_code == 302
    assert impatient.get("/api/v1/me/").json()["id"] == User.objects.get().pk


@pytest.mark.django_db
def test_of_two_pupils_with_one_name_and_password_the_slower_gets_the_form_back(monkeypatch):
    slower, quicker = Client(), Client()
    for pupil in (slower, quicker):
        pupil.get("/accounts/signup/")
    before_the_first_hash(monkeypatch, lambda: sign_up(quicker, "Lan"))
    page = sign_up(slower, "Lan")
    assert (page.status_code, "That name is taken." in page.text) == (200, True)


@pytest.mark.django_db
def test_a_ban_outlasts_a_password_change_that_was_waiting(client, monkeypatch):
    client.force_login(User.objects.create_user("Lan", password=PASSWORD))
    before_the_first_hash(monkeypatch, lambda: User.objects.update(is_active=False))
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)})
    assert not User.objects.get().is_active


@pytest.mark.django_db
def test_a_deletion_ends_a_password_change_that_was_waiting(client, monkeypatch):
    client.force_login(User.objects.create_user("Lan", password=PASSWORD))
    before_the_first_hash(monkeypatch, lambda: User.objects.all().delete())
    fields = {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)}
    assert client.post("/accounts/password/change/", fields).status_code == 401


def test_few_passwords_are_hashed_at_once_and_the_queue_has_an_end(while_hashing):
    from accounts.sign_in import passwords

    hashing, go_on = [], threading.Event()
    while_hashing(lambda: (hashing.append(1), go_on.wait(PATIENCE)))
    with ThreadPoolExecutor(passwords.MAX_WAITING + 1) as pool:
        asked = [pool.submit(passwords.hash_of, PASSWORD) for _ in range(passwords.MAX_WAITING + 1)]
        (refused,) = eventually(lambda: [one for one in asked if one.done()])
        eventually(lambda: len(hashing) == passwords.AT_ONCE)
        go_on.set()
    assert refused.exception().code == "unavailable"
    assert len(hashing) == passwords.MAX_WAITING


@pytest.mark.slow
def test_a_class_signs_up_and_in_at_once_from_one_address(make_site, backend):
    site = make_site(CARO_RATE_LIMITS="on", **backend()).start()
    names = [f"Pupil {number}" for number in range(60)]
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(lambda name: Visitor(site.server).sign_up(name), names))
        pages = list(pool.map(lambda name: Visitor(site.server).sign_in(name), names))
    assert {(page.status_code, page.url.path) for page in pages} == {(200, "/")}
