"""A Battleship view in words: as two grids, and as sentences."""

from typing import Any

from games.rules import Cell, Grid, SeatName, Text
from games.rules.battleship.model import Fire, Ship
from games.rules.battleship.sea import LENGTHS, POINTS, SIZE, hull

_FROM_THE_TOP = sorted(POINTS, key=lambda at: (-POINTS[at][1], POINTS[at][0]))


def _contents(view: Any, owner: int) -> dict[str, Text]:
    contents = {
        shot.at: Text("miss") if shot.outcome == "miss" else Text("hit")
        for shot in view["shots"]
        if shot.seat != owner
    }
    for ship in view["fleets"][owner]:
        for at in hull(Ship(ship["at"], ship["length"], ship["horizontal"])):
            if ship["sunk"]:
                contents[at] = Text("sunk")
            elif at not in contents:
                contents[at] = Text("ship of length {length}", length=ship["length"])
    return contents


def _sea(view: Any, owner: int, title: Text, *, target: bool = False) -> Grid:
    contents = _contents(view, owner)
    cells = [
        Cell(
            at if target else f"sea{owner + 1}-{at}",
            Text("{point}, {content}", point=at, content=contents[at])
            if at in contents
            else Text("{point}", point=at),
            Fire(at) if target else None,
        )
        for at in _FROM_THE_TOP
    ]
    return Grid(title, SIZE, cells)


def grids(view: Any, seat: int | None) -> list[Grid]:
    if seat is None:
        titles = (Text("The sea of {player}", player=SeatName(owner)) for owner in range(2))
        return [_sea(view, owner, title) for owner, title in enumerate(titles)]
    own = _sea(view, seat, Text("Your own sea"))
    if view["phase"] == "deploy":
        return [own]
    return [_sea(view, 1 - seat, Text("The enemy's sea"), target=True), own]


def sentences(view: Any) -> list[Text]:
    return [
        Text(
            "Ships that {player} has afloat: {count}.",
            player=SeatName(owner),
            count=len(LENGTHS) - sum(ship["sunk"] for ship in known),
        )
        for owner, known in enumerate(view["fleets"])
    ]
