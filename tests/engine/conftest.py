import pytest

from tests.support import engine_cache


@pytest.fixture(scope="session")
def engine():
    engine_cache.fill()
    from games.engine.engine import shared_engine

    return shared_engine()
