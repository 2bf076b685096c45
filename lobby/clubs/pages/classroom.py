"""A leader's pages: paste a class list, print cards, and see how the pupils are doing."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.capacity import limits
from accounts.membership.models import Club, Member
from accounts.models import User
from accounts.refusals import Refusal
from accounts.sign_in import guests
from games.five.puzzles.pages.context import KINDS
from games.presenting.translator import Translator
from lobby.class_lists import pages, players
from lobby.class_lists.reading import lines
from lobby.clubs import finding
from lobby.clubs.pages import homework
from lobby.clubs.pages.club import basics
from lobby.clubs.teaching import progress, pupils


def _check_list(request: HttpRequest, club: Club, leader: User) -> HttpResponse:
    text = request.POST.get("text", "")
    if not (proposals := pupils.preview(club.pk, leader, text)):
        raise Refusal("malformed", _("There are no names in that list."))
    context = {
        "club": club,
        "proposals": proposals,
        "count": sum(proposal.action in ("new", "known") for proposal in proposals),
        "has_earlier": any(proposal.user for proposal in proposals),
        "others": club.members.filter(role=Member.Role.MEMBER).count(),
        "text": text,
    }
    return render(request, "clubs/preview.html", context)


def _confirm(request: HttpRequest, club: Club, leader: User) -> HttpResponse:
    added = pupils.add(club.pk, leader, limits.address_of(request), *pages.confirmed(request))
    messages.success(request, _("Pupils added: {count}.").format(count=len(added)))
    if added and club.entry == Club.Entry.OPEN:
        messages.info(request, _("The club is now joined by request, since it has a class."))
    return redirect("club-class", club.pk)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def class_page(request: HttpRequest, club_id: str) -> HttpResponse:
    club, refused = finding.as_leader(club_id, request.user.pk), None
    if deed := {"check": _check_list, "confirm": _confirm}.get(request.POST.get("do", "")):
        try:
            return deed(request, club, guests.known_user(request))
        except Refusal as refusal:
            refused = refusal
    context = basics(request, club) | {
        "pupils": progress.of_class(club.pk),
        "homework": homework.summaries(club, Member.Role.LEADER, None, None),
        "error": refused and refused.message,
        "text": request.POST.get("text", ""),
        "most_names": lines.MAX_NAMES,
    }
    return render(request, "clubs/class.html", context, status=refused.status if refused else 200)


@require_safe
@never_cache
def cards_page(request: HttpRequest, club_id: str) -> HttpResponse:
    club = finding.as_leader(club_id, request.user.pk)
    shown = players.pupils_of(club.pk).order_by("pk")
    if "user" in request.GET and not (
        shown := shown.filter(user=pages.number(request.GET["user"]))
    ):
        raise players.not_kept()
    return pages.sheet(request, shown, club.name, reverse("club-class", args=[club.pk]))


def _change_pupil(request: HttpRequest, club: Club, user_id: int) -> HttpResponse:
    who = (club.pk, guests.known_user(request), user_id)
    match request.POST.get("do"):
        case "replace":
            pupil = pupils.replace_card(*who, pages.number(request.POST.get("card", "")))
            note = _("This is the new card of {name}. The old one no longer works.")
            onward = reverse("club-cards", args=[club.pk], query={"user": user_id})
        case "rename":
            pupil = pupils.rename(*who, request.POST.get("name", ""))
            note, onward = _("That player is now {name}."), request.path
        case "remove":
            pupil = pupils.remove(*who)
            note, onward = _("{name} is deleted."), reverse("club-class", args=[club.pk])
        case _:
            raise Refusal.malformed("`do` is one of replace, rename, remove")
    messages.success(request, note.format(name=pupil.name))
    return redirect(onward)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def pupil_page(request: HttpRequest, club_id: str, pupil_id: int) -> HttpResponse:
    club, refused = finding.as_leader(club_id, request.user.pk), None
    row = next((row for row in progress.of_class(club.pk) if row.pupil.pk == pupil_id), None)
    if row is None:
        raise players.not_kept()
    if request.method == "POST":
        try:
            return _change_pupil(request, club, pupil_id)
        except Refusal as refusal:
            refused = refusal
    context = basics(request, club) | {
        "row": row,
        "pupil": row.pupil,
        "homework": homework.summaries(club, Member.Role.PUPIL, pupil_id, None),
        "error": refused and refused.message,
    }
    return render(request, "clubs/pupil.html", context, status=refused.status if refused else 200)


@require_safe
@never_cache
def missed_wins(request: HttpRequest, club_id: str) -> HttpResponse:
    club = finding.as_leader(club_id, request.user.pk)
    themes, missed = progress.missed_wins(list(players.pupils_of(club.pk)))
    context = basics(request, club) | {
        "themes": [(theme, KINDS[theme.kind]) for theme in themes],
        "missed": [
            (each.puzzle.public(), Translator().say(each.puzzle.goal), each.by) for each in missed
        ],
    }
    return render(request, "clubs/missed.html", context)
