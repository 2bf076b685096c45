"""The list of studies, a chapter on the analysis board, and a study's file."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.capacity import limits
from accounts.pages import links
from games.five.records import formats
from games.five.records.model import LONGEST_TITLE
from games.five.study import large_records
from games.five.study.models import Audience, Chapter, Study
from games.five.study.pages import board_context, describe
from games.five.study.positions import Position
from games.five.study.saved import audience, storing
from games.five.study.sharing.exports import file_headers

PAGE = 20
#: Enough for a link's picture, and too few to hold a foul or a five.
_PREVIEW_MOVES = 8


def _listed(studies: QuerySet[Study], page: str | None) -> Any:
    counted = studies.select_related("owner", "club").annotate(chapter_count=Count("chapters"))
    return Paginator(counted.order_by("-changed_at", "pk"), PAGE).get_page(page)


@require_safe
@never_cache
def listing(request: HttpRequest) -> HttpResponse:
    viewer, of_clubs = request.user.pk, audience.of_clubs(request.user.pk)
    context = {
        "own": _listed(Study.objects.filter(owner=viewer), request.GET.get("page")),
        "shared": _listed(of_clubs, request.GET.get("shared")),
    }
    return render(request, "study/saved/list.html", context)


def _title(chapter: Chapter, number: int) -> str:
    return storing.title_of(chapter.record()) or _("Chapter {number}").format(number=number)


@require_safe
@never_cache
def chapter(request: HttpRequest, study_id: str, chapter_id: int | None = None) -> HttpResponse:
    """The page fetches the tree, which may be large."""
    study = audience.readable(request, study_id)
    chapters = list(study.chapters.defer("tree"))
    shown = next((one for one in chapters if chapter_id in (None, one.pk)), None)
    if shown is None:
        raise Http404
    record, own, place = (
        shown.record(),
        study.owner_id == request.user.pk,
        chapters.index(shown) + 1,
    )
    position: Any = {"size": record.size, "rule": record.rule}
    preview = position | {"moves": " ".join(record.moves[:_PREVIEW_MOVES])}
    context = board_context(Position(**position)) | {
        "study": study,
        "chapter": shown,
        "place": place,
        "title": _title(shown, place),
        "chapters": [(one, _title(one, number)) for number, one in enumerate(chapters, 1)],
        "about": describe(record),
        "own": own,
        "read_only": not own,
        "audiences": audience.choices(study.owner_id) if own else [],
        "audience": study.club_id or (Audience.LINK if study.is_shared else Audience.PRIVATE),
        "link": links.shareable_url(request, study.get_absolute_url()),
        "preview": reverse("position-preview", query=preview),
        "longest_title": LONGEST_TITLE,
        "saved": {
            "url": reverse("chapter-api", args=[study.pk, shown.pk]),
            "chapters": reverse("chapters-api", args=[study.pk]),
            "file": reverse("chapter-file", args=[study.pk, shown.pk]),
            "own": own,
        },
    }
    return render(request, "study/saved/study.html", context)


@require_safe
@never_cache
def sgf(request: HttpRequest, study_id: str, chapter_id: int | None = None) -> HttpResponse:
    study = audience.readable(request, study_id)
    chapters = study.chapters.filter(pk=chapter_id) if chapter_id else study.chapters.all()
    if not (lengths := list(chapters.values_list("length", flat=True))):
        raise Http404
    limits.spend("study reads by address", limits.address_of(request), 1 + sum(lengths) // 1024)
    records = [
        # One with no move yet is read back only if it has a name.
        one.record(one.tree, name=one.name or ("" if one.moves else _title(one, number)))
        for number, one in enumerate(chapters, 1)
    ]
    text = large_records.run(sum(lengths), formats.write_all, records, "sgf")
    name = f"study-{study.pk}" + f"-{chapter_id}" * bool(chapter_id)
    return HttpResponse(text, headers=file_headers(name, "sgf"))
