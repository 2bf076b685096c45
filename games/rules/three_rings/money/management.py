"""What owners do between the steps of a turn: build, sell, mortgage and redeem."""

from games.rules import Illegal, Text
from games.rules.three_rings.actions import Manage, ManageShare
from games.rules.three_rings.model import State
from games.rules.three_rings.money import auctions, building
from games.rules.three_rings.money.estate import PARS, deeds_of, loan, redemption
from games.rules.three_rings.play import Play, refuse, short_of
from games.rules.three_rings.world.board import DEED_AT, SQUARES

BUILT_UP = Text("Sell the buildings of that group first.")
_MORTGAGED = Text("That is already mortgaged.")
_NOT_MORTGAGED = Text("That is not mortgaged.")
_NOT_YOURS = Text("That is not yours.")


def _why_not_mortgage(state: State, seat: int, deed: int) -> Text | None:
    if deed in state.mortgaged:
        return _MORTGAGED
    return BUILT_UP if building.is_built_up(state, deed) else None


def _why_not_redeem(state: State, seat: int, deed: int) -> Text | None:
    if deed not in state.mortgaged:
        return _NOT_MORTGAGED
    return short_of(state, seat, redemption(SQUARES[deed].price))


_OBSTACLES = {
    "build": building.why_not_build,
    "sell": building.why_not_sell,
    "mortgage": _why_not_mortgage,
    "redeem": _why_not_redeem,
}


def _works_open(state: State, seat: int) -> tuple[str, ...]:
    question = state.agenda[0]
    if state.auction:
        return ("sell", "mortgage") if seat in auctions.waiting(state.auction) else ()
    if question.seat != seat:
        return ()
    if question.kind == "debt":
        return ("sell", "mortgage")
    # A storm must find the buildings that it was drawn for.
    return tuple(_OBSTACLES) if seat == state.turn and question.kind != "own_storm" else ()


def _why_not_share(state: State, seat: int, action: ManageShare) -> Text | None:
    player = state.players[seat]
    if action.work == "mortgage":
        return None if action.company in player.shares else _NOT_YOURS
    if action.company not in player.mortgaged_shares:
        return _NOT_MORTGAGED
    return short_of(state, seat, redemption(PARS[action.company]))


def open_to(state: State, seat: int) -> list[Manage | ManageShare]:
    if not (works := _works_open(state, seat)):
        return []
    deeds, player = deeds_of(state, seat), state.players[seat]
    found: list[Manage | ManageShare] = []
    # Every view lists these, so most deeds are ruled out here, cheaply.
    built = [deed for deed in deeds if state.levels[deed]]
    busy = {other for deed in built for other in building.neighbours(state, deed)}
    free = [deed for deed in deeds if deed not in state.mortgaged]
    if "build" in works:
        found += [
            Manage("build", d)
            for d in building.sites(state, free)
            if not building.why_not_build(state, seat, d)
        ]
    found += [Manage("sell", d) for d in built if not building.why_not_sell(state, seat, d)]
    found += [Manage("mortgage", deed) for deed in free if deed not in busy]
    if "redeem" in works:
        owed = (deed for deed in deeds if deed not in free)
        found += [Manage("redeem", d) for d in owed if redemption(SQUARES[d].price) <= player.cash]
    for company in sorted({*player.shares, *player.mortgaged_shares}):
        for action in (ManageShare("mortgage", company), ManageShare("redeem", company)):
            if action.work in works and not _why_not_share(state, seat, action):
                found.append(action)
    return found


def amount(state: State, seat: int, action: Manage | ManageShare) -> int:
    """What it costs or brings."""
    if isinstance(action, ManageShare):
        price = PARS[action.company]
    elif action.work == "build":
        return building.cost(state, seat, action.square)
    elif action.work == "sell":
        return building.refund(state, action.square)
    else:
        price = SQUARES[action.square].price
    return loan(price) if action.work == "mortgage" else redemption(price)


def carry_out(play: Play, seat: int, action: Manage | ManageShare) -> None:
    state = play.state
    if action.work not in _works_open(state, seat):
        raise Illegal(Text("You cannot do that with your property now."))
    if isinstance(action, ManageShare):
        _manage_share(play, seat, action)
        return
    deed = DEED_AT[action.square]
    refuse(_OBSTACLES[action.work](state, seat, deed) if state.owners[deed] == seat else _NOT_YOURS)
    if action.work == "build":
        building.build(play, seat, deed)
    elif action.work == "sell":
        building.sell(play, seat, deed)
    elif action.work == "mortgage":
        state.mortgaged.append(deed)
        play.transfer("bank", seat, amount(state, seat, action), "mortgage", square=deed)
    else:
        state.mortgaged.remove(deed)
        play.transfer(seat, "bank", amount(state, seat, action), "redeem", square=deed)


def _manage_share(play: Play, seat: int, action: ManageShare) -> None:
    refuse(_why_not_share(play.state, seat, action))
    player, company = play.state.players[seat], action.company
    money = amount(play.state, seat, action)
    if action.work == "mortgage":
        player.shares.remove(company)
        player.mortgaged_shares.append(company)
        play.transfer("bank", seat, money, "mortgage", company=company)
    else:
        player.mortgaged_shares.remove(company)
        player.shares.append(company)
        play.transfer(seat, "bank", money, "redeem", company=company)
