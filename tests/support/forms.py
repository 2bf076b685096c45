"""The account pages, for Django's test client."""

from django.test import Client

from tests.support.clients import PASSWORD

NEW_PASSWORD = "a wholly different one"


def twice(password):
    return {"password1": password, "password2": password}


def sign_up(client, name, **fields):
    return client.post("/accounts/signup/", {"username": name, **twice(PASSWORD), **fields})


def signed_up(name, **fields):
    client = Client()
    assert sign_up(client, name, **fields).status_code == 302
    return client


def sign_in(client, name, password=PASSWORD):
    return client.post("/accounts/login/", {"login": name, "password": password})
