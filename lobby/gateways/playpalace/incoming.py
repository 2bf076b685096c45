"""The packets that clients send. Fields that mean nothing here are left out, and ignored."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from accounts.api import strict_json

Position = Annotated[int, Meta(ge=1)]


class Authorize(Struct, tag="authorize"):
    username: str
    password: str | None = None
    session_token: str | None = None
    locale: str | None = None
    client_type: str | None = None


class Register(Struct, tag="register"):
    username: str
    password: str
    email: str | None = None
    locale: str | None = None


class RefreshSession(Struct, tag="refresh_session"):
    refresh_token: str
    username: str | None = None
    client_type: str | None = None


class Select(Struct, tag="menu"):
    menu_id: str | None = None
    selection: Position | None = None
    selection_id: str | None = None


class Keybind(Struct, tag="keybind"):
    key: str
    control: bool = False
    alt: bool = False
    shift: bool = False
    menu_id: str | None = None
    menu_item_id: str | None = None

    @property
    def chord(self) -> str:
        """Such as `ctrl+shift+s`."""
        held = {"ctrl+": self.control, "alt+": self.alt, "shift+": self.shift}
        return "".join(name for name, down in held.items() if down) + self.key.lower()


class Escape(Struct, tag="escape"):
    menu_id: str | None = None


class Editbox(Struct, tag="editbox"):
    text: str
    input_id: str | None = None


class Say(Struct, tag="chat"):
    message: str
    convo: Literal["local", "table", "global"] = "local"


class Ping(Struct, tag="ping"):
    pass


class ListOnline(Struct, tag="list_online"):
    pass


class ListOnlineWithGames(Struct, tag="list_online_with_games"):
    pass


class SlashCommand(Struct):
    """Any of those that are typed in the desktop client's chat box."""


class _Envelope(Struct):
    type: str


Entering = Authorize | Register | RefreshSession
Navigating = Select | Keybind | Escape | Editbox | ListOnlineWithGames
Packet = Entering | Navigating | Say | Ping | ListOnline
_KINDS = {kind.__struct_config__.tag: kind for kind in get_args(Packet)}


def read(sent: bytes) -> Packet | SlashCommand | None:
    """None for a type that asks nothing of this site."""
    name = strict_json.read(sent, _Envelope).type
    if name == "slash_command" or name.endswith("_cmd"):
        return SlashCommand()
    return strict_json.read(sent, _KINDS[name]) if name in _KINDS else None
