"""Coming to a table, and keeping up with it."""

from collections.abc import Sequence
from functools import partial

from games.presenting.reader import Reader
from games.referee import commands
from games.referee.table import Table
from games.rules import Event
from lobby.gateways.playpalace import narration, reports, sounds
from lobby.gateways.playpalace.session import Session, Visit
from lobby.gateways.playpalace.sight import Sight, look_at
from lobby.gateways.playpalace.table_menus import turn_menu


def _scene(table: Table) -> sounds.Scene:
    return "finished" if table.result else "playing" if table.match else "waiting"


async def _take_in(session: Session, table: Table) -> None:
    """If the game fails to show itself, the platform's own actions still stand."""
    session.reader = Reader.at(table, session.language)
    session.at_table.sight = Sight(table, table.seat_of(session.user_id))
    session.at_table.sight = await look_at(table, session.sight.seat)


async def _on_news(session: Session, table: Table, events: Sequence[Event]) -> None:
    before = session.sight
    if table.seq < before.table.seq:
        return
    events = await narration.events_since(before.table.seq, table, events)
    if _scene(table) != _scene(before.table):
        session.at_table.last_move = ()
        await session.set_scene(_scene(table))
    try:
        await _take_in(session, table)
        await narration.tell_events(session, events)
        await narration.tell_consequences(session, before)
    finally:
        # A menu that changed under the cursor would mislead, so the others wait.
        if session.screen.is_at_root:
            await session.screen.refresh()


async def enter(session: Session, table: Table) -> None:
    session.chatter.leave_table()
    session.visit = Visit(Sight(table, None))
    await session.set_scene(_scene(table), partial(turn_menu, session))
    await session.socket.follow(table.id, partial(_on_news, session))
    try:
        await _take_in(session, table)
        await session.screen.speak(reports.terms(table, session.reader), "table")
        if not table.result:
            await narration.tell_events(session, await narration.events_since(table.seq - 1, table))
        await narration.tell_consequences(session, Sight(table, None))
        if not session.sight.is_due:
            await session.screen.speak(reports.status(session.sight, session.reader), "table")
    finally:
        # Even if the game fails, or what is meant for the table would be said in the lobby.
        await session.chatter.listen(table.id)


async def visit(session: Session, room_id: str) -> None:
    """To watch, or to go back to one's own seat."""
    await enter(session, await commands.look(room_id))


async def join(session: Session, room_id: str) -> None:
    await enter(session, await commands.join(room_id, session.user_id))
