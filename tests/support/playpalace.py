"""A PlayPalace client that, like the real ones, accepts no packet with a field it does not know."""

from tests.support.clients import PASSWORD, Socket
from tests.support.names import random_tag
from tests.support.waiting import PATIENCE

BUFFERS = {"all", "table", "chats", "activity", "misc"}
TOKENS = {
    "session_token": str,
    "session_expires_at": int,
    "refresh_token": str,
    "refresh_expires_at": int,
}
#: For each type, its required fields and its optional ones: each a type, or the allowed values.
PACKETS = {
    "authorize_success": ({"username": str, "version": str}, TOKENS),
    "refresh_session_success": ({"username": str, **TOKENS}, {"version": str}),
    "refresh_session_failure": ({"message": str}, {}),
    "speak": ({"text": str}, {"buffer": BUFFERS, "muted": bool}),
    # Stricter than the clients, since the web client forgets a setting that is left out.
    "menu": (
        {
            "menu_id": str,
            "items": list,
            "multiletter_enabled": bool,
            "escape_behavior": {"keybind", "select_last_option", "escape_event"},
            "grid_enabled": bool,
            "grid_width": range(1, 100),
        },
        {"selection_id": str},
    ),
    "request_input": (
        {"input_id": str, "prompt": str},
        {"default_value": str, "multiline": bool, "read_only": bool},
    ),
    "clear_ui": ({}, {}),
    "chat": ({"convo": {"local", "global"}, "sender": str, "message": str, "language": str}, {}),
    "play_sound": (
        {"name": str},
        {"volume": range(101), "pan": range(-100, 101), "pitch": range(201)},
    ),
    "play_music": ({"name": str}, {"looping": bool}),
    "stop_music": ({}, {}),
    "play_ambience": ({"loop": str}, {"intro": str, "outro": str}),
    "stop_ambience": ({}, {}),
    "add_playlist": (
        {"playlist_id": str, "tracks": list},
        {"shuffle_tracks": bool, "repeats": int},
    ),
    "remove_playlist": ({"playlist_id": str}, {}),
    "disconnect": (
        {},
        {
            "reconnect": bool,
            "show_message": bool,
            "return_to_login": bool,
            "message": str,
            "retry_after": range(1, 3600),
        },
    ),
    "pong": ({}, {}),
    "table_create": ({"host": str, "game": str}, {}),
    "update_options_lists": ({"games": list}, {"languages": dict}),
    "open_client_options": ({}, {"options": dict}),
    "open_server_options": ({}, {"options": dict}),
}


def check(packet):
    required, optional = PACKETS[packet["type"]]
    fields, allowed = {k: v for k, v in packet.items() if k != "type"}, required | optional
    assert required.keys() <= fields.keys() <= allowed.keys(), packet
    for name, value in fields.items():
        rule = allowed[name]
        assert type(value) is rule if isinstance(rule, type) else value in rule, (name, packet)
    if packet["type"] == "menu":
        items = packet["items"]
        assert all(item.keys() == {"id", "text"} and all(item.values()) for item in items), packet
        ids = {item["id"] for item in items}
        assert 0 < len(ids) == len(items), packet
        assert packet.get("selection_id", items[0]["id"]) in ids, packet
    assert packet["type"] != "speak" or packet["text"]


class Palace(Socket):
    def __init__(self, server, path="/playpalace", headers=None):
        super().__init__(server, path, headers)
        self.menu, self.prompt = None, None

    def receive(self, seconds=PATIENCE):
        packet = super().receive(seconds)
        check(packet)
        if packet["type"] == "menu":
            self.menu = packet
        elif packet["type"] == "request_input":
            self.prompt = packet
        return packet

    def tell(self, kind, **fields):
        """Send a packet, and take in all that answers it at once."""
        self.send({"type": kind, **fields})
        self.send({"type": "ping"})
        self.until("pong")
        return self

    def sign_in(self, name, password=PASSWORD, **fields):
        self.send({"type": "authorize", "username": name, "password": password, **fields})
        self.name, self.success = name, self.receive()
        assert self.success["type"] == "authorize_success", self.success
        self.until("menu")
        return self

    @property
    def items(self):
        return {item["id"]: item["text"] for item in self.menu["items"]}

    def packets(self, kind):
        return [packet for packet in self.heard if packet["type"] == kind]

    @property
    def said(self):
        return [packet["text"] for packet in self.packets("speak")]

    def wait(self, holds):
        while not holds():
            self.receive()
        return self

    def hear(self, words):
        """The next sentence, heard or yet to come, that has these words. It is heard only once."""
        self.wait(lambda: any(words in text for text in self.said))
        packet = next(packet for packet in self.packets("speak") if words in packet["text"])
        self.heard.remove(packet)
        return packet["text"]

    def offered(self, item_id):
        return self.wait(lambda: item_id in self.items)

    def pick(self, *item_ids):
        for item_id in item_ids:
            self.offered(item_id).tell("menu", menu_id=self.menu["menu_id"], selection_id=item_id)
        return self

    def press(self, key, **modifiers):
        return self.tell("keybind", key=key, menu_id=self.menu["menu_id"], **modifiers)

    def type(self, text):
        return self.tell("editbox", input_id=self.prompt["input_id"], text=text)

    def create(self, game, **options):
        """Each option is picked from its list, or typed."""
        self.pick("play", f"game_{game}", "create_table")
        for name, value in options.items():
            self.pick(name)
            self.pick(value) if self.menu["menu_id"] == "option_values" else self.type(value)
        return self.pick("open_table")

    def link(self):
        url = self.press("escape").pick("invite").prompt["default_value"]
        self.type("")
        return url

    def room(self):
        return self.link().split("/")[-2]

    def join(self, room, role="join_player"):
        self.pick("active_tables", f"table_{room}")
        return self.pick(role) if self.menu["menu_id"] == "join_menu" else self

    @property
    def is_over(self):
        return "rematch" in self.items


def new_player(server, path="/playpalace", **fields):
    name = f"Player {random_tag()}"
    Palace(server, path).tell("register", username=name, password=PASSWORD).hear("successfully")
    return Palace(server, path).sign_in(name, **fields)
