"""The names of the nightly backups, and which of them are kept."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

DAYS_KEPT = 7
WEEKS_KEPT = 4


def _pattern(database_id: str) -> str:
    """With the database's id, so that sites which share a folder leave each other's alone."""
    return f"caro-%Y-%m-%d-%H%M%S-{database_id[:8]}.backup"


def name_for(moment: datetime, database_id: str) -> str:
    return moment.strftime(_pattern(database_id))


def backups_in(folder: Path, database_id: str) -> dict[datetime, Path]:
    found = {}
    for file in folder.iterdir():
        with suppress(ValueError):
            found[datetime.strptime(file.name, _pattern(database_id))] = file
    return found


def worth_keeping(moments: Collection[datetime]) -> set[datetime]:
    """The first of each of the latest days, and of some weeks before those.

    Days with no backup do not count, so a site that is seldom on keeps as many as any other.
    """
    first_of_day: dict[date, datetime] = {m.date(): m for m in sorted(moments, reverse=True)}
    newest_first = list(first_of_day.values())
    first_of_week = {m.isocalendar()[:2]: m for m in newest_first[DAYS_KEPT:]}
    return {*newest_first[:DAYS_KEPT], *list(first_of_week.values())[:WEEKS_KEPT]}


def rotate(newest: Path, database_id: str) -> None:
    """Call it only once `newest` has been read back."""
    backups = backups_in(newest.parent, database_id)
    for moment in backups.keys() - worth_keeping(backups):
        if backups[moment] != newest:
            backups[moment].unlink(missing_ok=True)
