"""The platform's actions that are open at a table now, and the key for each."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from accounts.refusals import Refusal
from games.presenting.sentences import offer_text
from games.presenting.translator import absent_name
from games.referee import commands
from games.referee.judging import absences, actions, seating, stakes, standings
from games.referee.judging.progress import OfferKind
from games.referee.judging.snapshot import RoomSnapshot
from games.rules import Text
from games.runtime.site_time import clock
from lobby.gateways.gateway import decline_offers
from lobby.gateways.playpalace.at_table import reports
from lobby.gateways.playpalace.menus import Command, Deed
from lobby.gateways.playpalace.session import Session

_OFFERS: dict[OfferKind, tuple[Text, str]] = {
    "rematch": (Text("Ask for a rematch"), "r"),
    "resume": (Text("Resume"), "ctrl+s"),
    "save": (Text("Save for later"), "ctrl+s"),
    "takeback": (Text("Ask to take back your move"), "ctrl+z"),
    "draw": (Text("Offer a draw"), "ctrl+d"),
}


def _confirmed(session: Session, question: Text, deed: Deed) -> Deed:
    async def answered(answer: str) -> None:
        if answer == "yes":
            await deed()

    async def ask() -> None:
        await session.screen.speak(question)
        await session.screen.pick("confirm_menu", {"no": Text("no"), "yes": Text("yes")}, answered)

    return ask


def _seat_picker(session: Session, seats: Sequence[int], action: type) -> Deed:
    names = {
        seat: reports.seat_name(session.table_view.table, seat, session.translator)
        for seat in seats
    }
    return partial(session.screen.pick, "seats_menu", names, lambda seat: session.act(action(seat)))


def seating_commands(session: Session) -> Iterator[Command]:
    table_view, table, can = session.table_view, session.table_view.table, session.table_view.can
    free = [seat for seat, held in enumerate(table.seats) if held.is_empty]
    others = [seat for seat in range(len(table.seats)) if seat not in (*free, table_view.seat)]
    if "start_match" in can:
        start = partial(session.act, actions.StartMatch())
        yield Command("start_game", Text("Start the game"), start, "enter")
    if "add_bot" in can:
        levels = {level: absent_name(table.game.id, level) for level in table.game.bot_levels}
        pick = partial(
            session.screen.pick, "bots_menu", levels, lambda bot: session.act(actions.AddBot(bot))
        )
        yield Command("add_bot", Text("Add a bot"), pick, "b")
    if "clear_seat" in can and table.is_playing:
        gone = [s for s in others if absences.is_replaceable(table, s, clock.peek())]
        pick_gone = _seat_picker(session, gone, actions.ClearSeat)
        yield Command("replace_player", Text("Replace an absent player by a bot"), pick_gone)
    elif "clear_seat" in can and others:
        pick_other = _seat_picker(session, others, actions.ClearSeat)
        yield Command("remove_bot", Text("Remove a bot or a player"), pick_other, "shift+b")
    if "take_seat" in can:
        pick_free = _seat_picker(session, free, actions.TakeSeat)
        yield Command("take_seat", Text("Move to another seat"), pick_free)
        if len(table.people_seats) > 1:
            stand = partial(session.act, actions.LeaveTable())
            yield Command("spectate", Text("Give up your seat and watch"), stand, "f3")
    may_sit = table_view.seat is None and table.status == "waiting" and free
    if may_sit and not seating.is_unwelcome(table, session.user_id):
        sit = partial(commands.join, table.id, session.user_id)
        yield Command("join", Text("Take a seat"), sit, "f3")
    if "return_to_table" in can:
        come_back = partial(session.act, actions.ReturnToTable())
        yield Command("return_to_table", Text("Take your seat back"), come_back, "f3")


def offer_commands(session: Session) -> Iterator[Command]:
    table_view, can = session.table_view, session.table_view.can
    offers = table_view.table.match.progress.offers if table_view.table.match else ()
    for offer in offers:
        about = offer_text(offer.kind, offer.seat)
        decline = partial(session.act, actions.DeclineOffer(offer.id))
        if table_view.seat in offer.awaiting:
            accept = partial(session.act, actions.AcceptOffer(offer.id))
            yield Command(f"accept_{offer.kind}", Text("Accept: {offer}", offer=about), accept, "y")
            text = Text("Decline: {offer}", offer=about)
            yield Command(f"decline_{offer.kind}", text, decline, "n")
        elif table_view.seat == offer.seat:
            yield Command(f"withdraw_{offer.kind}", Text("Withdraw: {offer}", offer=about), decline)
    for kind, (text, key) in _OFFERS.items():
        if kind in can and all(offer.kind != kind for offer in offers):
            yield Command(kind, text, partial(session.act, actions.MakeOffer(kind)), key)


async def _leave(session: Session) -> None:
    if session.table_view.table.result:
        with suppress(Refusal):
            await decline_offers(await commands.load(session.table_view.table.id), session.user_id)
    elif session.table_view.seat is not None:
        await session.act(actions.LeaveTable())
    await session.go_home()


def _leaving_question(table: RoomSnapshot, seat: int) -> Text:
    if cost := stakes.cost_of_leaving(table, seat):
        return Text(
            "Leave? If a bot moves for you, you lose up to {cost} rating points.", cost=cost
        )
    if table.outlives_a_player:
        return Text("Leave, and let a bot play for you?")
    if standings.loses_by_giving_up(table):
        return Text("Leave, and lose this game?")
    return Text("Leave, and abort this game?")


def leaving(session: Session) -> Command:
    table_view, table = session.table_view, session.table_view.table
    leave: Deed = partial(_leave, session)
    if table.is_playing and not table.is_running:
        leave = session.go_home
    elif table.is_playing and table_view.seat is not None and table_view.seat in table.voters:
        leave = _confirmed(session, _leaving_question(table, table_view.seat), leave)
    return Command("leave_game", Text("Leave the table"), leave, "ctrl+q")


def ending_commands(session: Session) -> Iterator[Command]:
    table_view, can = session.table_view, session.table_view.can
    if "abort" in can and table_view.table.is_playing:
        yield Command("abort", Text("Abort"), partial(session.act, actions.Abort()))
    if "resign" in can:
        resign = partial(session.act, actions.Resign())
        yield Command(
            "resign", Text("Resign"), _confirmed(session, Text("Resign this game?"), resign)
        )
    if table_view.seat is not None and not table_view.table.result:
        yield Command("step_away", Text("Go to the main menu, keeping your seat"), session.go_home)
    yield leaving(session)
