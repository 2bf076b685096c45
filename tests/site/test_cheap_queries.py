"""Prepared queries, and SQLite connections that outlive their request."""

from collections import defaultdict

import pytest
from django.db import IntegrityError, OperationalError, connection

from accounts.capacity.prepared import prepared
from accounts.models import User
from caro_site.sqlite import base as sqlite


@pytest.mark.django_db
def test_a_prepared_query_is_built_once_and_takes_new_values_each_time():
    built = []

    @prepared
    def people(is_guest, *, names, but):
        built.append(is_guest)
        found = User.objects.filter(username__in=names, is_guest=is_guest).exclude(pk=but)
        return found.order_by("pk")

    ann, ben = (User.objects.create(username=name) for name in ("Ann", "O'Ben @but@ %s"))
    names = [ann.username, ben.username]
    assert people(False, names=names, but=0) == [ann, ben]
    assert people(False, names=names, but=ann.pk)[0].date_joined == ben.date_joined
    assert people(False, names=[], but=0) == people(True, names=names, but=0) == []
    assert built == [False, True]


def leave_a_transaction_open(database):
    database.set_autocommit(False)


def fail(database):
    with pytest.raises(OperationalError):
        database.cursor().execute("SELECT * FROM nowhere")


@pytest.mark.django_db
@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("work", "is_kept"),
    [
        (lambda database: database.cursor().execute("SELECT 1").close(), True),
        (lambda database: database.chunked_cursor(), False),
        (leave_a_transaction_open, False),
        (fail, False),
    ],
)
def test_only_a_sound_connection_serves_the_next_request(work, is_kept, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "_idle", defaultdict(list))
    settings = connection.settings_dict | {"NAME": str(tmp_path / "db"), "OPTIONS": {}}
    first, second = sqlite.DatabaseWrapper(settings), sqlite.DatabaseWrapper(settings)
    first.connect()
    used = first.connection
    work(first)
    first.close_if_unusable_or_obsolete()
    second.connect()
    assert (first.connection, second.connection is used) == (None, is_kept)
    second.close()


@pytest.mark.django_db
@pytest.mark.sqlite_only
@pytest.mark.parametrize("ending", ["commit", "rollback", "close"])
def test_a_write_waits_its_turn_and_every_ending_passes_the_turn_on(ending, tmp_path):
    settings = connection.settings_dict | {"NAME": str(tmp_path / "db"), "OPTIONS": {"timeout": 0}}
    first, second = sqlite.DatabaseWrapper(settings), sqlite.DatabaseWrapper(settings)
    first.cursor().execute("CREATE TABLE stones (at TEXT UNIQUE)")
    # Deferred, so SQLite itself would let the other write.
    first.cursor().execute("BEGIN")
    with pytest.raises(OperationalError, match="locked"):
        second.cursor().execute("INSERT INTO stones VALUES ('h8')")
    getattr(first, ending)()
    second.cursor().execute("INSERT INTO stones VALUES ('h8')")
    with pytest.raises(IntegrityError):
        second.cursor().execute("INSERT INTO stones VALUES ('h8')")
    assert first.cursor().execute("DELETE FROM stones").rowcount == 1
    first.close()
    second.close()
