"""Finding a table: by game, among all that are open, among one's own, or by its link."""

from functools import partial

from games import listing
from games.models.rooms import ID_PATTERN
from games.presenting.translator import Translator
from games.referee import commands
from games.referee.judging.actions import MakeOffer, ReturnToTable
from games.referee.judging.snapshot import RoomSnapshot
from games.rules import Text
from games.rules.contract import AnyGame
from games.runtime.site_time import clock
from games.shown import shown_games
from lobby.gateways.playpalace.at_table import reports, visiting
from lobby.gateways.playpalace.at_table.table_view import TableView
from lobby.gateways.playpalace.menus import Item, Menu
from lobby.gateways.playpalace.session import Session
from lobby.gateways.playpalace.table_form import TableForm
from lobby.gateways.public_tables import public_tables

#: Signing in leads back to a table that has changed within this time.
RECENT = 3600 * 1000


def _own_tables(user_id: int) -> list[RoomSnapshot]:
    return listing.first_snapshots(listing.unfinished_rooms_of(user_id), listing.MAX_OWN_ROOMS)


def _summary(session: Session, table: RoomSnapshot) -> str:
    translator = Translator.at(table, session.language)
    status = translator.say(
        reports.status(TableView(table, table.seat_of(session.user_id)), translator)
    )
    return f"{reports.players(table, translator)}: {reports.terms(table, translator)}. {status}"


async def approach(session: Session, room_id: str) -> None:
    table = await commands.view(room_id, session.user_id)
    if table.status == "waiting" and table.seat_of(session.user_id) is None:
        await session.screen.speak(_summary(session, table))
        join = Item("join_player", Text("Join"), partial(visiting.join, session, room_id))
        watch = Item("join_spectator", Text("Watch"), partial(visiting.visit, session, room_id))
        await session.screen.show(Menu("join_menu", [join, watch]))
    else:
        await visiting.enter(session, table)


def _items(session: Session, tables: list[RoomSnapshot]) -> list[Item]:
    return [
        Item(f"table_{table.id}", _summary(session, table), partial(approach, session, table.id))
        for table in tables
    ]


async def games_menu(session: Session) -> Menu:
    items = [
        session.screen.link(f"game_{game.id}", game.name, partial(_tables_menu, session, game))
        for game in shown_games().values()
    ]
    return Menu("games_menu", items)


async def _tables_menu(session: Session, game: AnyGame) -> Menu:
    form = TableForm(session, game)
    create = session.screen.link("create_table", Text("Create a table"), form.page)
    tables = await session.query(public_tables, session.user_id, game=game.id)
    return Menu("tables_menu", [create, *_items(session, tables)])


async def active_tables(session: Session) -> Menu:
    items = _items(session, await session.query(public_tables, session.user_id))
    return Menu("active_tables_menu", items or [Item("none", Text("There are no tables."))])


async def _resume(session: Session, room_id: str) -> None:
    await visiting.visit(session, room_id)
    if "return_to_table" in session.table_view.can:
        await session.act(ReturnToTable())
    elif "resume" in session.table_view.can:
        await session.act(MakeOffer("resume"))


async def saved_tables(session: Session) -> Menu:
    items = [
        Item(f"table_{table.id}", _summary(session, table), partial(_resume, session, table.id))
        for table in await session.query(_own_tables, session.user_id)
    ]
    return Menu("saved_tables_menu", items or [Item("none", Text("There are no tables."))])


async def ask_for_link(session: Session) -> None:
    async def typed(link: str) -> None:
        parts = link.strip().partition("?")[0].split("/")
        await approach(session, next(filter(ID_PATTERN.fullmatch, reversed(parts)), ""))

    await session.screen.ask("link", Text("Invitation link"), typed)


async def return_to_recent(session: Session) -> None:
    for table in await session.query(_own_tables, session.user_id):
        saved = table.match and table.match.progress.paused == "saved"
        if not saved and table.changed_at > clock.peek() - RECENT:
            await visiting.enter(session, table)
            return
