"""Refuses a database that the site has moved out of, which a forgotten setting would bring back.

The data folder lists each such database with the name of the one that took its place.
"""

import json
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.backends.signals import connection_created
from filelock import FileLock

from caro_site import atomic_files
from caro_site.database import database_identity

#: Stands for the folder's own SQLite file, which a forgotten DATABASE_URL would even create.
_SQLITE = "sqlite"


def _file() -> Path:
    return settings.CARO_DATA_DIR / "superseded.json"


def _read() -> dict[str, str]:
    try:
        return dict(json.loads(_file().read_bytes()))
    except FileNotFoundError:
        return {}
    except (OSError, TypeError, ValueError) as error:
        raise CommandError(f"Cannot read {_file()}: {error}") from error


def _own_key() -> str:
    return _SQLITE if connection.vendor == "sqlite" else database_identity.stored_id()


def successor() -> str:
    """The name of the database that took this one's place, if any."""
    listed = _read()
    return listed.get(_own_key(), "") if listed else ""


def note_in_use(instead_of: str = "") -> None:
    """Takes the id of the database that the data came from."""
    with FileLock(settings.CARO_DATA_DIR / "setup.lock"):
        before = _read()
        now = before | dict.fromkeys(filter(None, (_SQLITE, instead_of)), database_identity.name())
        for own in (_own_key(), database_identity.stored_id()):
            now.pop(own, None)
        if now != before:
            with atomic_files.replacing(_file()) as file:
                file.write(json.dumps(now, indent=2).encode())


def _refuse(**signal: Any) -> None:
    if newer := successor():
        connection.close()
        raise CommandError(
            f"This site has moved from {database_identity.name()} to {newer}. Check DATABASE_URL. "
            f"To move back, restore a backup with --force. To use the old data, delete {_file()}."
        )
    allow()


def refuse_at_first_connection() -> None:
    """That covers every command and every way of serving."""
    connection_created.connect(_refuse)


def allow() -> None:
    connection_created.disconnect(_refuse)
