"""Drop discs into seven columns, until someone has four in a line."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from games.rules import (
    Cell,
    Choice,
    Context,
    Cue,
    Event,
    Game,
    Grid,
    Illegal,
    Increment,
    Result,
    SeatName,
    Setup,
    Step,
    Text,
    Thinking,
)
from games.rules.four_in_a_row import bot

Column = Literal["a", "b", "c", "d", "e", "f", "g"]
COLUMNS: tuple[Column, ...] = ("a", "b", "c", "d", "e", "f", "g")
ROWS = 6
_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class State(Struct, frozen=True):
    first: int
    #: Where each disc landed, such as `d1`, in the order of play.
    moves: tuple[str, ...] = ()
    #: The discs that won.
    line: tuple[str, ...] = ()


class Drop(Struct, frozen=True, forbid_unknown_fields=True, tag="drop"):
    column: Column


def _landing(moves: Sequence[str], column: str) -> str | None:
    height = sum(at[0] == column for at in moves)
    return f"{column}{height + 1}" if height < ROWS else None


def _line_through_last(moves: Sequence[str]) -> tuple[str, ...]:
    own, (column, row) = set(moves[::-2]), (moves[-1][0], int(moves[-1][1]))
    for across, up in _DIRECTIONS:
        ahead, behind = list[str](), list[str]()
        for run, way in ((ahead, 1), (behind, -1)):
            step = way
            while (at := f"{chr(ord(column) + step * across)}{row + step * up}") in own:
                run.append(at)
                step += way
        if len(ahead) + len(behind) >= 3:
            return (*reversed(behind), moves[-1], *ahead)
    return ()


def _owners(view: Any) -> dict[str, int]:
    return {at: (view["first"] + index) % 2 for index, at in enumerate(view["moves"])}


class FourInARow(Game[Options, State, Drop]):
    id = "four-in-a-row"
    name = Text("Four in a Row")
    tagline = Text("Drop discs, line up four")
    options_type = Options
    state_type = State
    action_types = (Drop,)
    default_clock = Increment(300, 3)
    bot_levels = tuple(bot.LEVELS)
    bot_pause = 0.5
    allows_hints = True
    allows_takebacks = True
    quick = True

    def statement(self, options: Options) -> Text:
        return Text("Four of your discs in a row, column or diagonal win.")

    def start(self, options: Options, setup: Setup, context: Context) -> Step[State]:
        return Step(State(setup.first))

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if self.result(state) else ((state.first + len(state.moves)) % 2,)

    def choices(self, state: State, seat: int) -> Sequence[Choice[Drop]]:
        return [
            Choice(column, Text("column {column}", column=column), Drop(column))
            for column in COLUMNS
            if _landing(state.moves, column)
        ]

    def apply(self, state: State, seat: int, action: Drop, context: Context) -> Step[State]:
        if (at := _landing(state.moves, action.column)) is None:
            raise Illegal(Text("Column {column} is full.", column=action.column))
        moves = (*state.moves, at)
        after = replace(state, moves=moves, line=_line_through_last(moves))
        return Step(after, [Event("dropped", {"seat": seat, "at": at})])

    def result(self, state: State) -> Result | None:
        if state.line:
            return Result(((state.first + len(state.moves) - 1) % 2,), "four")
        return Result((), "no_moves") if len(state.moves) == ROWS * len(COLUMNS) else None

    def view(self, state: State, seat: int | None) -> dict[str, Any]:
        return {"first": state.first, "moves": state.moves, "line": state.line}

    def view_event(self, state: State, event: Event, seat: int | None) -> Event:
        return event

    def view_action(
        self, state: State, action: dict[str, Any], actor: int, seat: int | None
    ) -> dict[str, Any]:
        return action

    def grids(self, view: Any, seat: int | None) -> Sequence[Grid]:
        owners, rows = _owners(view), [str(row) for row in range(ROWS, 0, -1)]

        def cell(column: Column, row: str) -> Cell:
            owner = owners.get(at := column + row)
            content = Text("empty") if owner is None else SeatName(owner)
            label = Text("{point}, {content}", point=at, content=content)
            return Cell(at, label, Drop(column), seat=owner, last=at in view["moves"][-1:])

        cells = [cell(column, row) for row in rows for column in COLUMNS]
        is_over = view["line"] or len(owners) == len(cells)
        title = self.name if seat is None or is_over else Text("Choose a column to drop a disc.")
        return [Grid(title, len(COLUMNS), cells, "discs", view["line"], COLUMNS, rows)]

    def describe_view(self, view: Any) -> Sequence[Text]:
        owners = _owners(view)
        discs = {seat: sorted(at for at in owners if owners[at] == seat) for seat in (0, 1)}
        return [
            Text("{player}: {points}.", player=SeatName(seat), points=", ".join(points))
            for seat, points in discs.items()
            if points
        ] or [Text("No moves yet.")]

    def cue(self, event: Event) -> Cue:
        return Cue("place", event.data["at"])

    def describe_event(self, event: Event) -> Text:
        player, at = SeatName(event.data["seat"]), event.data["at"]
        return Text("{player} drops a disc to {point}.", player=player, point=at)

    def describe_result(self, state: State) -> Text:
        if state.line:
            return Text("Four in a row, {start} to {end}", start=state.line[0], end=state.line[-1])
        return Text("The board is full")

    def bot(self, view: Any, seat: int, thinking: Thinking) -> Drop:
        played = [COLUMNS.index(at[0]) for at in view["moves"]]
        return Drop(COLUMNS[bot.choose(played, thinking)])
