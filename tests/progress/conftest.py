from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
from django.utils import timezone

from accounts.models import User


class Calendar:
    #: A Wednesday.
    now = datetime(2027, 3, 3, 12, tzinfo=UTC)

    def move(self, **duration):
        self.now += timedelta(**duration)


@pytest.fixture
def calendar(monkeypatch):
    made = Calendar()
    monkeypatch.setattr(timezone, "now", lambda: made.now)
    return made


@pytest.fixture
def make_guest(settings):
    settings.CARO_RATE_LIMITS, numbers = False, count()
    return lambda **fields: User.objects.create(
        **{"username": f"p{next(numbers)}", "is_guest": True, **fields}
    )
