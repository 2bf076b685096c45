"""The page on which two people play, and the review of a game that they finished."""

from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from accounts.capacity import limits
from accounts.refusals import Refusal
from accounts.sign_in import guests
from games.five.records.model import Winner, tidy_name
from games.five.study import imports, positions
from games.presenting.translator import Translator
from games.rules.caro import Caro, wording
from games.shown import require_shown

TEMPLATE = "one_device/play.html"


class Finished(positions.Position, frozen=True):
    black: str = ""
    white: str = ""
    #: It counts where the board shows no result, as after a resignation.
    winner: Winner | None = None


def context() -> dict[str, Any]:
    """It holds nothing about the reader, since browsers keep a copy of the page."""
    say = Translator().say
    rules = [
        {"id": rule, "name": say(name), "statement": say(wording.STATEMENTS[rule])}
        for rule, name in wording.RULE_NAMES.items()
    ]
    usual = Caro().preselected_options(get_language())
    return {"rules": rules, "sizes": positions.SIZES, "usual": usual}


@require_safe
@never_cache
@ensure_csrf_cookie
def play(request: HttpRequest) -> HttpResponse:
    require_shown(Caro())
    return render(request, TEMPLATE, context())


def _keep(request: HttpRequest) -> str:
    limits.spend("imports by address", limits.address_of(request))
    try:
        game = msgspec.json.decode(request.body, type=Finished)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal.malformed(error) from None
    if not game.moves:
        raise Refusal.malformed("`moves` is empty")
    record = positions.as_record(game)
    record = replace(
        record,
        winner=record.winner or game.winner,
        stated_winner=game.winner,
        black=tidy_name(game.black),
        white=tidy_name(game.white),
    )
    (kept,) = imports.store(guests.acting_user(request), [record])
    return kept.get_absolute_url()


@require_POST
def review(request: HttpRequest) -> HttpResponse:
    """Keeps the game among the visitor's imported games, and says where its review is."""
    try:
        return JsonResponse({"url": _keep(request)}, status=201)
    except Refusal as refusal:
        return JsonResponse(refusal.body(), status=refusal.status)
