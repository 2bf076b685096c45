"""An organiser's pages: paste a class list, confirm it, and print or replace cards."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.capacity import limits
from accounts.models import User
from accounts.refusals import Refusal
from accounts.sign_in import guests
from lobby.class_lists import pages, players
from lobby.class_lists.matching import Proposal
from lobby.class_lists.models import MadePlayer
from lobby.class_lists.pages import number
from lobby.class_lists.reading import lines
from lobby.tournaments import finding
from lobby.tournaments.commands.changing import check_organiser
from lobby.tournaments.joining import by_list
from lobby.tournaments.models import Entry, Tournament


def _to_cards(tournament: Tournament, user_id: int) -> HttpResponse:
    return redirect(f"{reverse('tournament-cards', args=[tournament.pk])}?user={user_id}")


def _preview(
    request: HttpRequest, tournament: Tournament, proposals: list[Proposal]
) -> HttpResponse:
    if not proposals:
        raise Refusal("malformed", _("There are no names in that list."))
    context = {
        "tournament": tournament,
        "proposals": proposals,
        "only_pupils": bool(tournament.club_id),
        "count": sum(proposal.action in ("new", "known") for proposal in proposals),
        "text": request.POST.get("text") or request.POST.get("name", ""),
    }
    return render(request, "tournaments/joining/preview.html", context)


def _check_list(request: HttpRequest, tournament: Tournament, user: User) -> HttpResponse:
    return _preview(
        request, tournament, by_list.preview(tournament, user, request.POST.get("text", ""))
    )


def _add_one(request: HttpRequest, tournament: Tournament, user: User) -> HttpResponse:
    """It asks first only if the name could be someone who exists."""
    proposal = by_list.preview_name(tournament, user, request.POST.get("name", ""))
    if proposal.action != "new":
        return _preview(request, tournament, [proposal])
    return _enter(request, tournament, user, [proposal.name], [])


def _confirm(request: HttpRequest, tournament: Tournament, user: User) -> HttpResponse:
    return _enter(request, tournament, user, *pages.confirmed(request))


def _enter(
    request: HttpRequest, tournament: Tournament, user: User, new: list[str], known: list[int]
) -> HttpResponse:
    added = by_list.enter(tournament, user, limits.address_of(request), new, known)
    messages.success(request, _("Players entered: {count}.").format(count=len(added.entered)))
    if added.already:
        messages.info(request, _("In already: {names}.").format(names=", ".join(added.already)))
    if len(added.entered) == 1 and not known:
        return _to_cards(tournament, added.entered[0])
    return redirect("tournament-players", tournament.pk)


def _replace_card(request: HttpRequest, tournament: Tournament, user: User) -> HttpResponse:
    user_id, card = (number(request.POST.get(field, "")) for field in ("user", "card"))
    player = by_list.replace_card(tournament, user, user_id, card)
    note = _("This is the new card of {name}. The old one no longer works.")
    messages.success(request, note.format(name=player.name))
    return _to_cards(tournament, user_id)


def _rename(request: HttpRequest, tournament: Tournament, user: User) -> HttpResponse:
    user_id = number(request.POST.get("user", ""))
    player = by_list.rename(tournament, user, user_id, request.POST.get("name", ""))
    messages.success(request, _("That player is now {name}.").format(name=player.name))
    return redirect("tournament-players", tournament.pk)


#: By the value of the form's `do`.
_DEEDS = {
    "check": _check_list,
    "add": _add_one,
    "confirm": _confirm,
    "replace": _replace_card,
    "rename": _rename,
}


def _with_cards(tournament: Tournament, user: User) -> QuerySet[MadePlayer]:
    removed = tournament.entries.filter(status=Entry.Status.REMOVED).exclude(user=None)
    return by_list.made_players(tournament, user).exclude(user__in=removed.values("user"))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def players_page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament, user = finding.find(tournament_id), guests.known_user(request)
    check_organiser(tournament, user)
    refused = None
    if deed := _DEEDS.get(request.POST.get("do", "")):
        try:
            return deed(request, tournament, user)
        except Refusal as refusal:
            refused = refusal
    context = {
        "tournament": tournament,
        "players": _with_cards(tournament, user),
        "classes": by_list.earlier_classes(tournament, user),
        "error": refused and refused.message,
        "text": request.POST.get("text", ""),
        "late_name": request.POST.get("name", "") if deed is _add_one else "",
        "most_names": lines.MAX_NAMES,
    }
    status = refused.status if refused else 200
    return render(request, "tournaments/joining/players.html", context, status=status)


@require_safe
@never_cache
def cards_page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = finding.find(tournament_id)
    shown = _with_cards(tournament, guests.known_user(request))
    if "user" in request.GET and not (shown := shown.filter(user=number(request.GET["user"]))):
        raise players.not_kept()
    back = reverse("tournament-players", args=[tournament.pk])
    return pages.sheet(request, shown, tournament.name, back)
