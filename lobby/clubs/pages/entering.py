"""Joining and leaving, and the list of members."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.capacity import limits
from accounts.membership import meeting
from accounts.membership.models import Club, Member
from accounts.pages import links
from accounts.refusals import Refusal
from accounts.sign_in import guests
from lobby.class_lists.pages import number
from lobby.clubs import finding, joining
from lobby.clubs.pages.club import basics, outsiders_page


@require_POST
def join(request: HttpRequest, club_id: str) -> HttpResponse:
    club = finding.find(club_id, request.user.pk)
    joining.join(club.pk, guests.acting_user(request))
    return redirect(club)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def by_code(request: HttpRequest) -> HttpResponse:
    """A GET shows whose code it is, and a POST joins."""
    meeting.require_entry(request.user.pk, None)
    if not (typed := request.POST.get("code") or request.GET.get("code")):
        return render(request, "clubs/code.html")
    try:
        club = finding.by_code(typed, limits.address_of(request))
    except Refusal as refusal:
        context = {"code": typed, "error": refusal.message}
        return render(request, "clubs/code.html", context, status=refusal.status)
    if request.method == "POST":
        joining.join(club.pk, guests.acting_user(request), club.code)
    elif not finding.role_in(club, request.user.pk):
        return outsiders_page(request, club, club.code)
    return redirect(club)


@require_POST
def leave(request: HttpRequest, club_id: str) -> HttpResponse:
    user = guests.known_user(request)
    club = finding.find(club_id, user.pk)
    try:
        joining.leave(club.pk, user)
    except Refusal as refusal:
        if refusal.code != "illegal":
            raise
        messages.error(request, refusal.message)
        return redirect("club-members", club.pk)
    return redirect("clubs")


def _act(request: HttpRequest, club: Club) -> HttpResponse:
    leader = guests.known_user(request)
    meeting.require_leader(leader.pk, club.pk)
    if (deed := joining.DEEDS.get(request.POST.get("do", ""))) is None:
        raise Refusal.malformed(f"`do` is one of {', '.join(joining.DEEDS)}")
    try:
        deed(club.pk, leader, number(request.POST.get("user", "")))
    except Refusal as refusal:
        messages.error(request, refusal.message)
    else:
        if request.POST["do"] == "remove":
            messages.success(request, _("Removed. They can come back only if a leader agrees."))
    is_member = finding.role_in(club, leader.pk)
    return redirect(reverse("club-members", args=[club.pk]) if is_member else "clubs")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def members(request: HttpRequest, club_id: str) -> HttpResponse:
    club = finding.as_member(club_id, request.user.pk)
    if request.method == "POST":
        return _act(request, club)
    context = basics(request, club)
    everyone = club.members.select_related("user").order_by("user__search_key")
    context["members"] = sorted(everyone, key=lambda member: Member.Role.values.index(member.role))
    if context["is_leader"]:
        requests = club.requests.filter(user__is_active=True).select_related("user")
        context |= {"requests": requests.order_by("pk"), "has_class": finding.has_class(club)}
        if club.entry == Club.Entry.CODE:
            path = reverse("club-code", query={"code": club.code})
            context["invitation"] = links.shareable_url(request, path)
    return render(request, "clubs/members.html", context)
