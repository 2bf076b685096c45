"""Judging trades, and thinking of them."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.rules.three_rings.actions import AcceptTrade, Action, DeclineTrade, Propose
from games.rules.three_rings.bots.appraisal import VOUCHER_VALUE, Appraiser
from games.rules.three_rings.model import Bundle, Offer, Terms
from games.rules.three_rings.money import estate, trades
from games.rules.three_rings.world.board import FAMILY, SQUARES

CARD_VALUE, LUCKY_CARD_VALUE = 90, 100
#: A trade must gain it this much to be worth the bother.
MARGIN = 20
#: It offers this much over a deed's price, since nobody sells at cost.
PREMIUM = 1.3
SWEETENER = 50


def _goods(judge: Appraiser, seat: int, bundle: Bundle) -> float:
    """All but the deeds."""
    papers = CARD_VALUE * len(bundle.cards) + VOUCHER_VALUE * len(bundle.vouchers)
    papers += LUCKY_CARD_VALUE * len(bundle.lucky)
    # Towards the end of a short game, papers are worth nothing.
    fading = min(1, judge.rounds_left / 10)
    return bundle.cash + papers * fading + sum(judge.share(seat, c) for c in bundle.shares)


def _gain(judge: Appraiser, seat: int, gives: Bundle, gets: Bundle) -> float:
    deeds = judge.change(seat, gets.deeds, gives.deeds) - trades.interest_on(judge.state, gets)
    return deeds + _goods(judge, seat, gets) - _goods(judge, seat, gives)


def advantage(judge: Appraiser, terms: Terms) -> float:
    """For the judge, of terms written from its own side."""
    mine = _gain(judge, judge.seat, terms.give, terms.take)
    theirs = _gain(judge, terms.to, terms.take, terms.give)
    return mine - judge.style.spite * max(0, theirs) / len(judge.rivals) - MARGIN


def _may_offer(judge: Appraiser, terms: Terms) -> bool:
    return not trades.why_not_propose(judge.state, judge.seat, terms)


def answer(judge: Appraiser, offer: Offer) -> Action:
    terms = Terms(offer.seat, offer.terms.take, offer.terms.give)
    gain = advantage(judge, terms)
    # The error only makes it fussier, or asking again and again would fleece it.
    doubt = abs(judge.blurred(50) - 50)
    if gain >= doubt and terms.give.cash <= max(0, judge.cash - judge.reserve) + terms.take.cash:
        return AcceptTrade(offer.id)
    if judge.style.plans and not offer.counter and gain < 0:
        net = terms.take.cash - terms.give.cash + 10 * (1 + int(-gain) // 10)
        give, take = replace(terms.give, cash=max(0, -net)), replace(terms.take, cash=max(0, net))
        if _may_offer(judge, counter := Terms(offer.seat, give, take)):
            return Propose(counter)
    return DeclineTrade(offer.id)


def _wanted(judge: Appraiser, seat: int, holder: int) -> list[int]:
    """The holder's streets that would give a seat a majority or a whole group."""
    owners = judge.state.owners
    return [
        deed
        for deed in trades.tradable(judge.state, holder).deeds
        if SQUARES[deed].group
        and sum(owners[other] == seat for other in FAMILY[deed]) >= estate.majority(deed) - 1
    ]


def _ideas(judge: Appraiser) -> Iterator[Terms]:
    for rival in judge.rivals:
        spare = _wanted(judge, rival, judge.seat)
        for deed in _wanted(judge, judge.seat, rival):
            take, price = Bundle(deeds=(deed,)), SQUARES[deed].price
            worth = -judge.change(rival, (), (deed,))
            fair = (worth + judge.change(judge.seat, (deed,))) / 2
            bid = max(price * PREMIUM, price + (fair - price) * judge.random.random() ** 2)
            yield Terms(rival, Bundle(10 * round(bid / 10)), take)
            for mine in spare:
                if FAMILY[mine] != FAMILY[deed]:
                    yield Terms(
                        rival,
                        Bundle(max(0, price - SQUARES[mine].price) + SWEETENER, (mine,)),
                        take,
                    )


def proposal(judge: Appraiser) -> Propose | None:
    """One of the trades that suit it and leave the other side richer on paper."""
    state, seat = judge.state, judge.seat
    if (
        state.round < state.players[seat].last_offer_round + judge.style.patience
        or judge.rounds_left < 3
    ):
        return None
    # It also lets a bot with no foresight pay over the price for a street that it wants.
    allowance = 0 if judge.style.foresight else 150
    sound = [
        terms
        for terms in _ideas(judge)
        if terms.give.cash <= judge.cash - judge.reserve
        and advantage(judge, terms) + allowance > 0
        and _may_offer(judge, terms)
    ]
    return Propose(judge.random.choice(sound)) if sound else None
