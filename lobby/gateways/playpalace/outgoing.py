"""The packets that the site sends. Clients drop one with any other field, so add none."""

from typing import Literal

from msgspec import Struct

from games.rules import Text

VERSION = "11.0.0"

#: A `Text` is put into the reader's language as it is sent.
Words = Text | str
Buffer = Literal["table", "chats", "activity", "misc"]


class Packet(Struct, omit_defaults=True):
    pass


class AuthorizeSuccess(Packet, tag="authorize_success"):
    username: str
    version: str
    session_token: str | None = None
    session_expires_at: int | None = None
    refresh_token: str | None = None
    refresh_expires_at: int | None = None


class RefreshSuccess(AuthorizeSuccess, tag="refresh_session_success"):
    pass


class RefreshFailure(Packet, tag="refresh_session_failure"):
    message: str


class Disconnect(Packet, tag="disconnect"):
    message: Words
    reconnect: bool
    show_message: bool
    return_to_login: bool
    retry_after: int | None = None


class Speak(Packet, tag="speak"):
    text: Words
    buffer: Buffer
    #: Kept in the buffer, but not said.
    muted: bool = False


class MenuItem(Struct):
    id: str
    text: str


class ShowMenu(Packet, tag="menu"):
    """The web client forgets a setting that is left out, so none has a default."""

    menu_id: str
    items: list[MenuItem]
    multiletter_enabled: bool
    escape_behavior: Literal["keybind", "select_last_option"]
    grid_enabled: bool
    grid_width: int
    selection_id: str | None = None


class RequestInput(Packet, tag="request_input"):
    input_id: str
    prompt: Words
    default_value: str = ""
    read_only: bool = False


class ClearUi(Packet, tag="clear_ui"):
    pass


class Chat(Packet, tag="chat"):
    convo: Literal["local", "global"]
    sender: str
    message: str
    language: str


class PlaySound(Packet, tag="play_sound"):
    name: str
    pan: int = 0
    pitch: int = 100


class PlayMusic(Packet, tag="play_music"):
    name: str


class StopMusic(Packet, tag="stop_music"):
    pass


class PlayAmbience(Packet, tag="play_ambience"):
    loop: str


class StopAmbience(Packet, tag="stop_ambience"):
    pass


class AddPlaylist(Packet, tag="add_playlist"):
    playlist_id: str
    tracks: list[str]
    shuffle_tracks: bool
    #: 0 is for ever.
    repeats: int


class RemovePlaylist(Packet, tag="remove_playlist"):
    playlist_id: str


class Pong(Packet, tag="pong"):
    pass


class TableCreate(Packet, tag="table_create"):
    host: str
    game: Text


class OptionsLists(Packet, tag="update_options_lists"):
    games: list[dict[str, Words]]
    languages: dict[str, str]


class OpenClientOptions(Packet, tag="open_client_options"):
    pass


class OpenServerOptions(Packet, tag="open_server_options"):
    options: dict[str, str]
