"""Making studies and chapters, and saving changes to them."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import Count, F, Max, Sum
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.capacity import limits
from accounts.friends import lock_users
from accounts.refusals import Refusal
from accounts.sign_in import guests
from games.five.records import tree
from games.five.records.model import Record, tidy_title
from games.five.study import large_records
from games.five.study.models import Chapter, Study
from games.five.study.saved import audience, edits

MAX_STUDIES = 500
MAX_CHAPTERS = 300
#: In a packed tree, roughly.
BYTES_OF_A_NODE = 10
#: Of packed trees.
MAX_STUDY_MEGABYTES = 16
MAX_USER_MEGABYTES = 100


def _check_room(study: Study, chapters: int, growth: int) -> None:
    held = study.chapters.aggregate(count=Count("pk"), length=Sum("length", default=0))
    if held["count"] + chapters > MAX_CHAPTERS:
        raise Refusal("illegal", _("A study can have {most} chapters."), most=MAX_CHAPTERS)
    if held["length"] + growth > MAX_STUDY_MEGABYTES * 1024**2:
        message = _("A study can hold {most} MB of moves and notes. Begin another.")
        raise Refusal("illegal", message, most=MAX_STUDY_MEGABYTES)
    own = Chapter.objects.filter(study__owner=study.owner_id)
    if own.aggregate(length=Sum("length", default=0))["length"] + growth > (
        MAX_USER_MEGABYTES * 1024**2
    ):
        message = _("Your studies can hold {most} MB in all. Delete some first.")
        raise Refusal("illegal", message, most=MAX_USER_MEGABYTES)


def _touch(study: Study) -> None:
    """It also locks the study's row, so that changes to one study take turns."""
    if not Study.objects.filter(pk=study.pk).update(changed_at=timezone.now()):
        raise Refusal("not_found", _("This study has been deleted."))


def title_of(record: Record) -> str:
    players = " – ".join(filter(None, (record.black, record.white)))
    return record.name or players or record.event


def _chapter(study: Study, place: int, record: Record) -> Chapter:
    whole = replace(record, tree=record.tree or tree.pack(tree.of_moves(record.moves)))
    return Chapter(study=study, place=place, **Chapter.columns(whole))


def add_chapters(request: HttpRequest, study: Study, records: Sequence[Record]) -> list[Chapter]:
    limits.spend("studies by address", limits.address_of(request))
    audience.check_names(study, *map(audience.names_in, records))
    chapters = [_chapter(study, place, record) for place, record in enumerate(records, 1)]
    length = sum(chapter.length for chapter in chapters)
    limits.spend("study kilobytes by address", limits.address_of(request), 1 + length // 1024)
    with transaction.atomic():
        _touch(study)
        _check_room(study, len(chapters), length)
        last = study.chapters.aggregate(last=Max("place", default=0))["last"]
        for chapter in chapters:
            chapter.place += last
        return Chapter.objects.bulk_create(chapters)


def create(request: HttpRequest, name: str, records: Sequence[Record]) -> Study:
    """It is private until its author shares it."""
    owner = guests.acting_user(request)
    name = tidy_title(name) or title_of(records[0]) or _("New study")
    with transaction.atomic():
        lock_users([owner.pk])
        if Study.objects.filter(owner=owner).count() >= MAX_STUDIES:
            message = _("You can keep {most} studies. Delete some first.")
            raise Refusal("illegal", message, most=MAX_STUDIES)
        study = Study.objects.create(owner=owner, name=name)
        add_chapters(request, study, records)
    return study


def _changed_elsewhere() -> Refusal:
    return Refusal("stale", _("This chapter has been changed elsewhere. Load it again."))


def charge_rewrite(study: Study, chapter: Chapter) -> None:
    limits.spend("rewritten kilobytes by user", study.owner_id, 1 + chapter.length // 1024)


def rewrite(study: Study, chapter: Chapter, **columns: Any) -> None:
    """Only if nothing has changed the chapter since it was loaded."""
    with transaction.atomic():
        _touch(study)
        if (growth := columns.get("length", 0) - chapter.length) > 0:
            _check_room(study, 0, growth)
        row = Chapter.objects.filter(pk=chapter.pk, revision=chapter.revision)
        if not row.update(revision=F("revision") + 1, **{"last_save": ""} | columns):
            raise _changed_elsewhere()


def save(
    study: Study, chapter: Chapter, revision: int, save_id: str, changes: Sequence[edits.Edit]
) -> int:
    """Returns the new revision. The same save may come twice, if its answer was lost."""
    if (chapter.revision, chapter.last_save) == (revision + 1, save_id):
        return chapter.revision
    if chapter.revision != revision:
        raise _changed_elsewhere()
    charge_rewrite(study, chapter)
    added = sum(len(edit.nodes) for edit in changes if isinstance(edit, edits.Add))
    # Each edit looks through the tree, which is much quicker than unpacking it.
    work = (chapter.length + BYTES_OF_A_NODE * added) * (1 + len(changes) // 5)
    packed, line = large_records.run(work, edits.applied, chapter.size, chapter.tree, changes)
    columns = {"tree": packed, "length": len(packed), "moves": " ".join(line)}
    rewrite(study, chapter, last_save=save_id, **columns)
    return revision + 1


def move_chapter(study: Study, chapter: Chapter, place: int) -> None:
    """`place` counts from 1."""
    with transaction.atomic():
        _touch(study)
        chapters = list(study.chapters.exclude(pk=chapter.pk).only("place"))
        chapters.insert(place - 1, chapter)
        for number, other in enumerate(chapters, 1):
            other.place = number
        Chapter.objects.bulk_update(chapters, ["place"])


def delete_chapter(study: Study, chapter: Chapter) -> None:
    with transaction.atomic():
        _touch(study)
        if not study.chapters.exclude(pk=chapter.pk).exists():
            raise Refusal("illegal", _("A study needs a chapter. Delete the study instead."))
        chapter.delete()
