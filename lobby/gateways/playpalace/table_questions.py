"""The commands that tell of a table or help to read its boards, and the key for each."""

from collections.abc import Iterator, Sequence
from functools import partial

from django.urls import reverse

from accounts import links
from games.rules import Text
from lobby.gateways.playpalace import moves, reports
from lobby.gateways.playpalace.menus import Command, Deed
from lobby.gateways.playpalace.outgoing import Words
from lobby.gateways.playpalace.session import Session


async def _next_grid(session: Session) -> None:
    session.at_table.grid_number += 1
    if grid := session.at_table.grid:
        await session.screen.speak(grid.title)


def asking_commands(session: Session) -> Iterator[Command]:
    sight, table, screen = session.sight, session.sight.table, session.screen

    def telling(lines: Sequence[Words]) -> Deed:
        return lambda: screen.speak(" ".join(map(session.say, lines)))

    if table.is_playing and sight.grids and sight.seat is not None:
        prompt = Text("The name of a cell, such as {example}", example=sight.grids[0].cells[0].id)
        ask = partial(screen.ask, "move", prompt, partial(moves.play, session))
        yield Command("type_move", Text("Type a move"), ask, "m")
    if len(sight.grids) > 1:
        yield Command("next_board", Text("Switch boards"), partial(_next_grid, session), "v")
    status = reports.status(sight, session.reader)
    yield Command("whose_turn", Text("Whose turn"), telling([status]), "t")
    if table.match:
        position = sight.position or [status]
        yield Command("check_scores", Text("Scores and position"), telling(position), "s")
        read = partial(screen.read, "position", position)
        yield Command("read_position", Text("The position, line by line"), read, "shift+s")
        last = session.at_table.last_move or [Text("No move has been heard yet.")]
        yield Command("last_move", Text("Last move"), telling(last), "l")
        yield Command("clocks", Text("Clocks"), telling(reports.times(table)), "c")
    company = telling(reports.company(table, session.reader))
    yield Command("whos_at_table", Text("Who is at the table"), company, "ctrl+w")
    rules: list[Words] = [
        f"{reports.terms(table, session.reader)}.",
        table.game.statement(table.options),
    ]
    yield Command("rules", Text("Rules"), telling(rules), "ctrl+i")


async def _show_link(session: Session) -> None:
    path = reverse("room", args=[session.sight.table.id])
    url = links.shareable_url(session.socket.request, path)
    await session.screen.ask("invitation", Text("Invitation link"), None, url)


def invitation(session: Session) -> Command:
    return Command("invite", Text("Invitation link"), partial(_show_link, session))
