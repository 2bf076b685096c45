"""A table as one viewer may know it, asked of its game once for each change."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from games.referee import committing
from games.referee.faults import call_rules
from games.referee.judging import judge
from games.referee.judging.snapshot import RoomSnapshot
from games.rules import Choice, Grid, Text
from games.rules.codec import write_json
from games.runtime.site_time import clock
from lobby.gateways.playpalace.outgoing import Words

#: Of a view that its game does not describe.
MAX_LINES = 200


def _lines_of(value: Any, name: str = "") -> Iterator[Words]:
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _lines_of(part, name if len(value) == 1 else f"{name} {key}".strip())
    elif isinstance(value, list | tuple):
        for number, part in enumerate(value, 1):
            yield from _lines_of(part, f"{name} {number}".strip())
    elif value is not None:
        lines = [value] if isinstance(value, Text) else filter(str.strip, str(value).splitlines())
        for line in lines:
            yield Text("{name}: {value}", name=name, value=line) if name else line


@dataclass(frozen=True)
class TableView:
    table: RoomSnapshot
    seat: int | None
    choices: Sequence[Choice[Any]] = ()
    grids: Sequence[Grid] = ()
    position: Sequence[Words] = ()
    #: The match that those three are of.
    match_id: str | None = None

    @property
    def is_due(self) -> bool:
        """Whether the game waits for the viewer in person."""
        return self.seat in self.table.to_act and self.seat in self.table.people_seats

    @property
    def can(self) -> list[str]:
        """The platform's actions that are open to the viewer."""
        return [] if self.seat is None else judge.open_to(self.table, self.seat, clock.peek())

    @property
    def listed_choices(self) -> list[Choice[Any]]:
        """Those for which no cell stands."""
        cells = {write_json(cell.action) for grid in self.grids for cell in grid.cells}
        return [choice for choice in self.choices if write_json(choice.action) not in cells]


async def look_at(table: RoomSnapshot, seat: int | None) -> TableView:
    if table.match is None:
        return TableView(table, seat)
    game, state = table.game, table.match.state
    choices: Sequence[Choice[Any]] = ()
    in_person = seat is not None and seat in table.people_seats and table.is_running
    if in_person and seat is not None and game.may_act(state, seat):
        async with committing.faults_as_refusals(table.id):
            choices = await call_rules(game, partial(game.choices, state, seat))
    view = game.view(state, seat)
    position = game.describe_view(view) or list(_lines_of(view))[:MAX_LINES]
    return TableView(table, seat, choices, game.grids(view, seat), position, table.match.id)
