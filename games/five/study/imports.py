"""Bringing games in, and changing or deleting them."""

from collections.abc import Sequence
from pathlib import PurePath

from django.contrib import messages
from django.core.exceptions import RequestDataTooBig
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Count, Sum
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods, require_POST
from msgspec.structs import replace

from accounts.capacity import limits
from accounts.models import User
from accounts.refusals import Refusal
from accounts.sign_in import guests
from games.five.records import checking, formats, resizing
from games.five.records.model import USUAL_RULE, Record, Unreadable
from games.five.records.rule_names import RULES
from games.five.study import large_records, positions
from games.five.study.forms import MAX_PASTE_BYTES, ImportForm, paste_too_long
from games.five.study.models import ImportedGame, Review, Study
from games.five.study.pages import describe
from games.five.study.saved import audience, storing
from games.five.study.signals import imports_changed
from games.presenting.translator import Translator
from games.rules.caro.positions import follow
from games.rules.caro.winning import Rule
from games.rules.caro.wording import RULE_NAMES

MAX_KEPT = 20_000
#: Of their packed trees.
MAX_KEPT_MEGABYTES = 100
PAGE = 20
MOST_NOTES = 3
_LARGEST_REQUEST = formats.MAX_BYTES + 2 * MAX_PASTE_BYTES


def _tell_notes(request: HttpRequest, records: Sequence[Record]) -> None:
    notes = formats.notes_on(records)
    for note in notes[:MOST_NOTES]:
        messages.warning(request, Translator().say(note))
    if more := len(notes[MOST_NOTES:]):
        messages.warning(request, _("More notes like these: {count}.").format(count=more))


def store(owner: User, records: Sequence[Record]) -> list[ImportedGame]:
    own = ImportedGame.objects.filter(owner=owner)
    kept = own.aggregate(count=Count("pk"), length=Sum("length", default=0))
    if kept["count"] + len(records) > MAX_KEPT:
        message = _("You can keep {most} imported games. Delete some first.")
        raise Refusal("illegal", message, most=MAX_KEPT)
    if kept["length"] + sum(len(record.tree) for record in records) > MAX_KEPT_MEGABYTES * 1024**2:
        message = _("Your imported games can hold {most} MB in all. Delete some first.")
        raise Refusal("illegal", message, most=MAX_KEPT_MEGABYTES)
    now = timezone.now()
    with transaction.atomic():
        games = ImportedGame.objects.bulk_create(
            ImportedGame(owner=owner, created_at=now, number=n, **ImportedGame.columns(record))
            for n, record in enumerate(records, 1)
        )
        imports_changed.send(ImportedGame, ids=[game.pk for game in games])
    return games


def _study_to_add_to(request: HttpRequest) -> Study | None:
    return audience.own(request, request.GET["study"]) if "study" in request.GET else None


def _likeliest_rule(request: HttpRequest) -> Rule:
    study = _study_to_add_to(request)
    last = study.chapters.defer("tree").last() if study else None
    return last.record().rule if last else USUAL_RULE


def _keep(request: HttpRequest, records: Sequence[Record]) -> HttpResponse:
    """A file with a chapter that has no moves can only be a study."""
    if study := _study_to_add_to(request):
        return redirect(storing.add_chapters(request, study, records)[0])
    if "as_study" in request.POST or not all(record.moves for record in records):
        name = PurePath(getattr(request.FILES.get("file"), "name", "")).stem
        return redirect(storing.create(request, name, records))
    games = store(guests.acting_user(request), records)
    if len(games) == 1:
        return redirect(games[0])
    messages.success(request, _("{count} games were imported.").format(count=len(games)))
    return redirect("imports")


def _page(request: HttpRequest, form: ImportForm, status: int = 200) -> HttpResponse:
    own = ImportedGame.objects.filter(owner=request.user.pk).order_by("-created_at", "number")
    page = Paginator(own.defer("tree"), PAGE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "page": page,
        "games": [(game, describe(game.record())) for game in page],
        "study": _study_to_add_to(request),
        "most_games": formats.MAX_GAMES,
        "most_megabytes": formats.MAX_BYTES // 1024**2,
    }
    return render(request, "study/imports.html", context, status=status)


