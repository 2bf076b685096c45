"""The files that each release leaves here, in a folder named after its version."""

import json
import lzma
from dataclasses import dataclass
from pathlib import Path

from caro_site.backups import archive
from tests.support.games.components import EXAMPLE

FOLDER = Path(__file__).parent
#: The sites that make and open these files hash passwords as a real one does.
SETTINGS = {"CARO_TEST_REAL_HASHES": "on", "CARO_COMPONENTS_DIR": str(EXAMPLE.parent)}


@dataclass(frozen=True)
class Release:
    version: str

    @property
    def folder(self):
        return FOLDER / self.version

    @property
    def dump(self):
        """The SQLite file as SQL, which owes nothing to today's migrations."""
        return self.folder / "sqlite.sql.xz"

    @property
    def backup(self):
        """The same moment, from `caro backup`."""
        return self.folder / "site.backup"

    @property
    def notes(self):
        """JSON: the ways to sign in, and what the site answered to each viewer."""
        return self.folder / "notes.json.xz"

    def read_notes(self):
        return json.loads(lzma.decompress(self.notes.read_bytes()))


def releases():
    """The oldest first."""
    versions = [file.parent.name for file in FOLDER.glob("*/site.backup")]
    return [Release(v) for v in sorted(versions, key=lambda v: [*map(int, v.split("."))])]


def rows_in(backup):
    """By table, each row as a dictionary."""
    tables = {}
    for batch in archive.read(backup):
        rows = (dict(zip(batch.columns, row, strict=True)) for row in batch.values)
        tables.setdefault(batch.table, []).extend(rows)
    return tables
