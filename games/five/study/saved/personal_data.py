"""One person's studies and imported games, for their download."""

from collections.abc import Iterator, Mapping
from typing import Any

from accounts.models import User
from games.five.study.models import ImportedGame, Study
from games.runtime.downloads import each_of

_STUDY = "id name audience club_id created_at changed_at"
_CHAPTER = "name size rule black white winner event date tree"
#: A tree may be megabytes long.
TREES_AT_ONCE = 5


def studies_of(user: User) -> Iterator[dict[str, Any]]:
    for study in each_of(Study.objects.filter(owner=user).order_by("created_at")):
        chapters = each_of(study.chapters.values(*_CHAPTER.split()), TREES_AT_ONCE)
        yield {name: getattr(study, name) for name in _STUDY.split()} | {"chapters": chapters}


def imports_of(user: User) -> Iterator[Mapping[str, Any]]:
    games = ImportedGame.objects.filter(owner=user).order_by("created_at", "number")
    return each_of(games.values(), TREES_AT_ONCE)
