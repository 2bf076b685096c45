import pytest
from django.test import Client

from accounts.models import User
from site_settings import current
from tests.support.owner import CHOICES, SETTINGS_PAGE


@pytest.fixture(autouse=True)
def no_rate_limits(settings):
    settings.CARO_RATE_LIMITS = False


@pytest.fixture
def owner(db):
    client = Client()
    client.force_login(User.objects.create_superuser("Cô Hiệu"))
    return client


@pytest.fixture
def choose(owner):
    """Sends the settings form, and returns its errors."""

    def choose(**fields):
        page = owner.post(SETTINGS_PAGE, CHOICES | fields)
        # The test's transaction never commits.
        current.refresh()
        return {} if page.status_code == 302 else page.context["adminform"].form.errors

    return choose
