"""Building, lifting mortgages, and borrowing to do so."""

from games.rules.three_rings.actions import Manage, ManageShare
from games.rules.three_rings.bots.appraisal import Appraiser
from games.rules.three_rings.money import building, estate
from games.rules.three_rings.world.board import SQUARES

Works = dict[Manage | ManageShare, int]

#: A building that will not bring this share of its cost is not worth tying up cash for.
LEAST_RETURN = 0.15
#: Borrowing needs a building that will bring this many times its cost.
RETURN_TO_BORROW = 0.4


def borrowing(judge: Appraiser, works: Works, needed: float) -> Manage | None:
    """A deed that it cannot build on, if mortgaging such deeds can bring the cash needed."""
    deeds = [w.square for w in works if isinstance(w, Manage) and w.work == "mortgage"]
    idle = [deed for deed in deeds if not judge.can_build_on(deed)]
    loans = sum(estate.loan(SQUARES[deed].price) for deed in idle)
    if judge.style.plans and judge.cash < needed <= judge.cash + loans:
        earnings = {d: judge.takings(d, estate.rent(judge.state, d, 7)) for d in idle}
        return Manage("mortgage", min(idle, key=lambda d: earnings[d] / SQUARES[d].price))
    return None


def _sites(judge: Appraiser) -> list[int]:
    """Where it could build, given the cash."""
    state, player = judge.state, judge.state.players[judge.seat]
    player.cash += 1000
    mine = building.sites(state, estate.deeds_of(state, judge.seat))
    sites = [deed for deed in mine if not building.why_not_build(state, judge.seat, deed)]
    player.cash -= 1000
    return sites


def improvement(judge: Appraiser, works: Works) -> Manage | ManageShare | None:
    kept = max(judge.reserve, judge.war_chest)
    spare = judge.cash - kept
    redeemable = [w for w in works if w.work == "redeem" and works[w] <= spare]
    for work in redeemable:
        if isinstance(work, Manage) and judge.can_build_on(work.square):
            return work
    if sites := _sites(judge):
        best = (
            max(sites, key=judge.building) if judge.style.foresight else judge.random.choice(sites)
        )
        price, gain = building.cost(judge.state, judge.seat, best), judge.building(best)
        if price <= spare and gain > LEAST_RETURN:
            return Manage("build", best)
        if gain > RETURN_TO_BORROW:
            return borrowing(judge, works, price + kept)
    if spare < -100 and (loan := borrowing(judge, works, judge.cash + 1)):
        return loan
    # Interest is lost for good, so it needs time to earn it back, and cash that is not missed.
    easy = [work for work in redeemable if works[work] <= spare - 600]
    return easy[0] if easy and judge.rounds_left > 30 else None
