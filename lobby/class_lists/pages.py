"""Signing in by card, and the sheet of cards to print."""

from collections.abc import Iterable

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.pages import links
from accounts.refusals import Refusal
from accounts.sign_in import guests
from lobby.class_lists import cards
from lobby.class_lists.models import MadePlayer


def _check_loses_no_class(request: HttpRequest) -> None:
    """A teacher who is a guest may try a pupil's card, and could never sign in again."""
    makers = MadePlayer.objects.filter(maker=request.user.pk, maker__is_guest=True)
    if makers.exists() and not cards.holders().filter(user=request.user.pk).exists():
        message = _(
            "You made a class list here as a guest, and a card would sign you out of it for good. "
            "Use the card in a private window, or sign up first."
        )
        raise Refusal("forbidden", message)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    """The first POST shows whose card it is, and the second signs in."""
    code, wanted = request.POST.get("code", ""), links.next_path(request)
    context: dict[str, object] = {"code": code, "next": wanted}
    if request.method != "POST":
        return render(request, "class_lists/card.html", context)
    try:
        player = cards.holder_of(request, code)
        _check_loses_no_class(request)
        if "confirmed" not in request.POST and request.user.pk != player.pk:
            return render(request, "class_lists/confirm.html", context | {"player": player})
        cards.mark_used(player)
    except Refusal as refusal:
        context["error"] = refusal.message
        return render(request, "class_lists/card.html", context, status=refusal.status)
    guests.sign_in(request, player.user)
    return redirect(cards.destination_of(player.user) if wanted == "/" else wanted)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    """For a shared computer. Any other guest would be signed out for good."""
    if not cards.holders().filter(user=guests.known_user(request)).exists():
        raise Refusal("forbidden", _("Only a player with a card can sign out here."))
    auth.logout(request)
    return redirect("card")


def number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Refusal.malformed(f"not a number: {text}")
    return int(text)


def confirmed(request: HttpRequest) -> tuple[list[str], list[int]]:
    """The new names and the earlier players that were chosen in `class_lists/proposals.html`."""
    chosen = [choice.partition(":") for choice in request.POST.getlist("player")]
    new = [value for kind, _colon, value in chosen if kind == "name"]
    return new, [number(value) for kind, _colon, value in chosen if kind == "user"]


def sheet(
    request: HttpRequest, players: Iterable[MadePlayer], heading: str, back: str
) -> HttpResponse:
    """The caller has checked who is asking, and must not let the page be cached."""
    url = links.shareable_url(request, reverse("card"))
    printed = [cards.card_of(request, player) for player in players]
    context = {
        "cards": [(card, links.qr_code(card.url)) for card in printed],
        "heading": heading,
        "back": back,
        "address": links.as_typed(url),
        "only_here": links.is_on_this_machine(url),
    }
    return render(request, "class_lists/sheet.html", context)
