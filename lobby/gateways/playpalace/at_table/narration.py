"""Says what has changed at the table, once and in order."""

from collections.abc import Sequence

from games.models import Move
from games.presenting import sentences
from games.presenting.story import RECENT_CHANGES, stored_events
from games.referee.judging.snapshot import NOTICE, RoomSnapshot
from games.rules import Event, SeatName, Text
from games.runtime import database
from lobby.gateways.playpalace import sounds
from lobby.gateways.playpalace.at_table.table_view import TableView
from lobby.gateways.playpalace.outgoing import Words
from lobby.gateways.playpalace.session import Session


def _recorded(table: RoomSnapshot, after: int) -> list[Event]:
    first = max(after, table.seq - RECENT_CHANGES)
    moves = Move.objects.filter(room=table.id, seq__gt=first, seq__lte=table.seq)
    if table.match:
        moves = moves.filter(match=table.match.id)
    stored = moves.order_by("seq").values_list("events", flat=True)
    return [event for text in stored for event in stored_events(text)]


async def events_since(
    seq: int, table: RoomSnapshot, heard: Sequence[Event] = ()
) -> Sequence[Event]:
    """A page can heal by redrawing its board, but a listener must be told what was missed."""
    if table.seq == seq:
        return ()
    return heard if heard and table.seq == seq + 1 else await database.read(_recorded, table, seq)


async def _tell_notice(session: Session, event: Event) -> None:
    table_view, kind = session.table_view, event.type.removeprefix(NOTICE)
    won = (
        kind == "finished"
        and table_view.table.result
        and table_view.seat in table_view.table.result.winners
    )
    if sound := sounds.WIN if won else sounds.NOTICES.get(kind):
        await session.send(sound)
    if text := sentences.notice_text(table_view.table, event, session.translator.names):
        await session.screen.speak(text, "table")


async def tell_events(session: Session, events: Sequence[Event]) -> None:
    table_view, game = session.table_view, session.table_view.table.game
    move: list[Words] = []
    for event in events:
        if event.type.startswith(NOTICE):
            await _tell_notice(session, event)
        elif seen := game.view_event(table_view.table.state, event, table_view.seat):
            cue, text = game.cue(seen), game.describe_event(seen)
            if cue or (text and not move):
                await session.send(sounds.of_cue(cue, table_view.grids) if cue else sounds.ANYTHING)
            if text:
                move.append(text)
                await session.screen.speak(text, "table")
    session.at_table.last_move = tuple(move) or session.at_table.last_move


def _offers_to(table_view: TableView) -> set[int]:
    offers = table_view.table.match.progress.offers if table_view.table.match else ()
    return {offer.id for offer in offers if table_view.seat in offer.awaiting}


async def _tell_absences(session: Session, before: RoomSnapshot) -> None:
    table = session.table_view.table
    for seat in table.people_seats:
        user = table.seats[seat].user or 0
        was, now = before.attendance.people.get(user), table.attendance.people.get(user)
        if not was or not now or seat == session.table_view.seat:
            continue
        if was.connected and not now.connected:
            session.at_table.absent.add(user)
            await session.screen.speak(Text("{player} is away.", player=SeatName(seat)), "activity")
        elif now.connected and user in session.at_table.absent:
            session.at_table.absent.remove(user)
            await session.screen.speak(Text("{player} is back.", player=SeatName(seat)), "activity")


def _title(table_view: TableView) -> Text | None:
    return table_view.grids[0].title if table_view.grids else None


async def tell_consequences(session: Session, before: TableView) -> None:
    """What the viewer must know to go on."""
    table_view, table, speak = session.table_view, session.table_view.table, session.screen.speak
    await _tell_absences(session, before.table)
    if table.is_playing and before.match_id != table_view.match_id:
        before = TableView(table, None)
        await speak(table.game.statement(table.options), "table")
    if table.is_playing and (title := _title(table_view)) and title != _title(before):
        session.at_table.grid_number = 0
        await speak(title, "table")
    # The events of a game with no turns say only that somebody moved.
    if (
        not table.game.takes_turns
        and table_view.position
        and table_view.position != before.position
    ):
        await speak("\n".join(map(session.say, table_view.position)), "table")
    if _offers_to(table_view) - _offers_to(before):
        await speak(Text("Press Y to accept, or N to decline."), "table")
    if table_view.is_due and table.game.takes_turns and not before.is_due:
        await session.send(sounds.TURN)
        await speak(Text("Your turn"), "table")
