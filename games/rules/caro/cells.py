"""A five-in-a-row view in words: as a grid, and as sentences."""

from functools import cache
from typing import Any

from games.rules.caro.board import COLUMNS, stones_of
from games.rules.caro.model import PickFifth, Place
from games.rules.caro.wording import COLOURS
from games.rules.grids import Cell, Grid
from games.rules.text import SeatName, Text


@cache
def _empty_board(size: int) -> dict[str, Cell]:
    points = (f"{column}{row}" for row in range(size, 0, -1) for column in COLUMNS[:size])
    return {at: Cell(at, Text("{point}", point=at), Place(at)) for at in points}


def _title(view: Any, seat: int | None) -> Text:
    if view["phase"] != "play":
        instruction: Text = view["note"]["text"]
        return instruction
    if seat is None:
        return Text("Board")
    colour = COLOURS["black" if seat == view["black"] else "white"]
    return Text("You play {colour}.", colour=colour)


def grid(view: Any, seat: int | None) -> Grid:
    marks: dict[str, str | Text] = dict.fromkeys(view["forbidden"], Text("forbidden"))
    for side, stones in zip("XO", stones_of(view["moves"]), strict=True):
        marks |= dict.fromkeys(stones, side)
    cells = _empty_board(view["size"]) | {
        at: Cell(at, Text("{point}, {content}", point=at, content=mark), Place(at))
        for at, mark in marks.items()
    }
    for at in view["fifths"]:
        label = Text("{point}, {content}", point=at, content=Text("offered"))
        cells[at] = Cell(at, label, PickFifth(at))
    return Grid(_title(view, seat), view["size"], list(cells.values()))


def sentences(view: Any) -> list[Text]:
    sides = ((view["black"], COLOURS["black"]), (1 - view["black"], COLOURS["white"]))
    told = [
        Text(
            "{player}, {colour}: {points}.",
            player=SeatName(seat),
            colour=colour,
            points=", ".join(stones) or Text("no stones"),
        )
        for (seat, colour), stones in zip(sides, stones_of(view["moves"]), strict=True)
    ]
    if view["opening_name"]:
        told.append(Text("This opening is called {name}.", name=view["opening_name"]))
    return [*told, view["note"]["text"]] if view["note"] else told
