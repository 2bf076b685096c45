"""What a player is being asked, and the label of each answer."""

from games.rules import SeatName, Text
from games.rules.three_rings import actions
from games.rules.three_rings.actions import Answer
from games.rules.three_rings.model import Auction, State
from games.rules.three_rings.money import building, management
from games.rules.three_rings.money.estate import rent
from games.rules.three_rings.turn import questions, travel
from games.rules.three_rings.turn.landing import BIRTHDAY_GIFT
from games.rules.three_rings.wording import names
from games.rules.three_rings.world.board import DEED_AT, SQUARES

_PROMPTS = {
    "anywhere": Text("Go to any square."),
    "onward": Text("The tycoon takes you on. You may use a voucher first."),
    "bus": Text("The bus: take a voucher, or ride on to the next card square."),
    "travel": Text("Pick where the voucher takes you."),
    "birthday": Text("Choose your birthday present."),
    "share": Text("Buy one share, or let one be auctioned."),
    "won_share": Text("Choose the share that you won."),
    "lot": Text("Pick a deed to be auctioned."),
    "storm": Text("Pick the group that the storm hits."),
    "own_storm": Text("Pick the group that the storm hits."),
    "retire": Text("Hand everything back to the bank and leave the game?"),
    "end": Text("Build, trade, or end your turn."),
}
_DECLINES = {"buy": Text("Auction it"), "share": Text("Auction it"), "cab": Text("Stay here")}


def auction_sentence(auction: Auction) -> Text:
    lot = names.A_SHARE
    if auction.deed is not None:
        price = SQUARES[auction.deed].price
        lot = Text("{square} (price {price})", square=names.square(auction.deed), price=price)
    if auction.leader is None:
        return Text("Auction of {lot}: no bids yet.", lot=lot)
    leader = SeatName(auction.leader)
    return Text(
        "Auction of {lot}: {player} leads at {bid}.", lot=lot, player=leader, bid=auction.bid
    )


def prompt(state: State) -> Text:
    """For the player who is asked."""
    task = state.agenda[0]
    player, square = state.players[task.seat], names.square(task.square)
    match task.kind:
        case "roll" if player.jail is not None:
            return Text("You are in jail. Roll for doubles, or pay bail.")
        case "roll" if player.backwards:
            return Text("Roll the dice. This move goes backwards.")
        case "roll":
            return Text("Doubles: roll again.") if state.doubles else Text("Roll the dice.")
        case "buy":
            price = SQUARES[task.square].price
            return Text("{square} is for sale at {price}.", square=square, price=price)
        case "cab":
            return Text("Ride on by cab for {fare}?", fare=travel.cab_fare(state, task)[1])
        case "rent":
            return Text("The rent for {square} is {amount}.", square=square, amount=task.amount)
        case "debt":
            owed = {"payee": names.party(task.payee), "amount": task.amount}
            return Text("You owe {payee} {amount}, and have {cash}.", cash=player.cash, **owed)
    return _PROMPTS[task.kind]


def _destination(state: State, square: int) -> Text:
    deed, place = DEED_AT[square], names.place(square)
    if not SQUARES[deed].price:
        return Text("Go to {square}", square=place)
    if (owner := state.owners[deed]) is None:
        return Text("Go to {square}: for sale at {price}", square=place, price=SQUARES[deed].price)
    if owner == state.agenda[0].seat:
        return Text("Go to {square}: yours", square=place)
    return Text(
        "Go to {square}: rent {rent}", square=place, rent=rent(state, deed, state.roll_total or 7)
    )


def _pick_label(state: State, square: int) -> Text:
    kind, owner = state.agenda[0].kind, state.owners[square]
    if kind == "lot":
        return Text("Auction {square}", square=names.square(square))
    if kind in ("storm", "own_storm") and owner is not None:
        return Text("Hit {group}, of {player}", group=names.family(square), player=SeatName(owner))
    return _destination(state, square)


def label(state: State, answer: Answer) -> Text:
    task, price = state.agenda[0], questions.cost(state, answer)
    match answer:
        case actions.Roll():
            return Text("Roll")
        case actions.Buy():
            return Text("Buy for {price}", price=price)
        case actions.Decline():
            return _DECLINES.get(task.kind) or Text("Never mind")
        case actions.Pay():
            return Text("Pay {amount}", amount=price or task.amount)
        case actions.RaiseCash():
            return Text("Raise the money and pay")
        case actions.GoBankrupt():
            return Text("Go bankrupt") if task.kind in ("debt", "retire") else Text("Retire…")
        case actions.Pick(square):
            return _pick_label(state, square)
        case actions.Choose("voucher"):
            return Text("Take a voucher")
        case actions.Choose("cash"):
            return Text("Take {amount}", amount=BIRTHDAY_GIFT)
        case actions.Choose():
            path = travel.bonus_path(state, task)
            return (
                Text("On to {square}", square=names.square(path[-1])) if path else Text("Stay here")
            )
        case actions.UseCard(perk):
            return Text("Use the {item}", item=names.PERKS[perk])
        case actions.UseVoucher(voucher):
            return Text("Use the {item}", item=names.VOUCHERS[voucher])
        case actions.BuyShare(company) if price:
            return Text("{company} for {price}", company=names.COMPANIES[company], price=price)
        case actions.BuyShare(company):
            return names.COMPANIES[company]
    return Text("End the turn")


def work_label(state: State, seat: int, action: actions.Manage | actions.ManageShare) -> Text:
    amount = management.amount(state, seat, action)
    what = (
        names.square(action.square)
        if isinstance(action, actions.Manage)
        else names.share(action.company)
    )
    match action:
        case actions.Manage("build", square):
            piece = names.PIECES[building.pieces(square, state.levels[square] + 1)[0]]
            return Text(
                "Build {piece} on {what} for {amount}", piece=piece, what=what, amount=amount
            )
        case actions.Manage("sell"):
            return Text("Sell a building on {what} for {amount}", what=what, amount=amount)
    if action.work == "mortgage":
        return Text("Mortgage {what} for {amount}", what=what, amount=amount)
    return Text("Lift the mortgage on {what} for {amount}", what=what, amount=amount)
