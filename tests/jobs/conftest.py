import pytest

from jobs import tasks


@pytest.fixture
def registry():
    """The tasks that a test declares are forgotten after it."""
    known = dict(tasks.registry)
    yield
    tasks.registry.clear()
    tasks.registry.update(known)
