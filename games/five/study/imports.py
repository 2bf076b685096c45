"""Bringing games in, and changing or deleting them."""

from collections.abc import Sequence
from typing import Any, cast

from django.contrib import messages
from django.core.exceptions import RequestDataTooBig
from django.core.paginator import Paginator
from django.db import transaction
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
from games.five.records import checking, formats
from games.five.records.model import Record, Unreadable, Winner
from games.five.records.rule_names import RULES
from games.five.study import positions, subjects
from games.five.study.forms import MAX_PASTE_BYTES, ImportForm, paste_too_long
from games.five.study.models import ImportedGame, Review
from games.five.study.pages import describe
from games.presenting.translator import Translator
from games.rules.caro.positions import follow
from games.rules.caro.wording import RULE_NAMES

MAX_KEPT = 5000
PAGE = 20
MOST_NOTES = 3
_LARGEST_REQUEST = formats.MAX_BYTES + 2 * MAX_PASTE_BYTES


def _columns(record: Record) -> dict[str, Any]:
    return {
        "size": record.size,
        "rule": record.rule,
        "rule_assumed": record.rule_assumed,
        "moves": " ".join(record.moves),
        "winner": record.winner or "",
        "stated_winner": record.stated_winner or "",
        "black": record.black,
        "white": record.white,
    }


def _tell_notes(request: HttpRequest, records: Sequence[Record]) -> None:
    notes = formats.notes_on(records)
    for note in notes[:MOST_NOTES]:
        messages.warning(request, Translator().say(note))
    if more := len(notes[MOST_NOTES:]):
        messages.warning(request, _("More notes like these: {count}.").format(count=more))


def _store(owner: User, records: Sequence[Record]) -> list[ImportedGame]:
    if ImportedGame.objects.filter(owner=owner).count() + len(records) > MAX_KEPT:
        message = _("You can keep {most} imported games. Delete some first.")
        raise Refusal("illegal", message, most=MAX_KEPT)
    now = timezone.now()
    return ImportedGame.objects.bulk_create(
        ImportedGame(owner=owner, created_at=now, number=number, **_columns(record))
        for number, record in enumerate(records, 1)
    )


def _page(request: HttpRequest, form: ImportForm, status: int = 200) -> HttpResponse:
    own = ImportedGame.objects.filter(owner=request.user.pk).order_by("-created_at", "number")
    page = Paginator(own, PAGE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "page": page,
        "games": [(game, describe(subjects.of_import(game).record)) for game in page],
        "most_games": formats.MAX_GAMES,
        "most_megabytes": formats.MAX_BYTES // 1024**2,
    }
    return render(request, "study/imports.html", context, status=status)


@csrf_protect
def _import(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, ImportForm())
    # Counted before the reading, which is what costs.
    limits.spend("imports by address", limits.address_of(request))
    size = getattr(request.FILES.get("file"), "size", 0) + len(request.POST.get("text", ""))
    limits.spend("imported kilobytes by address", limits.address_of(request), 1 + size // 1024)
    form = ImportForm(request.POST, request.FILES)
    if not form.is_valid():
        return _page(request, form, 400)
    try:
        games = _store(guests.acting_user(request), form.records)
    except Refusal as refusal:
        form.add_error(None, refusal.message)
        return _page(request, form, refusal.status)
    _tell_notes(request, form.records)
    if len(games) == 1:
        return redirect(games[0])
    messages.success(request, _("{count} games were imported.").format(count=len(games)))
    return redirect("imports")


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


def _stated_winner(game: ImportedGame, record: Record) -> Winner | None:
    """A result that the board does not show came from the file, even if 0.1.0 stored it."""
    if follow(record.size, record.rule, record.moves).over:
        return cast(Winner | None, game.stated_winner or None)
    return record.winner


@require_POST
def change_rule(request: HttpRequest, import_id: str) -> HttpResponse:
    game = _own(request, import_id)
    old = subjects.of_import(game).record
    rule = next((rule for rule in RULES if rule == request.POST.get("rule")), None)
    if rule is None:
        raise Refusal.malformed(f"`rule` is one of {', '.join(RULES)}")
    try:
        record = checking.with_rule(replace(old, stated_winner=_stated_winner(game, old)), rule)
    except Unreadable as error:
        say, message = Translator().say, _("This game does not fit the rule “{rule}”. {reason}")
        messages.error(
            request, message.format(rule=say(RULE_NAMES[rule]), reason=say(error.reason))
        )
        return redirect(game)
    _tell_notes(request, [record])
    with transaction.atomic():
        ImportedGame.objects.filter(pk=game.pk).update(**_columns(record))
        if rule != old.rule:
            Review.objects.filter(imported=game).delete()
    return redirect(game)


@require_POST
def delete(request: HttpRequest, import_id: str) -> HttpResponse:
    _own(request, import_id).delete()
    messages.success(request, _("The imported game is deleted."))
    return redirect("imports")
