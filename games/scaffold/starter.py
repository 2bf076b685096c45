"""Three marks in a line win. Change it into your game: Caro's docs/writing-a-game.md says how."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from games.rules import (
    Cell,
    Choice,
    Context,
    Event,
    Game,
    Grid,
    Illegal,
    Result,
    SeatName,
    Setup,
    Step,
    Text,
    Thinking,
)

COLUMNS, ROWS = "abc", "321"
#: Row by row, from the top left.
POINTS = [column + row for row in ROWS for column in COLUMNS]
LINES = [
    *([column + row for column in COLUMNS] for row in ROWS),
    *([column + row for row in ROWS] for column in COLUMNS),
    ["a1", "b2", "c3"],
    ["a3", "b2", "c1"],
]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class State(Struct, frozen=True):
    turn: int
    #: The seat that holds each marked point.
    marks: dict[str, int] = {}
    last: str | None = None


class Mark(Struct, frozen=True, forbid_unknown_fields=True, tag="mark"):
    at: str


def winning_line(marks: dict[str, int]) -> list[str]:
    held = (line for line in LINES if {marks.get(at) for at in line} in ({0}, {1}))
    return next(held, [])


class Starter(Game[Options, State, Mark]):
    id = "starter"
    name = Text("Starter")
    tagline = Text("Three in a line")
    options_type = Options
    state_type = State
    action_types = (Mark,)
    bot_levels = ("easy",)
    allows_takebacks = True
    #: True only while `apply` takes about a millisecond or less.
    quick = True

    def statement(self, options: Options) -> Text:
        return Text("Three of your marks in a line win.")

    def start(self, options: Options, setup: Setup, context: Context) -> Step[State]:
        return Step(State(turn=setup.first))

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if self.result(state) else (state.turn,)

    def choices(self, state: State, seat: int) -> Sequence[Choice[Mark]]:
        free = [at for at in POINTS if at not in state.marks]
        return [Choice(at, Text("{point}", point=at), Mark(at)) for at in free]

    def apply(self, state: State, seat: int, action: Mark, context: Context) -> Step[State]:
        if action.at not in POINTS or action.at in state.marks:
            raise Illegal(Text("Choose an empty point."))
        after = State(turn=1 - seat, marks=state.marks | {action.at: seat}, last=action.at)
        return Step(after, [Event("marked", {"seat": seat, "at": action.at})])

    def result(self, state: State) -> Result | None:
        if line := winning_line(state.marks):
            return Result((state.marks[line[0]],), "line")
        return Result((), "full") if len(state.marks) == len(POINTS) else None

    # Nothing in this game is secret, and these three say so.
    def view(self, state: State, seat: int | None) -> dict[str, Any]:
        return {"marks": state.marks, "last": state.last}

    def view_event(self, state: State, event: Event, seat: int | None) -> Event:
        return event

    def view_action(
        self, state: State, action: dict[str, Any], actor: int, seat: int | None
    ) -> dict[str, Any]:
        return action

    def grids(self, view: Any, seat: int | None) -> Sequence[Grid]:
        """The site draws the board from this."""
        cells = []
        for at in POINTS:
            owner = view["marks"].get(at)
            content = Text("empty") if owner is None else SeatName(owner)
            label = Text("{point}, {content}", point=at, content=content)
            cells.append(Cell(at, label, Mark(at), seat=owner, last=at == view["last"]))
        grid = Grid(
            Text("Choose an empty point."),
            width=len(COLUMNS),
            cells=cells,
            look="marks",
            line=winning_line(view["marks"]),
            column_names=COLUMNS,
            row_names=ROWS,
        )
        return [grid]

    def describe_view(self, view: Any) -> Sequence[Text]:
        return [
            Text("{point}, {content}", point=at, content=SeatName(owner))
            for at, owner in sorted(view["marks"].items())
        ] or [Text("No moves yet.")]

    def describe_event(self, event: Event) -> Text:
        player = SeatName(event.data["seat"])
        return Text("{player} marks {point}.", player=player, point=event.data["at"])

    def describe_result(self, state: State) -> Text:
        return Text("Three in a line") if winning_line(state.marks) else Text("The board is full")

    def bot(self, view: Any, seat: int, thinking: Thinking) -> Mark:
        """Wins if it can, blocks if it must, and otherwise plays anywhere."""
        free = [at for at in POINTS if at not in view["marks"]]
        for owner in (seat, 1 - seat):
            for at in free:
                if winning_line(view["marks"] | {at: owner}):
                    return Mark(at)
        return Mark(thinking.random.choice(free))
