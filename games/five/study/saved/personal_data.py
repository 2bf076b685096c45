"""One person's studies, for their download."""

from typing import Any

from accounts.models import User
from games.five.study.models import Study

_CHAPTER = "name size rule black white winner event date tree"


def studies_of(user: User) -> list[dict[str, Any]]:
    return [
        {name: getattr(study, name) for name in ("id", "name", "audience", "club_id", "created_at")}
        | {"chapters": list(study.chapters.values(*_CHAPTER.split()))}
        for study in Study.objects.filter(owner=user).order_by("created_at")
    ]
