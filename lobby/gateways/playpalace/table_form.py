"""The site's form for a new room, as a menu."""

from functools import partial

from django import forms
from django.core.exceptions import ValidationError
from django.utils import translation

from games.pages.forms import RoomForm
from games.referee import opening
from games.rules import Text
from games.rules.contract import AnyGame
from lobby.gateways.playpalace.at_table import visiting
from lobby.gateways.playpalace.menus import Item, Menu
from lobby.gateways.playpalace.session import Session


class TableForm:
    def __init__(self, session: Session, game: AnyGame) -> None:
        self._session, self._screen, self._game = session, session.screen, game
        self._chosen = {"audience": "public"}

    def _form(self) -> RoomForm:
        with translation.override(self._session.language):
            return RoomForm(self._game, self._chosen, may_rate=True)

    async def page(self) -> Menu:
        form = self._form()
        items = [Item("open_table", Text("Open the room"), self._create)]
        for name, field in form.fields.items():
            if not field.widget.is_hidden and name not in form.ignored:
                value: str = form.data[name]
                shown = _values_of(field).get(value, value)
                text = Text("{name}: {value}", name=str(field.label), value=shown)
                items.append(Item(name, text, partial(self._edit, name, field, value)))
        return Menu("table_options", items)

    async def _edit(self, name: str, field: forms.Field, value: str) -> None:
        then = partial(self._set, name, field)
        if values := _values_of(field):
            await self._screen.pick("option_values", values, then, value)
        else:
            await self._screen.ask(name, str(field.label), then, value)

    async def _set(self, name: str, field: forms.Field, value: str) -> None:
        try:
            field.clean(value)
        except ValidationError as error:
            with translation.override(self._session.language):
                problem = error.messages[0]
            await self._screen.speak(problem)
        else:
            self._chosen[name] = value

    async def _create(self) -> None:
        form = self._form()
        if form.is_valid():
            table = await opening.create(self._session.user_id, form.request())
            await visiting.enter(self._session, table)
        else:
            await self._screen.speak(Text("You cannot do that now."))


def _values_of(field: forms.Field) -> dict[str, str]:
    return {str(value): str(name) for value, name in getattr(field, "choices", ())}
