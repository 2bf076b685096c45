"""The game's own actions, as items: its cells, its choices, and forms for the open-ended ones."""

from collections.abc import Iterator
from functools import partial

from games.rules import Text
from lobby.gateways.playpalace.at_table.action_forms import ActionForm
from lobby.gateways.playpalace.menus import Item, Menu
from lobby.gateways.playpalace.session import Session


def cells(session: Session) -> list[Item]:
    grid = session.at_table.grid
    return [
        Item(
            cell.id, cell.label, None if cell.action is None else partial(session.act, cell.action)
        )
        for cell in (grid.cells if grid else ())
    ]


def _adjustable(session: Session) -> Iterator[Item]:
    for choice in session.table_view.listed_choices:
        form = ActionForm(session, type(choice.action), choice.action)
        if form.is_open_ended:
            yield Item(choice.id, choice.label, form.open)


async def _adjust(session: Session) -> None:
    async def page() -> Menu:
        return Menu("adjust_menu", list(_adjustable(session)))

    items = list(_adjustable(session))
    await (items[0].do() if len(items) == 1 and items[0].do else session.screen.open(page))


def listed(session: Session) -> list[Item]:
    table_view = session.table_view
    if table_view.is_due and not table_view.choices:
        # A game that cannot list its moves, such as a component.
        kinds = {
            str(kind.__struct_config__.tag): kind for kind in table_view.table.game.action_types
        }
        return [
            Item(
                tag, tag if len(kinds) > 1 else Text("Type a move"), ActionForm(session, kind).open
            )
            for tag, kind in kinds.items()
        ]
    items = [Item(c.id, c.label, partial(session.act, c.action)) for c in table_view.listed_choices]
    if any(_adjustable(session)):
        adjust = Text("Change a move before making it")
        items.append(Item("table:adjust", adjust, partial(_adjust, session)))
    return items


async def play(session: Session, move_id: str) -> None:
    """Try the choice or the cell that has this id, in any case."""
    table_view = session.table_view
    actions = {cell.id.casefold(): cell.action for grid in table_view.grids for cell in grid.cells}
    actions |= {choice.id.casefold(): choice.action for choice in table_view.choices}
    if (action := actions.get(move_id.strip().casefold())) is None:
        await session.screen.speak(Text("You cannot do that now."))
    else:
        await session.act(action)
