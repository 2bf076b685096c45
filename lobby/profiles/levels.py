"""A level is earned by playing, and unlocks avatars."""

from typing import Any, NamedTuple

from django.db.models import F, Sum
from django.utils.translation import gettext_lazy as _

from games.models import Rating
from lobby.progress.models import Award

#: Each avatar's name, and the level that unlocks it.
AVATARS: dict[str, tuple[Any, int]] = {
    "owl": (_("Owl"), 1),
    "cat": (_("Cat"), 1),
    "frog": (_("Frog"), 1),
    "fish": (_("Fish"), 1),
    "hare": (_("Hare"), 2),
    "bird": (_("Bird"), 2),
    "mouse": (_("Mouse"), 3),
    "turtle": (_("Turtle"), 4),
    "bear": (_("Bear"), 5),
    "fox": (_("Fox"), 6),
    "buffalo": (_("Buffalo"), 8),
    "dragon": (_("Dragon"), 10),
}
_POINTS_PER_LEVEL = 3
_WIN_POINTS = 2


class Level(NamedTuple):
    number: int
    earned: int
    needed: int


def points_for_game(score: float) -> int:
    return _WIN_POINTS if score == 1 else 1


def points_of(user_id: int) -> int:
    """Games are counted from the record, which also has those that are older than any award."""
    games = Sum(_WIN_POINTS * F("wins") + F("draws") + F("losses"), default=0)
    others = Sum(F("points") - F("tallied"), default=0)
    record = Rating.objects.filter(user=user_id).aggregate(total=games)
    awards = Award.objects.filter(user=user_id).aggregate(total=others)
    return max(0, int(record["total"] + awards["total"]))


def level_of(points: int) -> Level:
    """Each level costs more than the last."""
    number = 1
    while points >= _POINTS_PER_LEVEL * number:
        points -= _POINTS_PER_LEVEL * number
        number += 1
    return Level(number, points, _POINTS_PER_LEVEL * number)
