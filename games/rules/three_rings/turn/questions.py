"""The answers that each question of a turn allows."""

from games.rules.three_rings.actions import (
    Answer,
    Buy,
    BuyShare,
    Choose,
    Decline,
    EndTurn,
    GoBankrupt,
    Pay,
    Pick,
    RaiseCash,
    Roll,
    UseCard,
    UseVoucher,
)
from games.rules.three_rings.model import State
from games.rules.three_rings.money import building, stocks
from games.rules.three_rings.money.estate import PARS, deeds_of, raisable
from games.rules.three_rings.play import has_errands_left
from games.rules.three_rings.turn import cards, jail, travel, vouchers
from games.rules.three_rings.world.board import SQUARES, START, TEA_HOUSE

#: The questions that leave room for a voucher, which is used before they are answered.
_BETWEEN_MOVES = ("roll", "onward", "bus", "end")


def targets(state: State) -> list[int]:
    """The squares that the question lets its player pick."""
    task = state.agenda[0]
    match task.kind:
        case "anywhere":
            return travel.anywhere(state, task.seat)
        case "travel":
            return list(vouchers.trips(state.players[task.seat].square, task.why))
        case "cab":
            return travel.cab_stops(task.square)
        case "lot":
            return deeds_of(state, None)
        case "storm":
            return building.storm_targets(state, state.rivals(task.seat))
        case "own_storm":
            return building.storm_targets(state, [task.seat])
    return []


def _own_answers(state: State) -> list[Answer]:
    task = state.agenda[0]
    seat, player = task.seat, state.players[task.seat]
    ticket: list[Answer] = [Choose("voucher")] if state.piles.vouchers else []
    match task.kind:
        case "roll" if player.jail is not None:
            return [Roll(), Pay(), *[UseCard("release")] * bool(cards.held(state, seat, "release"))]
        case "roll":
            return [Roll()]
        case "onward":
            return [Choose("onward")]
        case "bus":
            return [*ticket, Choose("onward")]
        case "birthday":
            return [Choose("cash"), *ticket]
        case "buy":
            bargain = [UseCard("half_price")] * bool(cards.held(state, seat, "half_price"))
            return [Buy(), Decline(), *bargain]
        case "rent":
            return [*[UseCard("waiver")] * bool(cards.held(state, seat, "waiver")), Pay()]
        case "share":
            return [Decline(), *map(BuyShare, stocks.on_sale(state))]
        case "won_share":
            return [*map(BuyShare, stocks.on_sale(state))]
        case "travel" | "cab":
            return [Decline()]
        case "debt" if player.cash >= task.amount:
            return [Pay()]
        case "debt":
            return [RaiseCash() if raisable(state, seat) >= task.amount else GoBankrupt()]
        case "retire":
            return [Decline(), GoBankrupt()]
        case "end":
            return [EndTurn()]
    return []


def answers(state: State) -> list[Answer]:
    """All but the squares to pick, the usual one first. Some may cost more than the player has."""
    task, found = state.agenda[0], _own_answers(state)
    if task.kind in _BETWEEN_MOVES and has_errands_left(state, task.seat):
        found += map(UseVoucher, vouchers.usable(state, task.seat))
        if task.kind in ("roll", "end"):
            found.append(GoBankrupt())
    return found


def cost(state: State, answer: Answer) -> int:
    """The cash that an answer takes on the spot."""
    task = state.agenda[0]
    match task.kind, answer:
        case "buy", Buy():
            return SQUARES[task.square].price
        case "buy", UseCard():
            return SQUARES[task.square].price // 2
        case "roll", Pay():
            return jail.BAIL
        case "share", BuyShare(company):
            return PARS[company]
        case "cab", Pick():
            return travel.cab_fare(state, task)[1]
    return 0


def affordable(state: State) -> list[Answer]:
    cash = state.players[state.agenda[0].seat].cash
    every = [*answers(state), *map(Pick, targets(state))]
    return [answer for answer in every if cost(state, answer) <= cash]


def safe_answer(state: State) -> Answer:
    """For a player whose time ran out: it spends nothing that need not be spent."""
    open_now = affordable(state)
    if state.agenda[0].kind == "anywhere":
        return Pick(START) if Pick(START) in open_now else Pick(TEA_HOUSE)
    return Decline() if Decline() in open_now else open_now[0]
