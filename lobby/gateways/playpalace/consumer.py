"""/playpalace and /"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from channels.db import database_sync_to_async
from django.conf import settings
from django.utils import translation

from accounts.membership import meeting
from accounts.refusals import Refusal
from accounts.sign_in import client_sign_ins, passwords
from accounts.sign_in.client_sign_ins import Admitted
from accounts.sign_in.identity import Identity
from games.presenting.translator import Translator
from games.rules import Text
from games.runtime import database
from lobby.gateways.gateway import Gateway
from lobby.gateways.playpalace import incoming, main_menu, new_tables, outgoing, people, table_lists
from lobby.gateways.playpalace.at_table import table_menus
from lobby.gateways.playpalace.session import Session
from lobby.inbox.contents import Inbox
from lobby.models import Announcement

T = TypeVar("T")

_waiting_to_hash = ThreadPoolExecutor(passwords.AT_ONCE + 1, "caro-sign-in")

RETRY_SECONDS = 3
#: The desktop client knows that registering worked by this English word.
_REGISTERED = "Registered successfully."


async def _navigate(session: Session, packet: incoming.Navigating) -> None:
    screen = session.screen
    match packet:
        case incoming.Select():
            await screen.select(packet.menu_id, packet.selection_id, packet.selection)
        case incoming.Editbox():
            await screen.answer(packet.input_id, packet.text)
        case incoming.ListOnlineWithGames():
            screen.to_root()
            await screen.open(partial(people.online_users, session))
        case incoming.Escape() if screen.locate(packet.menu_id):
            await screen.back()
        case incoming.Keybind() if screen.locate(packet.menu_id, packet.menu_item_id):
            if session.visit and screen.is_at_root:
                await table_menus.press(session, packet.chord)
            elif packet.chord == "escape":
                await screen.back()


class PlayPalaceSocket(Gateway):
    session: Session | None = None

    async def opened(self) -> None:
        """The client speaks first."""

    async def send_packet(self, packet: outgoing.Packet) -> None:
        await self.send_frame(Translator(self.identity.language).json(packet))

    def wording(self, refusal: Refusal) -> str:
        with translation.override(self.identity.language):
            return refusal.message

    async def refuse(self, refusal: Refusal) -> None:
        await self.send_packet(outgoing.Speak(self.wording(refusal), "misc"))

    async def expel(self, refusal: Refusal) -> None:
        await self.send_packet(
            outgoing.Disconnect(
                self.wording(refusal), reconnect=False, show_message=True, return_to_login=True
            )
        )
        await super().expel(refusal)

    async def send_off(self) -> None:
        news = Text("The site is restarting. Your games are safe.")
        await self.send_packet(
            outgoing.Disconnect(
                news,
                reconnect=True,
                show_message=False,
                return_to_login=False,
                retry_after=RETRY_SECONDS,
            )
        )
        await super().send_off()

    async def handle(self, sent: bytes) -> None:
        match packet := incoming.read(sent):
            case incoming.Ping():
                await self.send_packet(outgoing.Pong())
            case incoming.RefreshSession():
                await self.refresh(packet)
            case incoming.Authorize() if self.session is None:
                await self.authorize(packet)
            case incoming.Register() if self.session is None:
                await self.register(packet)
            case _ if self.session is not None:
                await self.serve(self.session, packet)

    async def serve(self, session: Session, packet: object) -> None:
        if isinstance(packet, incoming.Navigating):
            await self.guarded(_navigate(session, packet))
            await session.screen.refresh()
        elif isinstance(packet, incoming.Say):
            local = packet.convo != "global"
            await session.chatter.say(session.user_id, packet.message, local=local)
        elif isinstance(packet, incoming.ListOnline):
            await people.say_who_is_online(session)
        elif isinstance(packet, incoming.SlashCommand):
            await session.screen.speak(Text("This site has no typed commands. Use the menus."))

    def adopt(self, locale: str | None) -> None:
        if (language := (locale or "")[:2].lower()) in dict(settings.LANGUAGES):
            self.identity = replace(self.identity, language=language)

    async def with_accounts(self, work: Callable[..., T], *arguments: Any) -> T:
        """Passwords wait their turn on threads that nothing else needs."""

        def run() -> T:
            with translation.override(self.identity.language):
                return work(self.request, *arguments)

        hashes = work in (client_sign_ins.register, client_sign_ins.with_password)
        threads = _waiting_to_hash if hashes else None
        done: T = await database_sync_to_async(run, thread_sensitive=False, executor=threads)()
        return done

    async def register(self, packet: incoming.Register) -> None:
        self.adopt(packet.locale)
        email = packet.email or ""
        await self.with_accounts(client_sign_ins.register, packet.username, packet.password, email)
        advice = Translator(self.identity.language).say(Text("You can sign in now."))
        await self.send_packet(outgoing.Speak(f"{_REGISTERED} {advice}", "activity"))

    async def authorize(self, packet: incoming.Authorize) -> None:
        self.adopt(packet.locale)
        secret = packet.password or packet.session_token or ""
        by_token = packet.session_token and not packet.password
        check = client_sign_ins.with_session_token if by_token else client_sign_ins.with_password
        try:
            admitted = await self.with_accounts(check, packet.username, secret)
        except Refusal as refusal:
            await self.expel(refusal)
        else:
            await self.welcome(outgoing.AuthorizeSuccess, admitted, packet.client_type)

    async def refresh(self, packet: incoming.RefreshSession) -> None:
        sent = (packet.username or "", packet.refresh_token, self.identity.user_id)
        try:
            admitted = await self.with_accounts(client_sign_ins.refresh, *sent)
        except Refusal as refusal:
            await self.send_packet(outgoing.RefreshFailure(self.wording(refusal)))
        else:
            await self.welcome(outgoing.RefreshSuccess, admitted, packet.client_type)

    async def welcome(
        self, success: type[outgoing.AuthorizeSuccess], admitted: Admitted, client: str | None
    ) -> None:
        user, tokens = admitted.user, admitted.tokens._asdict() if admitted.tokens else {}
        await self.send_packet(success(user.username, outgoing.VERSION, **tokens))
        if self.session is not None:
            return
        self.adopt(user.preferences.get("language"))
        language = self.identity.language
        identity = Identity(user.pk, language, password=user.password, sign_in=admitted.sign_in)
        self.become(replace(identity, circle=await database.read(meeting.circle_of, user.pk)))
        self.session = session = Session(self, main_menu.main_menu, is_web=client == "Web")
        new_tables.listeners.add(session)
        await session.list_games()
        await session.go_home()
        await self.guarded(self.settle_in(session))
        await session.screen.refresh()

    async def settle_in(self, session: Session) -> None:
        await session.chatter.listen(None)
        if announcement := (await database.read(Announcement.current)).get(session.language):
            await session.screen.speak(announcement, "activity")
        await table_lists.return_to_recent(session)

    async def show_inbox(self, inbox: Inbox) -> None:
        if self.session:
            self.soon(partial(main_menu.show_inbox, self.session, inbox))

    def closed(self) -> None:
        super().closed()
        if self.session:
            new_tables.listeners.discard(self.session)
            self.session.chatter.stop()
