"""A bot's next action."""

from typing import Any

import msgspec

from games.rules import Thinking
from games.rules.three_rings import views
from games.rules.three_rings.actions import (
    Action,
    Answer,
    Bid,
    Buy,
    BuyShare,
    Choose,
    Decline,
    Manage,
    ManageShare,
    Pass,
    Pay,
    Pick,
    UseCard,
    UseVoucher,
)
from games.rules.three_rings.bots import bargaining, upkeep
from games.rules.three_rings.bots.appraisal import VOUCHER_VALUE, Appraiser
from games.rules.three_rings.bots.styles import STYLES
from games.rules.three_rings.model import Auction
from games.rules.three_rings.money import estate, stocks, trades
from games.rules.three_rings.turn import questions, travel, vouchers
from games.rules.three_rings.world.board import SQUARES

#: Rent below this is not worth a free stay card.
DEAR_RENT = 120

_read_answers = msgspec.json.Decoder(list[Answer]).decode
_read_works = msgspec.json.Decoder(list[Manage | ManageShare]).decode


def _actions(entries: list[dict[str, Any]]) -> bytes:
    return msgspec.json.encode([entry["action"] for entry in entries])


def _works(view: Any) -> upkeep.Works:
    amounts = (entry["amount"] for entry in view["works"])
    return dict(zip(_read_works(_actions(view["works"])), amounts, strict=True))


def _bid(judge: Appraiser, auction: Auction, works: upkeep.Works) -> Action:
    if auction.deed is None:
        price = estate.PARS[0]
        value = max(judge.share(judge.seat, company) for company in stocks.on_sale(judge.state))
    else:
        price, value = SQUARES[auction.deed].price, judge.deed(auction.deed)
    least, wish = auction.bid + 10, judge.blurred(value)
    limit = int(min(wish, judge.cash - judge.reserve / 2))
    if limit < least:
        return (
            least <= wish and upkeep.borrowing(judge, works, least + judge.reserve / 2)
        ) or Pass()
    # Long strides keep an auction short. One who plans shortens them near the price.
    stride = (
        max(min(limit, price) - auction.bid, (limit - auction.bid) // 3)
        if judge.style.plans
        else limit - auction.bid
    )
    return Bid(auction.bid + max(10, stride // 20 * 10))


def _pick_value(judge: Appraiser, square: int) -> float:
    state, task = judge.state, judge.state.agenda[0]
    match task.kind:
        case "travel":
            path = vouchers.trips(state.players[judge.seat].square, task.why)[square]
            return judge.trip(path, vouchers.direction(task.why) > 0)
        case "cab":
            return max(0, judge.stop(square)) - travel.cab_fare(state, task)[1]
        case "lot":
            return judge.change(judge.seat, (square,)) - SQUARES[square].price
        case "storm" | "own_storm":
            damage = sum(
                SQUARES[d].build_cost for d in estate.kin(state, square) if state.levels[d]
            )
            return damage if task.kind == "storm" else -damage
    return judge.stop(square)


def _pick(judge: Appraiser, picks: list[Pick]) -> Answer:
    kind = judge.state.agenda[0].kind
    if not judge.style.plans and kind != "travel":
        picks = judge.random.sample(picks, max(1, int(len(picks) * judge.style.diligence)))
    best = max(picks, key=lambda pick: _pick_value(judge, pick.square))
    return Decline() if kind == "cab" and _pick_value(judge, best.square) <= 0 else best


def _voucher(judge: Appraiser, answers: list[Answer]) -> UseVoucher | None:
    here = judge.state.players[judge.seat].square

    def best_trip(use: UseVoucher) -> float:
        forward = vouchers.direction(use.voucher) > 0
        return max(judge.trip(path, forward) for path in vouchers.trips(here, use.voucher).values())

    best = max((a for a in answers if isinstance(a, UseVoucher)), key=best_trip, default=None)
    keeping = VOUCHER_VALUE * min(1, judge.rounds_left / 5)
    return best if best and best_trip(best) > keeping else None


def _purchase(judge: Appraiser, answers: list[Answer], works: upkeep.Works) -> Action:
    deed = judge.state.agenda[0].square
    price, value = SQUARES[deed].price, judge.blurred(judge.deed(deed))
    if UseCard("half_price") in answers and price >= 200:
        return UseCard("half_price")
    # With no rival able to bid the price, an auction is cheaper.
    richest = max(judge.state.players[rival].cash for rival in judge.rivals)
    if value < 0.85 * price or (judge.style.plans and richest < 0.6 * price <= judge.cash):
        return Decline()
    if Buy() in answers and (judge.cash - price >= judge.reserve / 2 or value > 1.5 * price):
        return Buy()
    return upkeep.borrowing(judge, works, price + judge.reserve / 2) or Decline()


def _answer(judge: Appraiser, answers: list[Answer], works: upkeep.Works) -> Action:
    state, task = judge.state, judge.state.agenda[0]
    if picks := [answer for answer in answers if isinstance(answer, Pick)]:
        return _pick(judge, picks)
    if shares := [answer for answer in answers if isinstance(answer, BuyShare)]:
        best = max(shares, key=lambda buy: judge.blurred(judge.share(judge.seat, buy.company)))
        spare = judge.cash - questions.cost(state, best) >= judge.reserve
        return best if spare or task.kind == "won_share" else Decline()
    match task.kind:
        case "buy":
            return _purchase(judge, answers, works)
        case "rent" if task.amount < min(DEAR_RENT, judge.cash) and judge.rounds_left > 2:
            return Pay()
        case "bus" if (
            judge.style.plans and judge.trip(travel.bonus_path(state, task)) > VOUCHER_VALUE
        ):
            return Choose("onward")
        case "roll" if judge.style.foresight and judge.reserve < 300:
            # Once the rents are high, jail is a safe place.
            return next((a for a in (UseCard("release"), Pay()) if a in answers), answers[0])
    return answers[0]


def decide(view: Any, seat: int, thinking: Thinking) -> Action:
    state = views.state_in(view)
    judge = Appraiser(state, seat, STYLES[thinking.level], thinking.random)
    works = _works(view) if state.agenda[0].kind in ("bidding", "buy", "end") else {}
    if state.auction:
        return _bid(judge, state.auction, works)
    for offer in trades.awaited(state):
        if offer.terms.to == seat:
            return bargaining.answer(judge, offer)
    answers = _read_answers(_actions(view["answers"]))
    if state.agenda[0].kind == "end":
        if thinking.random.random() < judge.style.diligence**0.5 and (
            work := upkeep.improvement(judge, works)
        ):
            return work
        if thinking.random.random() < judge.style.diligence and (
            voucher := _voucher(judge, answers)
        ):
            return voucher
    if state.agenda[0].kind == "roll" and (proposal := bargaining.proposal(judge)):
        return proposal
    return _answer(judge, answers, works)
