"""Small pictures of a Battleship sea, for the lobby and the rules."""

from collections.abc import Iterable
from typing import Any

from django import template

from games.rules.battleship.model import Ship
from games.rules.battleship.sea import POINTS, SIZE, hull

register = template.Library()

TEMPLATE = "games/battleship/chart.html"


def _chart(ships: Iterable[Ship], shots: set[str], columns: int, rows: int) -> dict[str, Any]:
    def corner(point: str) -> dict[str, int]:
        x, y = POINTS[point]
        return {"x": x, "y": rows - 1 - y}

    def outline(ship: Ship) -> dict[str, Any]:
        width, height = (ship.length, 1) if ship.horizontal else (1, ship.length)
        top = corner(max(hull(ship), key=lambda point: POINTS[point][1]))["y"]
        # Strings, since a template would write a float with the reader's decimal comma.
        size = {"width": f"{width - 0.3:.1f}", "height": f"{height - 0.3:.1f}"}
        return {"x": corner(ship.at)["x"], "y": top, "sunk": hull(ship) <= shots, **size}

    down = "".join(f"M{x} 0V{rows}" for x in range(1, columns))
    return {
        "columns": columns,
        "rows": rows,
        "ruling": down + "".join(f"M0 {y}H{columns}" for y in range(1, rows)),
        "ships": [outline(ship) for ship in ships],
        "marks": {point: corner(point) for point in sorted(shots)},
    }


@register.inclusion_tag(TEMPLATE)
def sea_preview(view: dict[str, Any], owner: int) -> dict[str, Any]:
    """Draws only what is public, whoever's view it is given."""
    shots = [shot for shot in view["shots"] if shot["seat"] != owner]
    wrecks = [
        Ship(ship["at"], ship["length"], ship["horizontal"])
        for ship in view["fleets"][owner]
        if ship["sunk"]
    ]
    hits = {shot["at"] for shot in shots if shot["outcome"] != "miss"}
    return {**_chart(wrecks, {shot["at"] for shot in shots}, SIZE, SIZE), "hits": hits}


@register.inclusion_tag(TEMPLATE)
def sea_diagram(ships: str, shots: str = "", columns: int = 8, rows: int = 5) -> dict[str, Any]:
    """Each ship is written as its two ends, like `b2-b4`."""
    fleet = []
    for first, last in (ship.split("-") for ship in ships.split()):
        (x, y), (far_x, far_y) = POINTS[first], POINTS[last]
        fleet.append(Ship(first, far_x - x + far_y - y + 1, horizontal=y == far_y))
    hits = {point for ship in fleet for point in hull(ship)}
    return {**_chart(fleet, set(shots.split()), columns, rows), "hits": hits}
