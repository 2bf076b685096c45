"""Puzzles that a leader sets for the class, and how far each pupil has got."""

import re
from collections import defaultdict
from collections.abc import Collection
from datetime import date
from typing import Literal

from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.membership.models import Member
from accounts.models import User
from accounts.refusals import Refusal
from accounts.speech import word_filter
from games.five.puzzles import choosing
from games.five.puzzles.models import Try
from games.five.puzzles.problems.catalogue import shipped
from games.five.puzzles.problems.puzzle import Kind as PuzzleKind
from games.five.puzzles.problems.puzzle import Puzzle
from games.rules import Text
from games.rules.caro.winning import Rule
from lobby.clubs import finding
from lobby.clubs.models import Homework
from lobby.notifications.kinds import Kind
from lobby.notifications.notifying import notify, withdraw

MAX_PUZZLES = 20
MAX_KEPT = 200
MAX_TITLE = 60

#: `first`: solved at the first try. `later`: after a mistake or a hint. `shown`: they gave up.
Mark = Literal["first", "later", "shown", "tried", ""]
SOLVED: tuple[Mark, ...] = ("first", "later")


def _key(homework: Homework) -> str:
    return f"homework:{homework.club_id}:{homework.pk}"


def draw(club_id: str, rule: Rule, kind: PuzzleKind | None, rating: int, count: int) -> list[str]:
    """Near this rating, easiest first, and none that the class has been set before."""
    earlier = Homework.objects.filter(club=club_id).values_list("puzzles", flat=True)
    used = {puzzle_id for puzzle_ids in earlier for puzzle_id in puzzle_ids}
    fresh = {p.id: p for p in choosing.of_rule(rule) if p.id not in used and kind in (None, p.kind)}
    drawn: list[Puzzle] = []
    while len(drawn) < count:
        if (puzzle := choosing.near(rating, fresh.values(), {})) is None:
            raise Refusal("not_found", _("Too few puzzles of this kind are left for the class."))
        drawn.append(fresh.pop(puzzle.id))
    return [puzzle.id for puzzle in sorted(drawn, key=lambda puzzle: puzzle.rating)]


def named_in(text: str) -> list[str]:
    """The puzzles of some pasted links or ids."""
    found = []
    for word in re.findall(r"[^\s,;]+", text):
        puzzle_id = re.split("[?#]", word)[0].rstrip("/").rpartition("/")[2]
        if puzzle_id not in shipped():
            shown = names.printable(word)[:80]
            raise Refusal("malformed", _("“{word}” is not a link to a puzzle."), word=shown)
        found.append(puzzle_id)
    return list(dict.fromkeys(found))


def assign(
    club_id: str, leader: User, key: str, title: str, puzzle_ids: list[str], due_on: date | None
) -> Homework:
    title = names.printable(title)[:MAX_TITLE]
    word_filter.require_clean(title)
    if not 0 < len(puzzle_ids) <= MAX_PUZZLES:
        raise Refusal("malformed", _("Homework has 1 to {most} puzzles."), most=MAX_PUZZLES)
    with finding.leading(club_id, leader) as club:
        if earlier := club.homework.filter(key=key).first():
            return earlier
        if club.homework.count() >= MAX_KEPT:
            message = _("A class can have {most} pieces of homework. Delete an old one first.")
            raise Refusal("rate_limited", message, most=MAX_KEPT)
        homework = club.homework.create(key=key, title=title, puzzles=puzzle_ids, due_on=due_on)
        pupils = club.members.filter(role=Member.Role.PUPIL).values_list("user", flat=True)
        text, url = Text("New homework: {title}", title=title), homework.get_absolute_url()
        notify(list(pupils), Kind.HOMEWORK, key=_key(homework), text=text, url=url)
    return homework


def forget(homework: Homework) -> None:
    withdraw(_key(homework))
    homework.delete()


def delete(club_id: str, leader: User, homework_id: int) -> None:
    with finding.leading(club_id, leader) as club:
        if homework := club.homework.filter(pk=homework_id).first():
            forget(homework)


def puzzles_of(homework: Homework) -> list[Puzzle]:
    """Less any that this version no longer ships."""
    return [shipped()[puzzle_id] for puzzle_id in homework.puzzles if puzzle_id in shipped()]


def _mark(attempt: Try) -> Mark:
    if attempt.answer_shown:
        return "shown"
    if attempt.solved_at is None:
        return "tried"
    return "first" if attempt.first == Try.First.SOLVED else "later"


def marks(user_ids: Collection[int], puzzle_ids: Collection[str]) -> dict[int, dict[str, Mark]]:
    """By pupil and puzzle. A puzzle that they have not tried is left out."""
    found: dict[int, dict[str, Mark]] = defaultdict(dict)
    for attempt in Try.objects.filter(user__in=user_ids, puzzle__in=puzzle_ids):
        found[attempt.user_id][attempt.puzzle] = _mark(attempt)
    return found


def count_solved(homework: Homework, own: dict[str, Mark]) -> int:
    return sum(own.get(puzzle.id) in SOLVED for puzzle in puzzles_of(homework))


def is_finished(homework: Homework, own: dict[str, Mark]) -> bool:
    """Giving up ends a puzzle too, though it does not solve it."""
    return all(own.get(puzzle.id) in (*SOLVED, "shown") for puzzle in puzzles_of(homework))
