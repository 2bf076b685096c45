from itertools import count

import pytest
from django.test import Client

from accounts.models import User
from games.rules import Text
from games.runtime.site_time import clock
from lobby.notifications.kinds import Kind
from lobby.notifications.notifying import notify
from tests.support.jobs import run_due_jobs


class Time:
    now = 10**12

    def wait(self, seconds):
        """Then runs the jobs that are due, and returns how many there were."""
        self.now += 1000 * seconds
        return run_due_jobs(self.now)


@pytest.fixture
def time(monkeypatch):
    made = Time()
    monkeypatch.setattr(clock, "peek", lambda: made.now)
    return made


@pytest.fixture
def person(db, settings):
    """Makes a user, with a signed-in `browser`."""
    settings.CARO_RATE_LIMITS = False

    def make(name, **fields):
        user = User.objects.create(username=name, **fields)
        user.browser = Client()
        user.browser.force_login(user)
        return user

    return make


@pytest.fixture
def tell():
    numbers = count(1)

    def tell(user, kind=Kind.FRIEND, sender=None, url="/friends/"):
        number = next(numbers)
        text = Text("{player} wants to be your friend.") if sender else Text(f"News {number}")
        notify(
            [user.pk], kind, key=f"test:{number}", text=text, url=url, sender=sender and sender.pk
        )

    return tell
