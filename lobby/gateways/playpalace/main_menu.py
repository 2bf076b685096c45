"""The menu of a client that is at no table, with its options and friends' challenges."""

from functools import partial

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from accounts import preferences
from accounts.models import User
from accounts.refusals import Refusal
from accounts.sign_in import client_sign_ins
from games.rules import Text
from games.runtime import database
from lobby.gateways.playpalace import outgoing, people, sounds, table_lists
from lobby.gateways.playpalace.at_table import visiting
from lobby.gateways.playpalace.menus import Item, Menu
from lobby.gateways.playpalace.session import Session
from lobby.inbox.contents import Inbox, Invitation
from lobby.matchmaking import answering, quick_match
from lobby.topics.feeds import users_changed


def _challenge_text(challenge: Invitation) -> Text:
    return Text("{name} challenges you: {terms}", name=challenge.name, terms=challenge.terms)


async def _answer_challenge(session: Session, challenge: Invitation) -> None:
    async def answered(answer: str) -> None:
        await answering.answer(session.user_id, challenge.id, accept=answer == "accept")
        session.challenges = [other for other in session.challenges if other.id != challenge.id]
        session.awaits_match = answer == "accept"

    answers = {"accept": Text("Accept"), "decline": Text("Decline")}
    await session.screen.pick("challenge_menu", answers, answered)


async def _tell_of_challenges(session: Session, inbox: Inbox) -> None:
    known = {challenge.id: challenge for challenge in session.challenges}
    session.challenges = [challenge for challenge in inbox.challenges if challenge.incoming]
    for challenge in session.challenges:
        if challenge.id not in known:
            await session.send(sounds.ATTENTION)
            await session.screen.speak(_challenge_text(challenge), "activity")
    for gone in known.keys() - {challenge.id for challenge in session.challenges}:
        news = Text("The challenge from {player} is no longer open.", player=known[gone].name)
        await session.screen.speak(news, "activity")


async def _cancel_search(session: Session) -> None:
    await database.run_blocking(quick_match.enter, session.user_id, [], session.language, 0)
    users_changed([session.user_id])


def _inbox_items(session: Session) -> list[Item]:
    """This client keeps a browser's search alive, so it shows the search and its match."""
    items = [
        Item(f"challenge_{c.id}", _challenge_text(c), partial(_answer_challenge, session, c))
        for c in session.challenges
    ]
    if session.inbox.searches:
        cancel = partial(_cancel_search, session)
        items.append(Item("cancel_search", Text("Stop looking for an opponent"), cancel))
    if matched := session.inbox.matched:
        go = partial(visiting.visit, session, matched.room)
        items.append(Item("go_to_match", Text("Go to the game"), go))
    return items


async def show_inbox(session: Session, inbox: Inbox) -> None:
    await _tell_of_challenges(session, inbox)
    before, session.inbox = session.inbox, inbox
    if inbox.searches and not before.searches:
        await session.screen.speak(Text("Looking for an opponent"), "activity")
    if inbox.matched and not before.matched and not session.awaits_match:
        players = ", ".join(opponent.name for opponent in inbox.matched.opponents)
        await session.send(sounds.ATTENTION)
        await session.screen.speak(Text("You will play {players}.", players=players), "activity")
    # A match that was made in the user's browser may be played there.
    if inbox.matched and session.awaits_match:
        session.awaits_match = False
        await visiting.visit(session, inbox.matched.room)
    if session.screen.is_at_root:
        await session.screen.refresh()


async def _set_language(session: Session, language: str) -> None:
    def save() -> None:
        preferences.save(User.objects.get(pk=session.user_id), {"language": language})

    await database.run_blocking(save)
    await session.change_language(language)


async def _open_server_options(session: Session) -> None:
    await session.send(outgoing.OpenServerOptions({"language": session.language}))
    await session.screen.speak(Text("Your name, password and other settings are on the website."))


async def _options(session: Session) -> Menu:
    languages, then = dict(settings.LANGUAGES), partial(_set_language, session)
    pick = partial(session.screen.pick, "language_menu", languages, then, session.language)
    items = [Item("language", Text("Language: {name}", name=languages[session.language]), pick)]
    if not session.is_web:
        client_options = partial(session.send, outgoing.OpenClientOptions())
        items += [
            Item("client_options", Text("Client options"), client_options),
            Item("server_options", Text("Server options"), partial(_open_server_options, session)),
        ]
    return Menu("options_menu", items)


async def _sign_out(session: Session) -> None:
    sign_in = session.socket.identity.sign_in
    await database.run_blocking(client_sign_ins.sign_out, sign_in)
    await session.socket.expel(Refusal("unauthenticated", _("You were signed out.")))


async def main_menu(session: Session) -> Menu:
    pages = {
        "play": (Text("Play"), table_lists.games_menu),
        "active_tables": (Text("Open rooms"), table_lists.active_tables),
        "saved_tables": (Text("Your games"), table_lists.saved_tables),
        "online": (Text("Who is online"), people.online_users),
        "leaderboards": (Text("Leaderboard"), people.leaderboards),
        "my_stats": (Text("Your record"), people.my_stats),
        "options": (Text("Options"), _options),
    }
    items = [
        session.screen.link(item_id, text, partial(page, session))
        for item_id, (text, page) in pages.items()
    ]
    by_link = partial(table_lists.ask_for_link, session)
    items.insert(3, Item("join_by_link", Text("Join by a link"), by_link))
    items += [Item(c.id, c.text, c.do) for c in session.chatter.commands(session.user_id)]
    sign_out = Item("logout", Text("Sign out"), partial(_sign_out, session))
    return Menu("main_menu", [*_inbox_items(session), *items, sign_out])
