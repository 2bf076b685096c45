from functools import partial

import pytest

from tests.support.judged import JudgedRoom


@pytest.fixture
def make_room(monkeypatch):
    return partial(JudgedRoom, monkeypatch)
