"""What each answer to a turn's question does."""

from msgspec.structs import replace

from games.rules import Illegal, Text
from games.rules.three_rings import actions
from games.rules.three_rings.actions import Answer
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
        case _, actions.Pick(square):
            _pick(play, task, square)
        case _, actions.UseVoucher(voucher):
            play.count_errand(seat)
            play.first(Task("travel", seat, why=voucher), task)
        case "roll", actions.Roll():
            dice.roll(play, seat)
        case "roll", actions.Pay() | actions.UseCard():
            (jail.pay_bail if action == actions.Pay() else jail.use_card)(play, seat)
            play.first(task)
        case _, actions.Choose("onward"):
            travel.make_bonus_move(play, task)
        case _, actions.Choose("voucher"):
            vouchers.draw(play, seat)
        case _, actions.Choose("cash"):
            play.transfer("bank", seat, BIRTHDAY_GIFT, "birthday")
        case "buy", actions.Buy() | actions.UseCard():
            if action != actions.Buy():
                cards.use(play, seat, "half_price")
            play.spend(seat, "bank", price, "deed", square=task.square)
            play.state.owners[task.square] = seat
        case "buy", actions.Decline():
            play.first(Task("sell_deed", NOBODY, task.square))
        case "rent", actions.UseCard():
            cards.use(play, seat, "waiver")
        case "rent" | "debt", actions.Pay() | actions.RaiseCash():
            debts.charge(play, task)
        case _, actions.BuyShare(company):
            play.spend(seat, "bank", price, "share", company=company)
            stocks.issue(play, seat, company)
        case "share", actions.Decline():
            play.first(Task("sell_share"))
        case "debt" | "retire", actions.GoBankrupt():
            debts.go_bankrupt(play, seat, task.payee)
        case _, actions.GoBankrupt():
            play.count_errand(seat)
            play.first(Task("retire", seat), task)


def _is_detour(task: Task, action: Answer) -> bool:
    """Into a question that can be taken back, or out of one to where the player was."""
    if task.kind in ("travel", "retire"):
        return action == actions.Decline()
    return isinstance(action, actions.UseVoucher | actions.GoBankrupt) and task.kind != "debt"


def answer(play: Play, seat: int, action: Answer) -> None:
    state = play.state
    task = state.agenda[0]
    if task.seat != seat:
        raise Illegal(Text("It is not your turn."))
    if isinstance(action, actions.Pick):
        if action.square not in questions.targets(state):
            raise Illegal(Text("You cannot pick that square now."))
    elif action not in questions.answers(state):
        raise Illegal(Text("You cannot do that at this point of the turn."))
    if isinstance(action, actions.RaiseCash):
        debts.raise_cash(play, task)
    if not _is_detour(task, action):
        state.question_number += 1
    price = questions.cost(state, action)
    _carry_out(play, state.agenda.pop(0), action, price)
