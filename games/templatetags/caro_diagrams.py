"""Small five-in-a-row boards as SVG, for the rules page and the lobby."""

from collections.abc import Iterable
from itertools import count
from typing import Any, NamedTuple

from django import template
from django.utils.html import escape
from django.utils.safestring import mark_safe

from games.rules.caro.board import PASS, coordinates

register = template.Library()

#: Columns and rows, by `shape`. A large preview grows to hold every stone.
PREVIEW_SIZES = {"": (11, 7), "square": (9, 9), "large": (13, 13)}
#: The sprite has so many handwritten forms of each mark.
INKS = 3


class Mark(NamedTuple):
    x: int
    y: int
    side: str
    last: bool = False


def _svg(mark: Mark, number: int) -> str:
    frame = '<rect class="frame" width="1" height="1" rx=".1" />' if mark.last else ""
    side = escape(mark.side)
    return (
        f'<g class="{side}" transform="translate({mark.x} {mark.y})">'
        f'<use class="ink" href="#{side}{number % INKS}" width="1" height="1" />'
        f'<circle class="stone" cx=".5" cy=".5" r=".44" />{frame}</g>'
    )


@register.filter
def as_svg(marks: list[Mark]) -> str:
    """Not a loop in the template, where a board's stones would take several times as long."""
    return mark_safe("".join(map(_svg, marks, count())))


def _picture(columns: int, rows: int, marks: Iterable[Mark], **more: Any) -> dict[str, Any]:
    def ruling(offset: float) -> str:
        down = (f"M{x + offset:g} 0V{rows}" for x in range(columns + 1))
        return "".join([*down, *(f"M0 {y + offset:g}H{columns}" for y in range(rows + 1))])

    inside = [mark for mark in marks if 0 <= mark.x < columns and 0 <= mark.y < rows]
    size = {"columns": columns, "rows": rows}
    return {**size, "marks": inside, "squares": ruling(0), "crossings": ruling(0.5), **more}


@register.inclusion_tag("games/caro/diagram.html")
def diagram(rows: str, label: str = "") -> dict[str, Any]:
    """Rows are separated by spaces. x and o are stones; a capital is the stone just played."""
    lines = rows.split()
    marks = (
        Mark(x, y, cell.lower(), cell.isupper())
        for y, line in enumerate(lines)
        for x, cell in enumerate(line)
        if cell != "."
    )
    return _picture(len(lines[0]), len(lines), marks, label=label)


@register.inclusion_tag("games/caro/diagram.html")
def preview(view: dict[str, Any], shape: str = "") -> dict[str, Any]:
    """The part of the board around the latest moves."""
    size = view["size"]
    stones = {at: "xo"[index % 2] for index, at in enumerate(view["moves"]) if at != PASS}
    cells = [(column, size - 1 - row) for column, row in map(coordinates, stones)]
    recent = (cells if shape == "large" else cells[-12:]) or [(size // 2, size // 2)]
    across, down = zip(*recent, strict=True)
    columns, rows = PREVIEW_SIZES[shape]
    if shape == "large":
        extent = max(max(across) - min(across), max(down) - min(down)) + 3
        columns = rows = min(max(columns, extent), size)

    def start(along: tuple[int, ...], span: int) -> int:
        centred = (min(along) + max(along) + 1 - span) // 2
        with_last_move = max(along[-1] - span + 1, min(centred, along[-1]))
        return int(max(0, min(with_last_move, size - span)))

    left, top = start(across, columns), start(down, rows)
    marks = (
        Mark(x - left, y - top, side, last=bool(shape) and (x, y) == cells[-1])
        for (x, y), side in zip(cells, stones.values(), strict=True)
    )
    return _picture(columns, rows, marks)
