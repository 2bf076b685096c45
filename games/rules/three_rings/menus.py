"""All that a seat can do, as labelled choices. A trade is put together one item at a time."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import astuple, replace

from games.rules import Choice, SeatName, Text
from games.rules.three_rings import actions
from games.rules.three_rings.actions import Action
from games.rules.three_rings.model import Bundle, State, Terms
from games.rules.three_rings.money import auctions, management, trades
from games.rules.three_rings.play import has_errands_left
from games.rules.three_rings.turn import questions
from games.rules.three_rings.wording import names, prompts
from games.rules.three_rings.world import tokens

Entry = Choice[Action]

CASH_STEPS = (1, 10, 100, 500)
#: For each side of a trade: adding an item, and taking it out again.
_EDITS = {
    "give": (Text("Give {item}"), Text("Do not give {item}")),
    "take": (Text("Ask for {item}"), Text("Do not ask for {item}")),
}


def _entry(action: Action, label: Text) -> Entry:
    return Choice(
        ":".join(map(str, (action.__struct_config__.tag, *astuple(action)))), label, action
    )


def answers(state: State, seat: int) -> list[Entry]:
    """To the turn's question, or in the auction."""
    if state.auction and seat in auctions.waiting(state.auction):
        bids: list[Entry] = [
            Choice(f"bid:+{more}", Text("Bid {amount}", amount=bid.amount), bid)
            for more, bid in auctions.suggestions(state, seat)
        ]
        return [*bids[:1], _entry(actions.Pass(), Text("Pass")), *bids[1:]]
    if state.agenda[0].seat != seat:
        return []
    return [_entry(answer, prompts.label(state, answer)) for answer in questions.affordable(state)]


def _offers(state: State, seat: int) -> Iterator[Entry]:
    for offer in trades.awaited(state):
        terms, other = offer.terms, SeatName(offer.seat)
        if offer.seat == seat:
            yield Choice("withdraw", Text("Withdraw your offer"), actions.DeclineTrade(offer.id))
        elif terms.to == seat:
            accept = Text("Accept the offer of {player}", player=other)
            yield Choice(f"accept:{offer.seat}", accept, actions.AcceptTrade(offer.id))
            decline = Text("Turn down the offer of {player}", player=other)
            yield Choice(f"refuse:{offer.seat}", decline, actions.DeclineTrade(offer.id))
            if has_errands_left(state, seat):
                counter = Text("Counter the offer of {player}…", player=other)
                turned = Terms(offer.seat, terms.take, terms.give)
                yield Choice(f"counter:{offer.seat}", counter, actions.Draft(turned))


def _edits(goods: Bundle, available: Bundle) -> Iterator[tuple[str, bool, Text, Bundle]]:
    """Each single change to one side: its id, whether it takes out, the item, and the result."""
    for step in CASH_STEPS:
        money = Text("{amount} in cash", amount=step)
        if goods.cash + step <= available.cash:
            yield f"cash:{step}", False, money, replace(goods, cash=goods.cash + step)
        if goods.cash >= step:
            yield f"cash:{step}", True, money, replace(goods, cash=goods.cash - step)
    for kind, name in names.ITEMS.items():
        chosen = getattr(goods, kind)
        for item in Counter(getattr(available, kind)) - Counter(chosen):
            yield f"{kind}:{item}", False, name(item), replace(goods, **{kind: (*chosen, item)})
        for item in dict.fromkeys(chosen):
            rest = tuple((Counter(chosen) - Counter([item])).elements())
            yield f"{kind}:{item}", True, name(item), replace(goods, **{kind: rest})


def _drafting(state: State, seat: int, terms: Terms) -> Iterator[Entry]:
    if not trades.why_not_propose(state, seat, terms):
        yield Choice("propose", Text("Send the offer"), actions.Propose(terms))
    yield Choice("discard", Text("Discard the draft"), actions.Draft(None))
    if not has_errands_left(state, seat):
        return
    for side, owner in (("give", seat), ("take", terms.to)):
        for key, removes, item, goods in _edits(
            getattr(terms, side), trades.tradable(state, owner)
        ):
            label = Text(_EDITS[side][removes].key, item=item)
            edited = actions.Draft(replace(terms, **{side: goods}))
            yield Choice(f"{side}:{'-' if removes else '+'}{key}", label, edited)


def _errands(state: State, seat: int) -> Iterator[Entry]:
    for rival in state.rivals(seat):
        label = Text("Trade with {player}…", player=SeatName(rival))
        yield Choice(f"trade:{rival}", label, actions.Draft(Terms(rival)))
    if token := tokens.following(state, seat):
        label = Text("Change your token to the {token}", token=names.TOKENS[token])
        yield Choice("token", label, actions.PickToken(token))


def choices(state: State, seat: int) -> list[Entry]:
    """An open draft comes first, in place of the entries that can wait."""
    pressing = [*_offers(state, seat), *answers(state, seat)]
    if seat in state.drafts and not state.auction:
        return [*_drafting(state, seat, state.drafts[seat]), *pressing]
    works = management.open_to(state, seat)
    found = [*pressing, *(_entry(work, prompts.work_label(state, seat, work)) for work in works)]
    if has_errands_left(state, seat) and not state.auction:
        found += _errands(state, seat)
    return found
