"""What a leader sees of the class: each pupil's games and puzzles, and the wins they missed."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Count, Q

from games.five.puzzles.models import MissedWin, SolverRating, Try
from games.five.puzzles.problems.puzzle import Kind, Puzzle
from games.models import Player
from lobby.class_lists import players
from lobby.class_lists.models import MadePlayer
from lobby.clubs import table

MISSED_SHOWN = 12


class Progress(NamedTuple):
    pupil: MadePlayer
    games: table.Record
    puzzles_solved: int
    puzzles_tried: int
    puzzle_rating: int | None

    @property
    def has_played(self) -> bool:
        return any(self.games)


class Missed(NamedTuple):
    puzzle: Puzzle
    #: Each pupil who missed it, with the match in which they did.
    by: list[tuple[str, str]]


class Theme(NamedTuple):
    kind: Kind
    depth: int
    times: int
    pupils: int


def of_class(club_id: str) -> list[Progress]:
    """In the order of the list. The number of queries is fixed."""
    pupils = list(players.pupils_of(club_id).order_by("pk"))
    ids = [pupil.pk for pupil in pupils]
    games = table.records(Player.objects.filter(user__in=ids))
    solved = Count("pk", Q(solved_at__isnull=False, answer_shown=False))
    tries = Try.objects.filter(user__in=ids).values_list("user").annotate(s=solved, n=Count("pk"))
    puzzles = {user_id: (done, tried) for user_id, done, tried in tries}
    rated = SolverRating.objects.filter(user__in=ids).values_list("user", "rating")
    ratings = {user_id: round(rating) for user_id, rating in rated}
    return [
        Progress(p, games.get(p.pk, table.Record()), *puzzles.get(p.pk, (0, 0)), ratings.get(p.pk))
        for p in pupils
    ]


def missed_wins(pupils: Collection[MadePlayer]) -> tuple[list[Theme], list[Missed]]:
    """The commonest kinds, and the positions that most pupils missed, then the shortest wins."""
    called = {pupil.pk: pupil.name for pupil in pupils}
    rows = MissedWin.objects.filter(user__in=called).order_by("-created_at")
    columns = ("position", "user", "match", "problem__kind", "problem__depth")
    by: dict[str, list[tuple[str, str]]] = defaultdict(list)
    depths: dict[str, int] = {}
    kinds: dict[tuple[Kind, int], Counter[int]] = defaultdict(Counter)
    for position, user_id, match_id, kind, depth in rows.values_list(*columns):
        by[position].append((called[user_id], match_id))
        depths[position] = depth
        kinds[kind, depth][user_id] += 1
    themes = [Theme(*key, each.total(), len(each)) for key, each in kinds.items()]
    most = sorted(by, key=lambda position: (-len(by[position]), depths[position]))[:MISSED_SHOWN]
    examples = {row.position: row for row in rows.filter(position__in=most)}
    return (
        sorted(themes, key=lambda theme: (-theme.times, theme.depth)),
        [Missed(examples[key].puzzle, by[key]) for key in most if key in examples],
    )
