"""The commands that tell of a table or help to read its boards, and the key for each."""

from collections.abc import Iterator, Sequence
from functools import partial

from django.urls import reverse

from accounts.pages import links
from games.rules import Text
from lobby.gateways.playpalace.at_table import moves, reports
from lobby.gateways.playpalace.menus import Command, Deed
from lobby.gateways.playpalace.outgoing import Words
from lobby.gateways.playpalace.session import Session


async def _next_grid(session: Session) -> None:
    session.at_table.grid_number += 1
    if grid := session.at_table.grid:
        await session.screen.speak(grid.title)


def asking_commands(session: Session) -> Iterator[Command]:
    table_view, table, screen = session.table_view, session.table_view.table, session.screen

    def telling(lines: Sequence[Words]) -> Deed:
        return lambda: screen.speak(" ".join(map(session.say, lines)))

    if table.is_playing and table_view.grids and table_view.seat is not None:
        prompt = Text(
            "The name of a cell, such as {example}", example=table_view.grids[0].cells[0].id
        )
        ask = partial(screen.ask, "move", prompt, partial(moves.play, session))
        yield Command("type_move", Text("Type a move"), ask, "m")
    if len(table_view.grids) > 1:
        yield Command("next_board", Text("Switch boards"), partial(_next_grid, session), "v")
    status = reports.status(table_view, session.translator)
    yield Command("whose_turn", Text("Whose turn"), telling([status]), "t")
    if table.match:
        position = table_view.position or [status]
        yield Command("check_scores", Text("Scores and position"), telling(position), "s")
        read = partial(screen.read, "position", position)
        yield Command("read_position", Text("The position, line by line"), read, "shift+s")
        last = session.at_table.last_move or [Text("No move has been heard yet.")]
        yield Command("last_move", Text("Last move"), telling(last), "l")
        yield Command("clocks", Text("Clocks"), telling(reports.times(table)), "c")
    present = telling(reports.people_present(table, session.translator))
    yield Command("whos_at_table", Text("Who is at the table"), present, "ctrl+w")
    rules: list[Words] = [
        f"{reports.terms(table, session.translator)}.",
        table.game.statement(table.options),
    ]
    yield Command("rules", Text("Rules"), telling(rules), "ctrl+i")


async def _show_link(session: Session) -> None:
    path = reverse("room", args=[session.table_view.table.id])
    url = links.shareable_url(session.socket.request, path)
    await session.screen.ask("invitation", Text("Invitation link"), None, url)


def invitation(session: Session) -> Command:
    return Command("invite", Text("Invitation link"), partial(_show_link, session))