def _charge(request: HttpRequest, size: int) -> None:
    limits.spend("imports by address", limits.address_of(request))
    limits.spend("imported kilobytes by address", limits.address_of(request), 1 + size // 1024)


@csrf_protect
def _import(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, ImportForm())
    # Counted before the reading, which is what costs.
    size = getattr(request.FILES.get("file"), "size", 0) + len(request.POST.get("text", ""))
    _charge(request, size)
    form = ImportForm(request.POST, request.FILES, _likeliest_rule(request))
    if not form.is_valid():
        return _page(request, form, 400)
    try:
        response = _keep(request, form.records)
    except Refusal as refusal:
        form.add_error(None, refusal.message)
        return _page(request, form, refusal.status)
    _tell_notes(request, form.records)
    return response


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def import_games(request: HttpRequest) -> HttpResponse:
    """The size is looked at before the CSRF check, which would read the whole form."""
    length = request.headers.get("Content-Length", "")
    if length.isdecimal() and int(length) > _LARGEST_REQUEST:
        raise positions.refusal(formats.too_large().reason)
    try:
        return _import(request)
    except RequestDataTooBig:
        # The page that says so may look at the form, which must not be read a second time.
        request.POST = QueryDict()
        raise Refusal("illegal", paste_too_long()) from None


def _own(request: HttpRequest, import_id: str) -> ImportedGame:
    game = get_object_or_404(ImportedGame, id=import_id)
    if game.owner_id != request.user.pk:
        raise Refusal("forbidden", _("Only whoever imported a game can change it."))
    return game


def _as_its_file_said(game: ImportedGame) -> Record:
    """A result that the board does not show came from the file, even if 0.1.0 stored it."""
    record = game.record(game.tree)
    if follow(record.size, record.rule, record.moves).over:
        return record
    return replace(record, stated_winner=record.winner)


def _rewrite(request: HttpRequest, game: ImportedGame, record: Record) -> None:
    _tell_notes(request, [record])
    with transaction.atomic():
        ImportedGame.objects.filter(pk=game.pk).update(**ImportedGame.columns(record))
        if (record.rule, record.size, " ".join(record.moves)) != (game.rule, game.size, game.moves):
            Review.objects.filter(imported=game).delete()
            imports_changed.send(ImportedGame, ids=[game.pk])


@require_POST
def change_rule(request: HttpRequest, import_id: str) -> HttpResponse:
    game = _own(request, import_id)
    rule = next((rule for rule in RULES if rule == request.POST.get("rule")), None)
    if rule is None:
        raise Refusal.malformed(f"`rule` is one of {', '.join(RULES)}")
    _charge(request, game.length)
    try:
        record = large_records.run(game.length, checking.with_rule, _as_its_file_said(game), rule)
    except Unreadable as error:
        say, message = Translator().say, _("This game does not fit the rule “{rule}”. {reason}")
        messages.error(
            request, message.format(rule=say(RULE_NAMES[rule]), reason=say(error.reason))
        )
    else:
        _rewrite(request, game, replace(record, rule_assumed=False))
    return redirect(game)


@require_POST
def change_size(request: HttpRequest, import_id: str) -> HttpResponse:
    """Only where the file gave none."""
    game = _own(request, import_id)
    size = next((size for size in positions.SIZES if str(size) == request.POST.get("size")), None)
    if size is None:
        raise Refusal.malformed(f"`size` is one of {', '.join(map(str, positions.SIZES))}")
    if not game.size_anchor:
        raise Refusal("illegal", _("This game's file gives its size, so that cannot be changed."))
    _charge(request, game.length)
    try:
        moved = large_records.run(game.length, resizing.with_size, _as_its_file_said(game), size)
        record = large_records.run(game.length, checking.with_rule, moved, moved.rule)
    except Unreadable as error:
        messages.error(request, Translator().say(error.reason))
    else:
        _rewrite(request, game, record)
    return redirect(game)


@require_POST
def delete(request: HttpRequest, import_id: str) -> HttpResponse:
    _own(request, import_id).delete()
    messages.success(request, _("The imported game is deleted."))
    return redirect("imports")
