"""Founding a club, changing its terms, and deleting it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import names
from accounts.membership import meeting
from accounts.membership.models import Club
from accounts.refusals import Refusal
from accounts.sign_in import guests
from accounts.speech.modes import Speech
from lobby.class_lists import players
from lobby.clubs import finding, founding
from lobby.clubs.pages.club import basics


class ClubForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=founding.MAX_NAME)
    about = forms.CharField(
        label=_("Description"),
        max_length=founding.MAX_ABOUT,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )
    entry = forms.ChoiceField(
        label=_("Who can join"),
        choices=Club.Entry.choices,
        initial=Club.Entry.REQUEST,
        widget=forms.RadioSelect,
        help_text=_("A club that is joined by code is not listed, and outsiders cannot see it."),
    )
    speech = forms.ChoiceField(
        label=_("What can be said"),
        choices=Speech.choices,
        initial=Speech.FREE,
        widget=forms.RadioSelect,
        help_text=_("In the club's chat, its rooms and its tournaments."),
    )


def _form_page(request: HttpRequest, club: Club | None) -> HttpResponse:
    stored = {name: getattr(club, name) for name in ClubForm.base_fields} if club else None
    form = ClubForm(request.POST or None, initial=stored, label_suffix="")
    status = 400 if request.method == "POST" else 200
    if form.is_valid():
        user, terms = guests.known_user(request), founding.ClubTerms(**form.cleaned_data)
        try:
            if club is None:
                return redirect(founding.found(user, terms))
            founding.change(club.pk, user, terms)
            return redirect(club)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            status = refusal.status
    context: dict[str, Any] = {"form": form} | (basics(request, club) if club else {})
    return render(request, f"clubs/{'settings' if club else 'new'}.html", context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    meeting.require_entry(request.user.pk, None)
    if getattr(request.user, "is_guest", True):
        messages.info(request, _("Sign up to found a club."))
        return redirect_to_login(request.path)
    return _form_page(request, None)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def change(request: HttpRequest, club_id: str) -> HttpResponse:
    club = finding.as_leader(club_id, request.user.pk)
    if request.POST.get("do") != "new_code":
        return _form_page(request, club)
    founding.replace_code(club.pk, guests.known_user(request))
    messages.success(request, _("The club has a new code. The old one no longer works."))
    return redirect("club-members", club.pk)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def delete(request: HttpRequest, club_id: str) -> HttpResponse:
    club, submitted = finding.as_leader(club_id, request.user.pk), request.method == "POST"
    if submitted and names.key_of(request.POST.get("name", "")) == names.key_of(club.name):
        founding.delete(club.pk)
        messages.success(request, _("{club} is deleted.").format(club=club.name))
        return redirect("clubs")
    context = {"club": club, "pupils": players.pupils_of(club.pk).count(), "mistyped": submitted}
    return render(request, "clubs/delete.html", context, status=400 if submitted else 200)
