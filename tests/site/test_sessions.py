from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

YEAR = timedelta(days=365)


@pytest.mark.django_db(transaction=True)
def test_a_guests_cookie_lasts_a_year_from_the_latest_visit(client, monkeypatch):
    first = client.post("/me/", {"name": "Lan"})
    assert first.cookies["sessionid"]["max-age"] == YEAR.total_seconds()
    later = timezone.now() + timedelta(days=300)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert client.get("/").cookies["sessionid"]["max-age"] == YEAR.total_seconds()
    assert Session.objects.get().expire_date == later + YEAR
