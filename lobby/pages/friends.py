"""Finding, adding, blocking and reporting players."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import friends, guests, limits, links
from accounts.models import Block, User
from accounts.refusals import Refusal
from lobby import chat
from lobby.models import Report
from lobby.pages.home import challenge_terms

_DEEDS = {
    "befriend": friends.befriend,
    "part": friends.part,
    "block": friends.block,
    "unblock": friends.unblock,
}


def _relations(user_id: int | None) -> dict[User, str]:
    if user_id is None:
        return {}
    found = {}
    for tie in friends.ties_of(user_id).select_related("asker", "asked").order_by("pk"):
        asking = "asked" if tie.asker_id == user_id else "asking"
        found[tie.other_than(user_id)] = "friend" if tie.accepted else asking
    blocks = Block.objects.filter(blocker=user_id).select_related("blocked").order_by("pk")
    return found | {block.blocked: "blocked" for block in blocks}


def relation_to(viewer: User, player: User) -> str:
    return _relations(viewer.pk).get(player, "")


@require_safe
@never_cache
def friends_page(request: HttpRequest) -> HttpResponse:
    relations, query = _relations(request.user.pk), request.GET.get("q", "")
    if query:
        limits.spend("requests by address", limits.address_of(request))
    found = [person for person in friends.search(query) if person != request.user]
    context = {
        "query": query,
        "found": [(person, relations.get(person, "")) for person in found],
        "requests": [
            (p, kind)
            for p, kind in relations.items()
            if kind in ("asking", "asked") and p.is_active
        ],
        "blocked": [(p, kind) for p, kind in relations.items() if kind == "blocked"],
        **challenge_terms(None),
    }
    return render(request, "lobby/friends.html", context)


@require_POST
def relate(request: HttpRequest, user_id: int) -> HttpResponse:
    other, deed = get_object_or_404(User, pk=user_id), _DEEDS.get(request.POST.get("do", ""))
    if deed is None:
        raise Refusal.malformed(f"`do` is one of {', '.join(_DEEDS)}")
    deed(guests.acting_user(request), other)
    return redirect(links.next_path(request))


class ReportForm(forms.Form):
    reason = forms.CharField(
        label=_("What happened?"), max_length=1000, widget=forms.Textarea({"rows": 4})
    )
    message = forms.IntegerField(
        required=False, min_value=1, max_value=2**62, widget=forms.HiddenInput
    )


@require_http_methods(["GET", "HEAD", "POST"])
def report(request: HttpRequest, user_id: int) -> HttpResponse:
    accused, said = get_object_or_404(User, pk=user_id), request.GET.get("message", "")
    form = ReportForm(request.POST or None, initial={"message": said if said.isdecimal() else ""})
    if not form.is_valid():
        return render(request, "lobby/report.html", {"form": form, "player": accused})
    reporter = guests.acting_user(request)
    limits.spend("reports by user", reporter.pk)
    Report.objects.create(
        reporter=reporter,
        accused=accused,
        reason=form.cleaned_data["reason"],
        chat=chat.context_of(accused, form.cleaned_data["message"]),
    )
    messages.success(request, _("Thank you. Staff will read your report."))
    return redirect(accused)
