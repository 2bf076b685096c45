"""Offers between players, which run beside the turn. Each player may have one open."""

from collections import Counter

from msgspec import to_builtins

from games.rules import Illegal, SeatName, Text
from games.rules.three_rings.actions import AcceptTrade, Draft, Propose, Trading
from games.rules.three_rings.model import Bundle, Offer, State, Terms
from games.rules.three_rings.money import building
from games.rules.three_rings.money.estate import PARS, deeds_of, interest, loan, raisable
from games.rules.three_rings.money.management import BUILT_UP
from games.rules.three_rings.play import Play, refuse
from games.rules.three_rings.world.board import FAMILY, SQUARES
from games.rules.three_rings.world.decks import KEPT_CARDS

PROPOSALS_PER_TURN = 5
#: What a bundle holds besides cash and deeds. A player has a list of each.
PAPERS = ("shares", "cards", "lucky", "vouchers")
_BILLS = ("debt", "rent", "charge")


def tradable(state: State, seat: int) -> Bundle:
    player = state.players[seat]
    deeds = tuple(deed for deed in deeds_of(state, seat) if not building.is_built_up(state, deed))
    return Bundle(player.cash, deeds, *(tuple(getattr(player, kind)) for kind in PAPERS))


def why_paused(state: State, seat: int, other: int) -> Text | None:
    if state.auction:
        return Text("Trading waits until the auction is over.")
    if state.turn not in (seat, other) and any(
        t.kind in ("tycoon", "onward") for t in state.agenda
    ):
        return Text("Trading waits until the tycoon move is over.")
    return None


def _mortgaged(state: State, *bundles: Bundle) -> tuple[int, ...]:
    return tuple(deed for bundle in bundles for deed in bundle.deeds if deed in state.mortgaged)


def interest_on(state: State, received: Bundle) -> int:
    return sum(interest(SQUARES[deed].price) for deed in _mortgaged(state, received))


def _liquid(state: State, bundle: Bundle) -> int:
    prices = [SQUARES[deed].price for deed in bundle.deeds if deed not in state.mortgaged]
    return bundle.cash + sum(map(loan, [*prices, *(PARS[company] for company in bundle.shares)]))


def _why_not_side(state: State, seat: int, gives: Bundle, gets: Bundle) -> Text | None:
    player, question = state.players[seat], state.agenda[0]
    lacks = any(state.owners[deed] != seat for deed in gives.deeds) or any(
        Counter(getattr(gives, kind)) - Counter(getattr(player, kind)) for kind in PAPERS
    )
    if lacks or len(set(gives.deeds)) < len(gives.deeds):
        return Text("{player} does not hold all of that.", player=SeatName(seat))
    if any(building.is_built_up(state, deed) for deed in gives.deeds):
        return BUILT_UP
    fee = interest_on(state, gets)
    if gives.cash > player.cash or fee > player.cash - gives.cash + gets.cash:
        return Text("{player} lacks the cash for that.", player=SeatName(seat))
    if question.seat == seat and question.kind == "travel" and gives.vouchers:
        return Text("{player} is using a voucher.", player=SeatName(seat))
    bills = sum(task.amount for task in state.agenda if task.seat == seat and task.kind in _BILLS)
    change = _liquid(state, gets) - fee - _liquid(state, gives)
    # Or a debtor could hand everything to a friend, and leave the creditor nothing.
    if bills and gives != Bundle() and raisable(state, seat) + change < bills:
        return Text("That would leave {player} unable to pay a debt.", player=SeatName(seat))
    return None


def _why_not_partner(state: State, seat: int, other: int) -> Text | None:
    if seat in state.solvent and other in state.rivals(seat):
        return None
    return Text("Trade with another player who is still in the game.")


def why_not(state: State, seat: int, terms: Terms) -> Text | None:
    if terms.give == terms.take == Bundle():
        return Text("The offer is empty.")
    if Bundle(terms.give.cash) == terms.give and Bundle(terms.take.cash) == terms.take:
        return Text("A trade needs more than cash: there are no loans.")
    return (
        _why_not_partner(state, seat, terms.to)
        or _why_not_side(state, seat, terms.give, terms.take)
        or _why_not_side(state, terms.to, terms.take, terms.give)
    )


