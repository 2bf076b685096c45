import pytest
from django.core.exceptions import ImproperlyConfigured
from twisted.internet.abstract import FileDescriptor

from games.runtime import daphne_internals


def test_the_site_does_not_start_without_a_private_part_that_it_uses(monkeypatch):
    daphne_internals.check()
    monkeypatch.setattr(FileDescriptor, "doWrite", lambda self: self.dataBuffer[self.offset :])
    with pytest.raises(ImproperlyConfigured, match="FileDescriptor has no _tempDataLen"):
        daphne_internals.check()
