"""A level is earned by playing, and unlocks avatars."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from games.models import Rating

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


class Level(NamedTuple):
    number: int
    earned: int
    needed: int


def level_of(records: Iterable[Rating]) -> Level:
    """A finished game earns one point and a win two. Each level costs more than the last."""
    points, number = sum(2 * r.wins + r.draws + r.losses for r in records), 1
    while points >= _POINTS_PER_LEVEL * number:
        points -= _POINTS_PER_LEVEL * number
        number += 1
    return Level(number, points, _POINTS_PER_LEVEL * number)
