"""What each answer to a turn's question does."""

from msgspec.structs import replace

from games.rules import Illegal, Text
from games.rules.three_rings.actions import (
    Answer,
    Buy,
    BuyShare,
    Choose,
    Decline,
    GoBankrupt,
    Pay,
    Pick,
    RaiseCash,
    Roll,
    UseCard,
    UseVoucher,
)
from games.rules.three_rings.model import NOBODY, Task
from games.rules.three_rings.money import building, debts, stocks
from games.rules.three_rings.play import Play
from games.rules.three_rings.turn import cards, dice, jail, questions, travel, vouchers
from games.rules.three_rings.turn.landing import BIRTHDAY_GIFT


def _pick(play: Play, task: Task, square: int) -> None:
    match task.kind:
        case "anywhere":
            travel.send(play, task.seat, square)
        case "travel":
            # The tycoon or bus move that the voucher put off starts afresh, perhaps in the metro.
            later = play.state.agenda[0]
            again = {"roll": "next_move", "onward": "tycoon", "bus": "bus_face"}.get(later.kind)
            play.state.agenda[0] = replace(later, kind=again or later.kind)
            vouchers.use(play, task, square)
        case "cab":
            play.spend(task.seat, *travel.cab_fare(play.state, task), "fare")
            travel.send(play, task.seat, square, by="cab")
        case "lot":
            play.first(Task("sell_deed", NOBODY, square))
        case _:
            building.storm(play, square)


def _carry_out(play: Play, task: Task, action: Answer, price: int) -> None:
    seat = task.seat
    match task.kind, action:
        case _, Pick(square):
            _pick(play, task, square)
        case _, UseVoucher(voucher):
            play.count_errand(seat)
            play.first(Task("travel", seat, why=voucher), task)
        case "roll", Roll():
            dice.roll(play, seat)
        case "roll", Pay() | UseCard():
            (jail.pay_bail if action == Pay() else jail.use_card)(play, seat)
            play.first(task)
        case _, Choose("onward"):
            travel.make_bonus_move(play, task)
        case _, Choose("voucher"):
            vouchers.draw(play, seat)
        case _, Choose("cash"):
            play.transfer("bank", seat, BIRTHDAY_GIFT, "birthday")
        case "buy", Buy() | UseCard():
            if action != Buy():
                cards.use(play, seat, "half_price")
            play.spend(seat, "bank", price, "deed", square=task.square)
            play.state.owners[task.square] = seat
        case "buy", Decline():
            play.first(Task("sell_deed", NOBODY, task.square))
        case "rent", UseCard():
            cards.use(play, seat, "waiver")
        case "rent" | "debt", Pay() | RaiseCash():
            debts.charge(play, task)
        case _, BuyShare(company):
            play.spend(seat, "bank", price, "share", company=company)
            stocks.issue(play, seat, company)
        case "share", Decline():
            play.first(Task("sell_share"))
        case "debt" | "retire", GoBankrupt():
            debts.go_bankrupt(play, seat, task.payee)
        case _, GoBankrupt():
            play.count_errand(seat)
            play.first(Task("retire", seat), task)


def _is_detour(task: Task, action: Answer) -> bool:
    """Into a question that can be taken back, or out of one to where the player was."""
    if task.kind in ("travel", "retire"):
        return action == Decline()
    return isinstance(action, UseVoucher | GoBankrupt) and task.kind != "debt"


def answer(play: Play, seat: int, action: Answer) -> None:
    state = play.state
    task = state.agenda[0]
    if task.seat != seat:
        raise Illegal(Text("It is not your turn."))
    if isinstance(action, Pick):
        if action.square not in questions.targets(state):
            raise Illegal(Text("You cannot pick that square now."))
    elif action not in questions.answers(state):
        raise Illegal(Text("You cannot do that at this point of the turn."))
    if isinstance(action, RaiseCash):
        debts.raise_cash(play, task)
    if not _is_detour(task, action):
        state.question_number += 1
    price = questions.cost(state, action)
    _carry_out(play, state.agenda.pop(0), action, price)
