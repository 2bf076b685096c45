import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.db import connections

from accounts import client_sign_ins
from accounts.identity import strangers_request
from accounts.models import User
from tests.support.clients import PASSWORD, Visitor
from tests.support.waiting import PATIENCE, eventually

NEW_PASSWORD = "a wholly different one"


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


def twice(password):
    return {"password1": password, "password2": password}


@pytest.mark.django_db(transaction=True)
def test_no_transaction_or_connection_is_held_while_a_password_is_hashed(client, while_hashing):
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
    assert held == [False] * 7


@pytest.mark.django_db(transaction=True)
def test_a_ban_outlasts_a_password_change_that_was_waiting(client, while_hashing):
    client.force_login(User.objects.create_user("Lan", password=PASSWORD))

    def ban():
        User.objects.update(is_active=False)
        connections.close_all()

    while_hashing(ban)
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)})
    assert not User.objects.get().is_active


def test_few_passwords_are_hashed_at_once_and_the_queue_has_an_end(while_hashing):
    from accounts import passwords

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
