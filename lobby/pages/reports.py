"""The form that reports a player."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.capacity import limits
from accounts.models import User
from accounts.sign_in import guests
from games.models import Player
from games.presenting.matches import match_or_404
from games.presenting.translator import Translator
from games.rules.registry import all_games
from lobby.chat import reports


def _label(seat: Player) -> str:
    game_id, began = seat.match.room.game, timezone.localtime(seat.match.started_at)
    name = Translator().say(all_games()[game_id].name) if game_id in all_games() else game_id
    return f"{name} · {began:%Y-%m-%d %H:%M}"


class ReportForm(forms.Form):
    reason = forms.CharField(
        label=_("What happened?"), max_length=1000, widget=forms.Textarea({"rows": 4})
    )
    message = forms.IntegerField(
        required=False, min_value=1, max_value=2**62, widget=forms.HiddenInput
    )

    def __init__(self, data: Any, seats: dict[str, Player], message: str) -> None:
        latest = "" if message else next(iter(seats), "")
        super().__init__(data, initial={"message": message, "match": latest})
        if seats:
            self.fields["match"] = forms.ChoiceField(
                label=_("In which game?"),
                required=False,
                choices=[
                    *((match_id, _label(seat)) for match_id, seat in seats.items()),
                    ("", _("None of these")),
                ],
                widget=forms.Select({"class": "input"}),
            )


@require_http_methods(["GET", "HEAD", "POST"])
def report(request: HttpRequest, user_id: int) -> HttpResponse:
    accused, said = get_object_or_404(User, pk=user_id), request.GET.get("message", "")
    seats = {seat.match_id: seat for seat in reports.seats_against(accused, request.user.pk)}
    if named := request.GET.get("match"):
        # Whoever may see a match may report one of its players.
        if (seat := reports.seat_in(accused, match_or_404(named, request.user.pk))) is None:
            raise Http404
        seats = {named: seat} | seats
    form = ReportForm(request.POST or None, seats, said if said.isdecimal() else "")
    if not form.is_valid():
        return render(request, "lobby/report.html", {"form": form, "player": accused})
    reporter, sent = guests.acting_user(request), form.cleaned_data
    limits.spend("reports by user", reporter.pk)
    seat = seats.get(sent.get("match", ""))
    reports.file(reporter, accused, sent["reason"], sent["message"], seat)
    messages.success(request, _("Thank you. Staff will read your report."))
    return redirect(accused)
