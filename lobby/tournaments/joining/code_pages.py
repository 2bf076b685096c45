"""Typing a code, and the QR code and poster that save people from typing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import typed_codes
from accounts.pages import links
from accounts.refusals import Refusal
from games.presenting.translator import Translator
from lobby.class_lists import cards
from lobby.tournaments import finding
from lobby.tournaments.commands.changing import check_unfinished
from lobby.tournaments.joining import by_code
from lobby.tournaments.presenting import states


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, code: str = "") -> HttpResponse:
    typed = code or request.POST.get("code") or request.GET.get("code")
    if not typed:
        return render(request, "tournaments/joining/code.html")
    if typed_codes.could_be(tidied := typed_codes.tidy(typed), cards.LENGTH):
        return redirect(f"{reverse('card')}#{tidied}")
    try:
        return redirect(by_code.find(request, typed))
    except Refusal as refusal:
        context = {"code": typed, "error": refusal.message}
        return render(request, "tournaments/joining/code.html", context, status=refusal.status)


@require_safe
@never_cache
def qr_code(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """It holds the link, which no limit on codes can bar."""
    tournament = finding.find(tournament_id)
    by_code.note_known(request, tournament)
    url = links.shareable_url(request, tournament.get_absolute_url())
    if links.is_on_this_machine(url):
        return render(request, "tournaments/joining/no_qr_svg.html", content_type="image/svg+xml")
    return HttpResponse(links.qr_file(url), "image/svg+xml")


@require_safe
def poster(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = finding.find(tournament_id)
    check_unfinished(tournament)
    url = links.shareable_url(request, f"/{tournament.code}")
    context = {
        "tournament": tournament,
        "terms": Translator().say(states.summaries([tournament])[0].terms),
        "address": links.as_typed(url),
        "only_here": links.is_on_this_machine(url),
    }
    return render(request, "tournaments/joining/poster.html", context)
