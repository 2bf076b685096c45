"""No test can cut the power, so these hold the calls that guard against it."""

import fcntl
import os
import sys

import pytest
from django.db.utils import ConnectionHandler

from caro_site import atomic_files, environment


def test_sqlite_flushes_each_commit_through_to_the_drive(tmp_path, monkeypatch, django_db_blocker):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    connection = ConnectionHandler({"default": environment.database(tmp_path)})["default"]
    with django_db_blocker.unblock(), connection.cursor() as cursor:
        names = ("journal_mode", "synchronous", "fullfsync")
        found = [cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in names]
    connection.close()
    full = 2
    assert found == ["wal", full, 1]


def test_a_new_secret_key_is_flushed_and_then_its_folder(tmp_path, monkeypatch):
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.append(os.fstat(descriptor).st_ino))
    environment.secret_key(tmp_path)
    assert flushed == [(tmp_path / "secret-key").stat().st_ino, tmp_path.stat().st_ino]


def test_on_macos_a_file_is_flushed_past_the_drives_cache(tmp_path, monkeypatch):
    asked = []
    with monkeypatch.context() as macos:
        macos.setattr(sys, "platform", "darwin")
        macos.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
        macos.setattr(fcntl, "fcntl", lambda descriptor, request: asked.append(request))
        with atomic_files.replacing(tmp_path / "file") as file:
            file.write(b"new")
    assert (asked, (tmp_path / "file").read_bytes()) == ([51, 51], b"new")


def test_a_write_that_fails_leaves_the_old_file(tmp_path):
    (path := tmp_path / "file").write_bytes(b"old")
    with pytest.raises(KeyError), atomic_files.replacing(path) as file:
        file.write(b"half")
        raise KeyError
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")
