"""Payments that a player must make, raising the money, and bankruptcy."""

from msgspec.structs import replace

from games.rules.three_rings.actions import Manage, ManageShare
from games.rules.three_rings.model import NOBODY, Party, Player, State, Task
from games.rules.three_rings.money import building, management
from games.rules.three_rings.money.estate import PARS, deeds_of, interest, kin, rent
from games.rules.three_rings.play import Play
from games.rules.three_rings.world.board import SQUARES


def pay(play: Play, bill: Task) -> None:
    about = {"square": bill.square} if bill.why in ("rent", "tax") else {}
    play.spend(bill.seat, bill.payee, bill.amount, bill.why, **about)


def charge(play: Play, bill: Task) -> None:
    if bill.amount > play.state.players[bill.seat].cash:
        play.first(replace(bill, kind="debt"))
        play.tell("owes", seat=bill.seat, payee=bill.payee, amount=bill.amount)
    elif bill.amount:
        pay(play, bill)


def least_missed(state: State, seat: int) -> Manage | ManageShare:
    """The next way for a debtor to raise money: shares, lone deeds, and buildings last."""

    def loss(action: Manage | ManageShare) -> tuple[int, ...]:
        if isinstance(action, ManageShare):
            return (0,)
        return (
            1,
            action.work == "sell",
            len(kin(state, action.square)),
            rent(state, action.square, 7),
        )

    return min(management.open_to(state, seat), key=loss)


def raise_cash(play: Play, debt: Task) -> None:
    while play.state.players[debt.seat].cash < debt.amount:
        management.carry_out(play, debt.seat, least_missed(play.state, debt.seat))


def go_bankrupt(play: Play, seat: int, creditor: Party) -> None:
    state, player, deeds = play.state, play.state.players[seat], deeds_of(play.state, seat)
    play.tell("bankrupt", seat=seat, payee=creditor)
    if salvage := sum(state.levels[deed] * SQUARES[deed].build_cost // 2 for deed in deeds):
        play.transfer("bank", seat, salvage, "salvage")
    for deed in deeds:
        if state.levels[deed]:
            building.set_level(state, deed, 0)
    if player.cash:
        play.transfer(seat, creditor, player.cash, "estate")
    state.agenda = [task for task in state.agenda if seat not in (task.seat, task.payee)]
    state.players[seat] = Player(player.token, player.square, out=True)
    state.drafts = {
        who: terms for who, terms in state.drafts.items() if seat not in (who, terms.to)
    }
    if isinstance(creditor, int):
        _hand_over(play, player, deeds, creditor)
    else:
        _return_to_bank(play, player, deeds)


def _hand_over(play: Play, debtor: Player, deeds: list[int], creditor: int) -> None:
    state, heir = play.state, play.state.players[creditor]
    for deed in deeds:
        state.owners[deed] = creditor
    heir.shares += debtor.shares
    heir.mortgaged_shares += debtor.mortgaged_shares
    heir.cards += debtor.cards
    heir.lucky += debtor.lucky
    heir.vouchers += debtor.vouchers
    owed = sum(interest(SQUARES[deed].price) for deed in deeds if deed in state.mortgaged)
    owed += sum(interest(PARS[company]) for company in debtor.mortgaged_shares)
    play.first(Task("charge", creditor, amount=owed, why="interest"))


def _return_to_bank(play: Play, debtor: Player, deeds: list[int]) -> None:
    state = play.state
    for deed in deeds:
        state.owners[deed] = None
    state.mortgaged = [deed for deed in state.mortgaged if deed not in deeds]
    for company in (*debtor.shares, *debtor.mortgaged_shares):
        state.unsold_shares[company] += 1
    state.piles.lucky += debtor.lucky
    play.first(*(Task("sell_deed", NOBODY, deed) for deed in deeds))
