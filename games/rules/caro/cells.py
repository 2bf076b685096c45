"""A five-in-a-row view in words: as a grid, and as sentences."""

from functools import cache
from typing import Any

from games.rules.caro.board import COLUMNS
from games.rules.caro.model import Place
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
    marks |= {at: "XO"[number % 2] for number, at in enumerate(view["moves"])}
    cells = _empty_board(view["size"]) | {
        at: Cell(at, Text("{point}, {content}", point=at, content=mark), Place(at))
        for at, mark in marks.items()
    }
    return Grid(_title(view, seat), view["size"], list(cells.values()))


def sentences(view: Any) -> list[Text]:
    sides = ((view["black"], COLOURS["black"]), (1 - view["black"], COLOURS["white"]))
    told = [
        Text(
            "{player}, {colour}: {points}.",
            player=SeatName(seat),
            colour=colour,
            points=", ".join(view["moves"][turn::2]) or Text("no stones"),
        )
        for turn, (seat, colour) in enumerate(sides)
    ]
    return [*told, view["note"]["text"]] if view["note"] else told
