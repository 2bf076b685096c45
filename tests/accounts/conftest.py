import pytest
from django.core.cache import cache


@pytest.fixture(autouse=True)
def no_earlier_attempts(settings):
    """Rows are rolled back after a test, but counts and held names are not."""
    settings.CARO_RATE_LIMITS = False
    cache.clear()
