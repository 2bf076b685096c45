"""A small picture of a game that the site draws from its grids."""

from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

register = template.Library()

_PICTURE = (
    '<svg viewBox="-.1 -.1 {across} {down}" width="100%" height="100%" class="grid-picture"'
    ' aria-hidden="true"><path d="{ruling}" stroke="var(--grid)" stroke-width=".04"/>{marks}'
    '<polyline points="{line}" fill="none" stroke="var(--text)" stroke-width=".12"'
    ' stroke-linecap="round"/></svg>'
)
_SYMBOL = '<text x="{}.5" y="{}.7" font-size=".6" text-anchor="middle" fill="var(--{})">{}</text>'
_INKS = ("violet", "red", "green", "marker-ink")


@register.simple_tag
def seat_shape(look: str, seat: int) -> str:
    return f"{static('icons/seats.svg')}#{'disc' if look == 'discs' else 'mark'}{seat}"


def _mark(cell: dict[str, Any], look: str, x: int, y: int) -> str:
    seat = cell.get("seat")
    if symbol := cell.get("symbol"):
        ink = "text" if seat is None else _INKS[seat % len(_INKS)]
        return format_html(_SYMBOL, x, y, ink, symbol)
    if seat is None:
        return ""
    shape = seat_shape(look, seat)
    return format_html('<use href="{}" x="{}" y="{}" width="1" height="1"/>', shape, x, y)


@register.simple_tag
def grid_picture(grid: dict[str, Any]) -> str:
    """Takes a grid of a room state's `board`, as JSON data."""
    width, cells = grid["width"], grid["cells"]
    height = len(cells) // width
    places = {cell["id"]: (index % width, index // width) for index, cell in enumerate(cells)}
    ruling = [f"M{x} 0v{height}" for x in range(width + 1)]
    ruling += [f"M0 {y}h{width}" for y in range(height + 1)]
    marks = ((_mark(cell, grid["look"], *places[cell["id"]]),) for cell in cells)
    return format_html(
        _PICTURE,
        across=f"{width}.2",
        down=f"{height}.2",
        ruling="".join(ruling),
        marks=format_html_join("", "{}", marks),
        line=" ".join("{}.5,{}.5".format(*places[name]) for name in grid["line"]),
    )
