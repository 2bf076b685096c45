"""Setting homework, doing it, and seeing who has."""

from datetime import date
from typing import Any, NamedTuple

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.membership.models import Club, Member
from accounts.refusals import Refusal
from accounts.sign_in import guests
from games.five.puzzles.pages import context as puzzle_pages
from games.five.study.forms import rule_choices
from games.ids import new_id
from games.models.rooms import ID_PATTERN
from games.presenting.translator import Translator
from lobby.class_lists import players
from lobby.clubs import finding
from lobby.clubs.models import Homework
from lobby.clubs.teaching import homework

ON_CLUB_PAGE = 5
#: By the rating of their puzzles.
LEVELS = {800: _("Easy"), 1200: _("Medium"), 1600: _("Hard")}
MARKS = {
    "first": _("Solved at the first try"),
    "later": _("Solved after a mistake or a hint"),
    "shown": _("Gave up"),
    "tried": _("Tried"),
    "": _("Not tried"),
}


class Summary(NamedTuple):
    homework: Homework
    #: For a pupil, puzzles solved. For a leader, pupils who have finished.
    done: int
    of: int


def summaries(club: Club, role: str, pupil_id: int | None, most: int | None) -> list[Summary]:
    """The newest first."""
    if role == Member.Role.MEMBER:
        return []
    latest = list(club.homework.order_by("-pk")[:most])
    wanted = {puzzle_id for each in latest for puzzle_id in each.puzzles}
    if role == Member.Role.PUPIL and pupil_id:
        own = homework.marks([pupil_id], wanted)[pupil_id]
        return [
            Summary(each, homework.count_solved(each, own), len(homework.puzzles_of(each)))
            for each in latest
        ]
    ids = list(players.pupils_of(club.pk).values_list("pk", flat=True))
    marks = homework.marks(ids, wanted)
    return [
        Summary(each, sum(homework.is_finished(each, marks[pk]) for pk in ids), len(ids))
        for each in latest
    ]


class HomeworkForm(forms.Form):
    key = forms.RegexField(ID_PATTERN, max_length=13, initial=new_id, widget=forms.HiddenInput)
    title = forms.CharField(label=_("Title"), max_length=homework.MAX_TITLE)
    rule = forms.ChoiceField(label=_("Rule"), choices=rule_choices, widget=forms.RadioSelect)
    kind = forms.ChoiceField(
        label=_("Kind of puzzle"),
        choices=[(kind or "any", name) for kind, name in puzzle_pages.KINDS.items()],
        initial="any",
        widget=forms.RadioSelect,
    )
    level = forms.TypedChoiceField(
        label=_("Difficulty"),
        choices=list(LEVELS.items()),
        coerce=int,
        initial=min(LEVELS),
        widget=forms.RadioSelect,
    )
    count = forms.IntegerField(
        label=_("How many puzzles"), min_value=1, max_value=homework.MAX_PUZZLES, initial=5
    )
    links = forms.CharField(
        label=_("Or choose them yourself"),
        help_text=_("Paste the addresses of puzzles, one a line. Then none are drawn."),
        required=False,
        max_length=4000,
        widget=forms.Textarea({"rows": 2}),
    )
    due_on = forms.DateField(
        label=_("Due on"), required=False, widget=forms.TextInput({"type": "date"})
    )

    def __init__(self, request: HttpRequest) -> None:
        initial = {"rule": puzzle_pages.readers_rule(request)}
        super().__init__(request.POST or None, initial=initial, label_suffix="")

    def clean_due_on(self) -> date | None:
        day: date | None = self.cleaned_data["due_on"]
        if day and day < timezone.localdate():
            raise forms.ValidationError(_("That day has passed."))
        return day

    def puzzles(self, club: Club) -> list[str]:
        chosen = self.cleaned_data
        if chosen["links"]:
            return homework.named_in(chosen["links"])
        kind = None if chosen["kind"] == "any" else chosen["kind"]
        return homework.draw(club.pk, chosen["rule"], kind, chosen["level"], chosen["count"])


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new(request: HttpRequest, club_id: str) -> HttpResponse:
    club, form = finding.as_leader(club_id, request.user.pk), HomeworkForm(request)
    if form.is_valid():
        leader, chosen = guests.known_user(request), form.cleaned_data
        try:
            terms = (chosen["key"], chosen["title"], form.puzzles(club), chosen["due_on"])
            return redirect(homework.assign(club.pk, leader, *terms))
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    status = 400 if request.method == "POST" else 200
    return render(request, "clubs/new_homework.html", {"club": club, "form": form}, status=status)


def _find(request: HttpRequest, club_id: str, homework_id: int) -> Homework:
    club = finding.as_member(club_id, request.user.pk)
    return get_object_or_404(club.homework, pk=homework_id)


def _next_number(work: Homework, user_id: int, after: int = 0) -> int | None:
    """The first puzzle after this one that is still to do."""
    own = homework.marks([user_id], work.puzzles)[user_id]
    to_do = (
        number
        for number, puzzle in enumerate(homework.puzzles_of(work), 1)
        if number > after and own.get(puzzle.id, "") in ("", "tried")
    )
    return next(to_do, None)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def homework_page(request: HttpRequest, club_id: str, homework_id: int) -> HttpResponse:
    """A POST deletes it."""
    work, user = _find(request, club_id, homework_id), guests.known_user(request)
    if request.method == "POST":
        homework.delete(club_id, user, homework_id)
        return redirect("club-class", club_id)
    is_leader = finding.role_in(work.club, user.pk) == Member.Role.LEADER
    puzzles, say = homework.puzzles_of(work), Translator().say
    pupils = list(players.pupils_of(club_id).order_by("pk")) if is_leader else []
    marks = homework.marks([user.pk, *(pupil.pk for pupil in pupils)], work.puzzles)

    def marked(user_id: int) -> list[tuple[str, Any]]:
        return [(mark := marks[user_id].get(p.id, ""), MARKS[mark]) for p in puzzles]

    context = {
        "club": work.club,
        "homework": work,
        "is_leader": is_leader,
        "puzzles": [(say(p.goal), *own) for p, own in zip(puzzles, marked(user.pk), strict=True)],
        "next": _next_number(work, user.pk),
        "rows": [(p, homework.count_solved(work, marks[p.pk]), marked(p.pk)) for p in pupils],
        "legend": MARKS.items(),
    }
    return render(request, "clubs/homework.html", context)


@require_safe
@never_cache
def puzzle(request: HttpRequest, club_id: str, homework_id: int, number: int) -> HttpResponse:
    work = _find(request, club_id, homework_id)
    puzzles = homework.puzzles_of(work)
    if not 1 <= number <= len(puzzles):
        raise Http404
    next_url = work.get_absolute_url()
    if following := _next_number(work, guests.known_user(request).pk, after=number):
        next_url = reverse("club-puzzle", args=[club_id, homework_id, following])
    occasion = f"{work.title} · {number}/{len(puzzles)}"
    return puzzle_pages.puzzle_page(request, puzzles[number - 1], occasion, next_url=next_url)
