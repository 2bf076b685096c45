"""Saying in one line why a backup or a restore failed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError
from django.db import Error

from caro_site.backups.archive import BackupError


def _one_line(error: Exception) -> str:
    return " ".join(str(error).split())


@contextmanager
def explained(file: Path) -> Iterator[None]:
    try:
        yield
    except BackupError as error:
        raise CommandError(_one_line(error)) from error
    except OSError as error:
        raise CommandError(f"Cannot use {file}: {error.strerror or error}.") from error
    except Error as error:
        raise CommandError(f"The database refused: {_one_line(error)}") from error
