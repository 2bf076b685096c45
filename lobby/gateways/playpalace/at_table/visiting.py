"""Coming to a table, and keeping up with it."""

from collections.abc import Sequence
from functools import partial

from games.presenting.translator import Translator
from games.referee import commands
from games.referee.judging.snapshot import RoomSnapshot
from games.rules import Event
from lobby.gateways.playpalace import sounds
from lobby.gateways.playpalace.at_table import narration, reports
from lobby.gateways.playpalace.at_table.table_menus import turn_menu
from lobby.gateways.playpalace.at_table.table_view import TableView, look_at
from lobby.gateways.playpalace.session import Session, Visit


def _scene(table: RoomSnapshot) -> sounds.Scene:
    return "finished" if table.result else "playing" if table.match else "waiting"


async def _take_in(session: Session, table: RoomSnapshot) -> None:
    """If the game fails to show itself, the platform's own actions still stand."""
    session.translator = Translator.at(table, session.language)
    session.at_table.table_view = TableView(table, table.seat_of(session.user_id))
    session.at_table.table_view = await look_at(table, session.table_view.seat)


async def _on_news(session: Session, table: RoomSnapshot, events: Sequence[Event]) -> None:
    before = session.table_view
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


async def enter(session: Session, table: RoomSnapshot) -> None:
    session.chatter.leave_table()
    session.visit = Visit(TableView(table, None))
    await session.set_scene(_scene(table), partial(turn_menu, session))
    await session.socket.follow(table.id, partial(_on_news, session))
    try:
        await _take_in(session, table)
        await session.screen.speak(reports.terms(table, session.translator), "table")
        if not table.result:
            await narration.tell_events(session, await narration.events_since(table.seq - 1, table))
        await narration.tell_consequences(session, TableView(table, None))
        if not session.table_view.is_due:
            await session.screen.speak(
                reports.status(session.table_view, session.translator), "table"
            )
    finally:
        # Even if the game fails, or what is meant for the table would be said in the lobby.
        await session.chatter.listen(table.id)


async def visit(session: Session, room_id: str) -> None:
    """To watch, or to go back to one's own seat."""
    await enter(session, await commands.view(room_id, session.user_id))


async def join(session: Session, room_id: str) -> None:
    await enter(session, await commands.join(room_id, session.user_id))
