"""What the forms of a study ask for."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from msgspec.structs import replace

from accounts.refusals import Refusal
from games.five.records import resizing
from games.five.records.model import USUAL_SIZE, Record, Unreadable, tidy_title
from games.five.study import access, large_records, positions, subjects
from games.five.study.models import Chapter, Study
from games.five.study.saved import audience, from_games, storing
from games.rules.caro import Caro
from games.rules.registry import all_games


def _back(request: HttpRequest, study: Study) -> HttpResponse:
    """To the chapter and the move that the form was sent from."""
    number = request.POST.get("chapter", "")
    chapters = study.chapters.only("study")
    page = next((one for one in chapters if str(one.pk) == number), study)
    query = QueryDict(request.POST.get("query", "")[:5000]).urlencode()
    return redirect(page.get_absolute_url() + f"?{query}" * bool(query))


@require_POST
def create(request: HttpRequest) -> HttpResponse:
    access.check_not_playing(request)
    rule = all_games()[Caro.id].preselected_options(get_language()).rule
    return redirect(storing.create(request, "", [Record(USUAL_SIZE, rule, ())]))


@require_POST
def from_game(request: HttpRequest, **key: str) -> HttpResponse:
    subject = subjects.find_finished(**key)
    access.check_not_playing(request)
    return redirect(storing.create(request, "", [from_games.chapter_of(request, subject)]))


@require_POST
def copy(request: HttpRequest, study_id: str) -> HttpResponse:
    study = audience.readable(request, study_id)
    records = [chapter.record(chapter.tree) for chapter in study.chapters.all()]
    made = storing.create(request, study.name, records)
    messages.success(request, _("This is your own copy. Only you can see it."))
    return redirect(made)


@require_POST
def rename(request: HttpRequest, study_id: str) -> HttpResponse:
    study = audience.own(request, study_id)
    study.name = tidy_title(request.POST.get("name", "")) or study.name
    audience.check_names(study, study.name)
    Study.objects.filter(pk=study.pk).update(name=study.name)
    return _back(request, study)


@require_POST
def share(request: HttpRequest, study_id: str) -> HttpResponse:
    study = audience.own(request, study_id)
    if "audience" not in request.POST:
        raise Refusal.malformed("`audience` is missing")
    audience.share(study, request.POST["audience"])
    return _back(request, study)


@require_POST
def delete(request: HttpRequest, study_id: str) -> HttpResponse:
    audience.own(request, study_id).delete()
    messages.success(request, _("The study is deleted."))
    return redirect("studies")


@require_POST
def add_chapter(request: HttpRequest, study_id: str) -> HttpResponse:
    study, board = audience.own(request, study_id), positions.from_query(request.POST)
    record = Record(board.size, board.rule, ())
    return redirect(storing.add_chapters(request, study, [record])[0])


@require_POST
def change_chapter(request: HttpRequest, study_id: str, chapter_id: int) -> HttpResponse:
    """Its name, its place in the study, its rule and its size."""
    study = audience.own(request, study_id)
    chapter = get_object_or_404(study.chapters, pk=chapter_id)
    board, name = positions.from_query(request.POST), tidy_title(request.POST.get("name", ""))
    audience.check_names(study, name)
    storing.charge_rewrite(study, chapter)
    record = chapter.record(chapter.tree, name=name, rule=board.rule, rule_assumed=False)
    if board.size != record.size:
        try:
            record = large_records.run(chapter.length, resizing.with_size, record, board.size)
        except Unreadable as error:
            raise positions.refusal(error.reason) from None
    storing.rewrite(study, chapter, **Chapter.columns(replace(record, size_assumed=False)))
    places = {str(place): place for place in range(1, storing.MAX_CHAPTERS + 1)}
    if place := places.get(request.POST.get("place", "")):
        storing.move_chapter(study, chapter, place)
    return _back(request, study)


@require_POST
def delete_chapter(request: HttpRequest, study_id: str, chapter_id: int) -> HttpResponse:
    study = audience.own(request, study_id)
    storing.delete_chapter(study, get_object_or_404(study.chapters.defer("tree"), pk=chapter_id))
    messages.success(request, _("The chapter is deleted."))
    return redirect(study)
