"""The whole position in sentences, for those who play with no board."""

from collections.abc import Iterator
from itertools import groupby

from games.rules import SeatName, Text
from games.rules.three_rings.model import Bundle, State, Terms
from games.rules.three_rings.money import building, trades
from games.rules.three_rings.money.estate import deeds_of, worths
from games.rules.three_rings.wording import names, narration
from games.rules.three_rings.world.board import FAMILY


def draft_sentence(state: State, seat: int, terms: Terms) -> Text:
    sentence = Text(
        "Your draft for {partner}: you give {give}, and get {take}.",
        partner=SeatName(terms.to),
        give=names.bundle(terms.give, state.mortgaged),
        take=names.bundle(terms.take, state.mortgaged),
    )
    sentence = narration.with_interest(sentence, seat, terms, state.mortgaged)
    obstacle = trades.why_not_propose(state, seat, terms)
    return Text("{story} {effect}", story=sentence, effect=obstacle) if obstacle else sentence


def _deed(state: State, deed: int) -> Text:
    name, (piece, count) = names.square(deed), building.pieces(deed, state.levels[deed])
    if count > 1:
        return Text("{square} with {count} houses", square=name, count=count)
    if count:
        return Text("{square} with {piece}", square=name, piece=names.PIECES[piece])
    return names.mortgaged(name) if deed in state.mortgaged else name


def _holdings(state: State, seat: int) -> Iterator[Text]:
    player, who = state.players[seat], SeatName(seat)
    groups = []
    for family, deeds in groupby(
        sorted(deeds_of(state, seat), key=FAMILY.__getitem__), FAMILY.__getitem__
    ):
        held = [_deed(state, deed) for deed in deeds]
        share = Text(
            "{deeds} ({count} of {size} in {group})",
            deeds=names.listed(held),
            count=len(held),
            size=len(family),
            group=names.family(family[0]),
        )
        groups.append(share)
    papers = Bundle(0, (), *(tuple(getattr(player, kind)) for kind in trades.PAPERS))
    others = [names.bundle(papers)] * (papers != Bundle())
    others += names.counted(
        [names.mortgaged(names.share(company)) for company in player.mortgaged_shares]
    )
    for items in filter(None, (groups, others)):
        yield Text("{player} holds: {items}.", player=who, items=names.listed(items))


def _standing(state: State, seat: int, worth: int) -> Text:
    player, who = state.players[seat], SeatName(seat)
    if player.out:
        return Text("{player} is bankrupt.", player=who)
    money = {"cash": player.cash, "worth": worth}
    if player.jail is not None:
        return Text(
            "{player} is in jail with {cash} in cash, and is worth {worth}.", player=who, **money
        )
    return Text(
        "{player} is on {square} with {cash} in cash, and is worth {worth}.",
        player=who,
        square=names.place(player.square),
        **money,
    )


def describe(state: State, viewer: int | None, prompt: Text | str | None) -> list[Text]:
    """What presses comes first, and the viewer before the others."""
    worth, last = worths(state), state.options.last_round
    seats = sorted(state.order, key=lambda seat: seat != viewer)
    lines = [Text("Round {round} of {last}.", round=state.round, last=last)]
    lines += [Text("{sentence}", sentence=prompt)] if prompt else []
    lines += map(narration.offer_sentence, state.offers)
    lines += (_standing(state, seat, worth[seat]) for seat in seats)
    lines += (line for seat in seats for line in _holdings(state, seat))
    supply = state.supply
    return [
        *lines,
        Text("The pool holds {amount}.", amount=state.pool),
        Text("The bank has {house} houses, {hotel} hotels and {skyscraper} skyscrapers.", **supply),
    ]
