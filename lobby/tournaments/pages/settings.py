"""Making a tournament, changing it, and naming its organisers."""

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.capacity import limits
from accounts.membership import meeting
from accounts.membership.models import Club
from accounts.models import User
from accounts.refusals import Refusal
from accounts.sign_in import guests
from games.models import Status
from lobby.tournaments.commands import entering, running, setting_up
from lobby.tournaments.commands.changing import check_organiser
from lobby.tournaments.finding import find
from lobby.tournaments.models import Tournament
from lobby.tournaments.pages.advice import advice_on
from lobby.tournaments.pages.terms_form import TermsForm


def _club_asked_for(request: HttpRequest) -> Club | None:
    club_id = meeting.circle_of(request.user.pk).place(request.GET.get("club"))
    if club_id:
        meeting.require_leader(request.user.pk, club_id)
    return Club.objects.filter(pk=club_id).first() if club_id else None


def _form_page(request: HttpRequest, tournament: Tournament | None) -> HttpResponse:
    submitted = request.method == "POST"
    is_member = not getattr(request.user, "is_guest", True)
    club = tournament.club if tournament else _club_asked_for(request)
    club_id = club.pk if club else None
    form = TermsForm(request.POST, is_member=is_member, tournament=tournament, club_id=club_id)
    status = 400 if submitted else 200
    if submitted and form.is_valid():
        try:
            user = guests.acting_user(request)
            if tournament is None:
                return redirect(setting_up.create(user, form.terms()))
            setting_up.change(tournament.pk, user, msgspec.to_builtins(form.changes()))
            return redirect(tournament)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            status = refusal.status
    elif not submitted:
        # The name is still to be typed, which is no error.
        form.errors.clear()
    context: dict[str, object] = {"form": form, "tournament": tournament, "is_member": is_member}
    context["club"] = club
    if tournament:
        context |= {
            "entered": entering.field_size(tournament),
            "organisers": tournament.organisers.order_by("pk"),
            "is_over": tournament.status == Status.FINISHED,
        }
    return render(request, "tournaments/settings.html", context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    return _form_page(request, None)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def change(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = find(tournament_id)
    check_organiser(tournament, guests.known_user(request))
    return _form_page(request, tournament)


@require_safe
def advice(request: HttpRequest) -> HttpResponse:
    """For the form's fields as they stand. Empty until they make sense."""
    tournament = find(wanted) if (wanted := request.GET.get("tournament")) else None
    if tournament:
        meeting.require_entry(request.user.pk, tournament.club_id)
    form = TermsForm(request.GET.dict() | {"name": "-"}, is_member=True, tournament=tournament)
    if not form.is_valid() or not (players := form.cleaned_data.get("players")):
        return JsonResponse({})
    return JsonResponse(msgspec.to_builtins(advice_on(form.terms(), players)))


def _named(name: str) -> int:
    try:
        return User.objects.get_by_natural_key(name).pk
    except User.DoesNotExist:
        raise Refusal("not_found", _("There is no such player.")) from None


@require_POST
def organisers(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament, user = find(tournament_id), guests.known_user(request)
    check_organiser(tournament, user)
    limits.spend("entries by user", user.pk)
    try:
        other = _named(request.POST.get("drop") or request.POST.get("name", ""))
        deed = running.remove_organiser if "drop" in request.POST else running.add_organiser
        deed(tournament_id, user, other)
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return redirect("tournament-settings", tournament_id)
    if not tournament.is_organised_by(user.pk):
        return redirect(tournament)
    return redirect(reverse("tournament-settings", args=[tournament_id], fragment="organisers"))