def why_not_propose(state: State, seat: int, terms: Terms) -> Text | None:
    if state.players[seat].proposals >= PROPOSALS_PER_TURN:
        return Text("You have made {most} offers during this turn.", most=PROPOSALS_PER_TURN)
    return why_paused(state, seat, terms.to) or why_not(state, seat, terms)


def awaited(state: State) -> list[Offer]:
    return [offer for offer in state.offers if not why_paused(state, offer.seat, offer.terms.to)]


def next_for(state: State, seat: int) -> Offer:
    """The oldest of those that wait for this seat's answer."""
    return next(offer for offer in awaited(state) if offer.terms.to == seat)


def drop(play: Play, offer: Offer, how: str) -> None:
    play.state.offers.remove(offer)
    play.tell("offer_ended", offer=offer.id, seat=offer.seat, to=offer.terms.to, how=how)


def drop_lapsed(play: Play) -> None:
    """An offer lapses when it can no longer be carried out as it was made."""
    state = play.state
    for offer in [*state.offers]:
        changed = _mortgaged(state, offer.terms.give, offer.terms.take) != offer.mortgaged
        if changed or why_not(state, offer.seat, offer.terms):
            drop(play, offer, "lapsed")


def _propose(play: Play, seat: int, terms: Terms) -> None:
    """It replaces the player's own open offer, and counters any from the same partner."""
    state, player = play.state, play.state.players[seat]
    refuse(why_not_propose(state, seat, terms))
    countered = [o for o in state.offers if (o.seat, o.terms.to) == (terms.to, seat)]
    for own in [offer for offer in state.offers if offer.seat == seat]:
        drop(play, own, "withdrawn")
    state.offers = [offer for offer in state.offers if offer not in countered]
    state.offers_made += 1
    mortgaged = _mortgaged(state, terms.give, terms.take)
    state.offers.append(Offer(state.offers_made, seat, terms, mortgaged, bool(countered)))
    state.drafts.pop(seat, None)
    player.last_offer_round, player.proposals = state.round, player.proposals + 1
    play.tell("offered", **to_builtins(state.offers[-1]))


def _deliver(play: Play, giver: int, taker: int, bundle: Bundle) -> None:
    players = play.state.players
    for deed in bundle.deeds:
        play.state.owners[deed] = taker
    for kind in PAPERS:
        for paper in getattr(bundle, kind):
            getattr(players[giver], kind).remove(paper)
            getattr(players[taker], kind).append(paper)
    if bundle.cash:
        play.transfer(giver, taker, bundle.cash, "trade")


def _accept(play: Play, offer: Offer) -> None:
    seat, terms = offer.seat, offer.terms
    refuse(why_paused(play.state, seat, terms.to))
    drop(play, offer, "accepted")
    _deliver(play, seat, terms.to, terms.give)
    _deliver(play, terms.to, seat, terms.take)
    for taker, received in ((terms.to, terms.give), (seat, terms.take)):
        if fee := interest_on(play.state, received):
            play.transfer(taker, "bank", fee, "interest")


def negotiate(play: Play, seat: int, action: Trading) -> None:
    state = play.state
    if isinstance(action, Propose):
        _propose(play, seat, action.terms)
    elif isinstance(action, Draft):
        _keep_draft(play, seat, action.terms)
    else:
        offer = next((offer for offer in state.offers if offer.id == action.offer), None)
        if offer is None:
            raise Illegal(Text("That offer is no longer open."))
        accepting = isinstance(action, AcceptTrade)
        if seat != offer.terms.to and (accepting or seat != offer.seat):
            raise Illegal(Text("That offer was not made to you."))
        if accepting:
            _accept(play, offer)
        else:
            drop(play, offer, "withdrawn" if seat == offer.seat else "declined")


def _keep_draft(play: Play, seat: int, terms: Terms | None) -> None:
    state = play.state
    if terms is None:
        if state.drafts.pop(seat, None) is None:
            raise Illegal(Text("The offer is empty."))
        return
    refuse(_why_not_partner(state, seat, terms.to))
    for goods in (terms.give, terms.take):
        if not ({*goods.cards} <= KEPT_CARDS and {*goods.deeds} <= FAMILY.keys()):
            raise Illegal(Text("There is no such deed or card to trade."))
    play.count_errand(seat)
    state.drafts[seat] = terms
