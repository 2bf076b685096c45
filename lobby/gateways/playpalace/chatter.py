"""Global chat is the lobby's. Local chat is the table's, or away from one, the lobby's too."""

from functools import partial

from msgspec.structs import replace

from accounts.sign_in.identity import Identity
from accounts.speech.modes import Speech
from games.rules import Text
from games.runtime import database
from lobby.chat import chat_feed, emotes, messages, phrases, places
from lobby.chat.chat_changes import Change
from lobby.gateways.gateway import Gateway
from lobby.gateways.playpalace import outgoing
from lobby.gateways.playpalace.menus import Command
from lobby.gateways.playpalace.screen import Screen

#: Lines from before the client came, which go into its buffer unspoken.
HISTORY = 10
#: The site does not know what language a line is in.
_LANGUAGE = "Other"


class Chatter:
    hears_crowds_arrive = True

    def __init__(self, socket: Gateway, screen: Screen) -> None:
        self.identity: Identity = socket.identity
        self._socket, self._screen = socket, screen
        self._joined: set[str | None] = set()
        self._speech: dict[str | None, Speech] = {}

    @property
    def _room_id(self) -> str | None:
        return next(filter(None, self._joined), None)

    async def listen(self, room_id: str | None) -> None:
        await chat_feed.listen(self, room_id, self._joined)
        if not self._socket.is_open:
            self.stop()

    def leave_table(self) -> None:
        chat_feed.stop_listening(self, self._joined - {None})
        self._joined &= {None}
        self._speech = {key: speech for key, speech in self._speech.items() if key is None}

    def stop(self) -> None:
        chat_feed.stop_listening(self, self._joined)
        self._joined.clear()

    async def say(self, user_id: int, text: str, *, local: bool, phrase: str | None = None) -> None:
        parcel = await database.run_blocking(
            messages.post, user_id, self._room_id if local else None, text, phrase
        )
        await chat_feed.spread(replace(parcel, nearby=local and parcel.line.room is None))

    async def _say_phrase(self, user_id: int, phrase: str) -> None:
        await self.say(user_id, "", local=self._room_id is not None, phrase=phrase)

    async def _emote(self, user_id: int, room_id: str, emote: str) -> None:
        gesture = await database.run_blocking(emotes.make, user_id, room_id, emote)
        await chat_feed.spread_emote(gesture)

    def commands(self, user_id: int, *, is_seated: bool = False) -> list[Command]:
        """The menus of what can be said here without typing."""
        room_id, found = self._room_id, []
        speech = self._speech.get(room_id, Speech.NOTHING)
        if speech == Speech.PHRASES:
            say = partial(self._say_phrase, user_id)
            menu = partial(self._screen.pick, "phrase_menu", phrases.PHRASES, say)
            found.append(Command("say_phrase", Text("Say a set phrase"), menu))
        if room_id and is_seated and speech != Speech.NOTHING:
            send = partial(self._emote, user_id, room_id)
            menu = partial(self._screen.pick, "emote_menu", phrases.EMOTES, send)
            found.append(Command("send_emote", Text("Send an emote"), menu))
        return found

    async def hear_rules(self, room_id: str | None, rules: places.Rules) -> None:
        self._speech[room_id] = rules.speech

    async def hear_emote(self, emoted: emotes.Emoted) -> None:
        await self._screen.speak(f"{emoted.name}: {emoted.text}", "chats")

    async def hear_history(self, room_id: str | None, lines: list[messages.Line]) -> None:
        for line in lines[-HISTORY:]:
            await self._screen.speak(f"{line.name}: {line.text}", "chats", muted=True)

    async def hear_change(self, change: Change) -> None:
        """The protocol cannot take a line back."""
        await self.hear_history(change.room, change.revealed)

    async def hear(self, parcel: messages.Parcel, frame: str) -> None:
        line = parcel.line
        if line.text is None and line.spectator:
            await self._screen.speak(Text("{name} is watching.", name=line.name), "activity")
        elif line.text is None:
            came = Text("{name} has come in.", name=line.name)
            await self._screen.speak(came, "activity", muted=True)
        elif not (parcel.nearby and self._room_id):
            local = line.room or parcel.nearby
            said = outgoing.Chat("local" if local else "global", line.name, line.text, _LANGUAGE)
            await self._screen.send(said)
