"""The two menus of a table, and its keys. The web client's Actions button needs their names."""

from functools import partial

from games.rules import Text
from lobby.gateways.playpalace.at_table import moves, reports, table_commands, table_questions
from lobby.gateways.playpalace.menus import Command, Item, Menu
from lobby.gateways.playpalace.session import Session


def _commands(session: Session) -> list[Command]:
    """Those open now. Of two with the same key, the first has it."""
    table_view = session.table_view
    labels = {choice.id: choice.label for choice in table_view.choices}
    own_keys = table_view.table.game.choice_keys if table_view.table.is_playing else {}
    return [
        *(
            Command(f"move_{move}", labels.get(move, ""), partial(moves.play, session, move), key)
            for move, key in own_keys.items()
        ),
        *table_commands.seating_commands(session),
        *table_commands.offer_commands(session),
        *table_questions.asking_commands(session),
        table_questions.invitation(session),
        *session.chatter.commands(session.user_id, is_seated=table_view.seat is not None),
        *table_commands.ending_commands(session),
    ]


def _between_moves(session: Session) -> list[Item]:
    """For a game that is not going on, or not with the viewer in their seat."""
    commands = [*table_commands.seating_commands(session), *table_commands.offer_commands(session)]
    if session.table_view.table.match is None:
        commands.append(table_questions.invitation(session))
    commands.append(table_commands.leaving(session))
    return [Item(command.id, command.text, command.do) for command in commands]


async def turn_menu(session: Session) -> Menu:
    table_view, grid = session.table_view, session.at_table.grid
    status = Item("status", reports.status(table_view, session.translator))
    if not table_view.table.is_running or "return_to_table" in table_view.can:
        items = [status, *_between_moves(session)]
        if grid:
            board = Menu("board", moves.cells(session), grid_width=grid.width)
            items.insert(-1, Item("board", Text("Board"), partial(session.screen.show, board)))
        return Menu("turn_menu", items, takes_keys=True, focus=status.id, stage="stopped")
    listed = moves.listed(session)
    if grid is None:
        # Out of turn the cursor rests on the status, where one Enter too many does no harm.
        items = listed if table_view.is_due and listed else [status, *listed]
        return Menu("turn_menu", items, takes_keys=True, focus=items[0].id, stage=table_view.is_due)
    # Below a board the choices would be hard to find, so the cursor is taken to them,
    # unless the board has moves too: one Enter too many must not pass.
    rows = len(grid.cells) // grid.width
    centre = grid.cells[rows // 2 * grid.width + grid.width // 2].id
    board_has_moves = len(table_view.listed_choices) < len(table_view.choices)
    focus = listed[0].id if listed and not board_has_moves else centre
    items = [*moves.cells(session), *listed]
    return Menu(
        "turn_menu", items, takes_keys=True, grid_width=grid.width, focus=focus, stage=focus
    )


async def actions_menu(session: Session) -> Menu:
    async def run(command: Command) -> None:
        session.screen.to_root()
        await command.do()

    items, keys = [], set()
    for command in _commands(session):
        text = command.text
        if command.key and command.key not in keys:
            text = Text("{action} ({key})", action=text, key=command.key.title())
        keys.add(command.key)
        if command.text:
            items.append(Item(command.id, text, partial(run, command)))
    return Menu("actions_menu", items)


async def press(session: Session, chord: str) -> None:
    # Clients send Enter only with a modifier, since alone it picks an item.
    chord = "enter" if chord.endswith("enter") else chord
    if chord in ("escape", "f1", "f5"):
        await session.screen.open(partial(actions_menu, session))
    elif command := next((c for c in _commands(session) if chord and c.key == chord), None):
        await command.do()
    elif chord == "ctrl+s":
        await session.screen.speak(Text("This game cannot be saved."))
