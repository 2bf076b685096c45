"""The backup file: gzipped JSON lines. A header, then each table's name and rows, then an end."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec

from caro_site import atomic_files

MAGIC = b"Caro backup, format 1\n"
_ROWS_PER_LINE = 500


class BackupError(Exception):
    """Why a backup cannot be made or restored, for the operator."""


class Header(msgspec.Struct, tag="header"):
    made_at: str
    secret_key: str
    migrations: list[tuple[str, str]]
    #: Release 0.1.0 wrote neither.
    database_id: str = ""
    database_name: str = ""
    #: By table, the last id that it gave out. Older releases wrote none.
    last_ids: dict[str, int] = {}


class Rows(msgspec.Struct, tag="rows"):
    table: str
    columns: list[str]
    values: list[list[Any]]


class _End(msgspec.Struct, tag="end"):
    rows: int


def in_batches(table: str, columns: list[str], rows: Iterator[Any]) -> Iterator[Rows]:
    while batch := list(islice(rows, _ROWS_PER_LINE)):
        yield Rows(table, columns, batch)


def _line(part: Header | Rows | _End) -> bytes:
    # The standard encoder, because msgspec's turns an infinite float into null.
    return json.dumps(msgspec.to_builtins(part), separators=(",", ":")).encode() + b"\n"


def _is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as file:
            return file.read(len(MAGIC)) == MAGIC
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def _check_replaceable(path: Path, header: Header) -> None:
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return
    if not path.is_file() or not _is_backup(path):
        raise BackupError(f"{path} exists and is not a Caro backup, so it is left alone.")
    old = next(_parts(path), None)
    if not isinstance(old, Header):
        raise BackupError(f"{path} does not say which database it is of, so it is left alone.")
    is_ours = (
        old.database_id == header.database_id
        if old.database_id
        else old.secret_key == header.secret_key
    )
    if not is_ours:
        source = f" ({old.database_name}, as of {old.made_at})" if old.database_name else ""
        raise BackupError(
            f"{path} is a backup of another database{source}, so it is left alone. "
            "Check DATABASE_URL and CARO_DATA_DIR, or move that file away."
        )


def write(path: Path, header: Header, batches: Iterable[Rows]) -> int:
    """Returns the number of rows. The file appears only once it has been read back whole."""
    _check_replaceable(path, header)
    count = 0
    with atomic_files.replacing(path, verify) as file, gzip.GzipFile("", "wb", 3, file) as packed:
        packed.write(MAGIC + _line(header))
        for batch in batches:
            packed.write(_line(batch))
            count += len(batch.values)
        packed.write(_line(_End(count)))
    return count


def _parts(path: Path) -> Iterator[Any]:
    if not _is_backup(path):
        raise BackupError(f"{path} is not a Caro backup.")
    try:
        with gzip.open(path) as file:
            file.readline()
            for line in file:
                yield msgspec.convert(json.loads(line), Header | Rows | _End)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, msgspec.ValidationError) as error:
        raise BackupError(f"{path} is damaged or cut short: {error}") from error


def verify(path: Path) -> Header:
    """Reads the whole file, so that its checksum is tested before anything is changed."""
    parts = _parts(path)
    header, last, count = next(parts, None), None, 0
    for last in parts:
        count += len(last.values) if isinstance(last, Rows) else 0
    if not isinstance(header, Header) or last != _End(count):
        raise BackupError(f"{path} is damaged or cut short: rows are missing.")
    return header


def read(path: Path) -> Iterator[Rows]:
    return (part for part in _parts(path) if isinstance(part, Rows))
