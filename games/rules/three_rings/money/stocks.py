"""Six companies of five shares each."""

from games.rules.three_rings.model import State
from games.rules.three_rings.money.estate import PARS
from games.rules.three_rings.play import Play

SHARES_PER_COMPANY = 5


def on_sale(state: State) -> list[int]:
    return [company for company, left in enumerate(state.unsold_shares) if left]


def dividend(shares: list[int]) -> int:
    return sum(PARS[company] // 10 * shares.count(company) ** 2 for company in set(shares))


def issue(play: Play, seat: int, company: int) -> None:
    play.state.unsold_shares[company] -= 1
    play.state.players[seat].shares.append(company)


def pay_dividends(play: Play) -> None:
    for seat in play.state.solvent:
        if amount := dividend(play.state.players[seat].shares):
            play.transfer("bank", seat, amount, "dividend")


def crash(play: Play) -> None:
    """Everyone returns half their shares of each company, rounded down, mortgaged ones last."""
    state = play.state
    for seat in state.solvent:
        player, lost = state.players[seat], 0
        for company in range(len(PARS)):
            held = player.shares.count(company) + player.mortgaged_shares.count(company)
            for _ in range(held // 2):
                shares = player.shares if company in player.shares else player.mortgaged_shares
                shares.remove(company)
                state.unsold_shares[company] += 1
                lost += 1
        if lost:
            play.tell("shares_lost", seat=seat, count=lost)
