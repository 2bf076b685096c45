"""What each side could do with one more stone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct

from games.five.tactics.explaining import SYMBOLS, threat_made
from games.five.tactics.lines import FIVE, FOUR, OPEN_THREE, members
from games.five.tactics.position import Position
from games.rules.caro.model import Colour
from games.rules.caro.winning import Rule
from games.rules.text import Text

_COLOURS: tuple[Colour, ...] = ("black", "white")
#: These are met by one stone, so they are no danger until they are made.
_SINGLE = (Text("a four"), Text("an open three"))


class Threat(Struct):
    colour: Colour
    points: tuple[str, ...]
    text: Text


def _most_urgent(position: Position) -> int:
    """The mover's fives, or else unstoppable fours, or else what may be two threats at once."""
    side = position.mover
    forks = position.marked(FOUR, side) & position.marked(OPEN_THREE, side)
    forks |= position.marked_twice(OPEN_THREE, side)
    return (
        position.marked(FIVE, side) or position.winning_fours(side) or position.legal(forks, side)
    )


def _of_mover(position: Position) -> Iterator[Threat]:
    points_by_name = defaultdict(list)
    for point in members(_most_urgent(position)):
        if (name := threat_made(position, point)) and name not in _SINGLE:
            points_by_name[name].append(point)
    for name, found in points_by_name.items():
        points, side = position.names(found), SYMBOLS[position.mover]
        text = Text(
            "{side} can make {threat} at {points}.",
            side=side,
            threat=name,
            points=", ".join(points),
        )
        yield Threat(_COLOURS[position.mover], points, text)


def standing(rule: Rule, size: int, moves: Sequence[str]) -> list[Threat]:
    """Those of the side to move come first."""
    position = Position.after(rule, size, moves)
    return [*_of_mover(position), *_of_mover(position.passed())]
