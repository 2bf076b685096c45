"""Small five-in-a-row boards as SVG, for the rules page and the lobby."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django import template

register = template.Library()

PREVIEW_COLUMNS, PREVIEW_ROWS = 11, 7


class Mark(NamedTuple):
    x: int
    y: int
    side: str
    last: bool = False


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
def preview(view: dict[str, Any]) -> dict[str, Any]:
    """The part of the board around the latest moves."""
    size = view["size"]
    cells = [(ord(at[0]) - ord("a"), size - int(at[1:])) for at in view["moves"]]
    recent = cells[-12:] or [(size // 2, size // 2)]

    def start(axis: int, span: int) -> int:
        middle = round(sum(cell[axis] for cell in recent) / len(recent))
        return int(max(0, min(middle - span // 2, size - span)))

    left, top = start(0, PREVIEW_COLUMNS), start(1, PREVIEW_ROWS)
    marks = (Mark(x - left, y - top, "xo"[index % 2]) for index, (x, y) in enumerate(cells))
    return _picture(PREVIEW_COLUMNS, PREVIEW_ROWS, marks)
