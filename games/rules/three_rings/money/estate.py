"""What deeds earn, and what a player is worth."""

from games.rules.three_rings.model import State
from games.rules.three_rings.world.board import DEEDS, FAMILY, SQUARES

PARS = (100, 110, 120, 130, 140, 150)


def deeds_of(state: State, seat: int | None) -> list[int]:
    owners = state.owners
    return [deed for deed in DEEDS if owners[deed] == seat]


def kin(state: State, deed: int) -> list[int]:
    """The deeds of its family that the same player owns, itself included."""
    owners = state.owners
    return [other for other in FAMILY[deed] if owners[other] == owners[deed]]


def majority(deed: int) -> int:
    """How many streets of its group it takes to build."""
    return max(2, len(FAMILY[deed]) - 1)


def rent(state: State, deed: int, dice: int) -> int:
    if state.owners[deed] is None or deed in state.mortgaged:
        return 0
    square, level, held = SQUARES[deed], state.levels[deed], len(kin(state, deed))
    if square.kind == "utility":
        return square.rents[held - 1] * dice
    if square.kind != "street":
        return square.rents[held - 1] * (1 + level)
    if level:
        return square.rents[level]
    return square.rents[0] * (3 if held == len(FAMILY[deed]) else 1 + (held >= majority(deed)))


def rent_due(state: State, deed: int, seat: int, dice: int = 7) -> int:
    """Before the dice are known, a utility is reckoned at their average."""
    return 0 if state.owners[deed] == seat else rent(state, deed, dice)


def loan(price: int) -> int:
    return price // 2


def interest(price: int) -> int:
    return -(-loan(price) // 10)


def redemption(price: int) -> int:
    return loan(price) + interest(price)


def worths(state: State) -> list[int]:
    """By seat: cash, and everything else at what it cost, less what is borrowed on it."""
    totals = [
        player.cash
        + sum(PARS[company] for company in player.shares)
        + sum(loan(PARS[company]) for company in player.mortgaged_shares)
        for player in state.players
    ]
    for deed in DEEDS:
        if (owner := state.owners[deed]) is not None:
            square = SQUARES[deed]
            price = loan(square.price) if deed in state.mortgaged else square.price
            totals[owner] += price + state.levels[deed] * square.build_cost
    return totals


def raisable(state: State, seat: int) -> int:
    """The player's cash after selling every building and mortgaging all the rest."""
    player = state.players[seat]
    total = player.cash + sum(loan(PARS[company]) for company in player.shares)
    for deed in deeds_of(state, seat):
        if deed not in state.mortgaged:
            total += loan(SQUARES[deed].price) + state.levels[deed] * SQUARES[deed].build_cost // 2
    return total
