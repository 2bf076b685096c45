import pytest

from tests.support.servers import engine_cache


@pytest.fixture(scope="session")
def engine():
    engine_cache.fill()
    from games.five.engine.engine import shared_engine

    return shared_engine()
