"""A sentence for each event."""

from collections.abc import Container
from typing import Any

import msgspec

from games.rules import Event, SeatName, Text
from games.rules.three_rings.model import Offer, Terms
from games.rules.three_rings.money.estate import interest
from games.rules.three_rings.wording import card_texts, names
from games.rules.three_rings.world.board import SQUARES

#: By a payment's `why`. The rest are told as who pays whom.
_PAYMENTS = {
    "opening": Text("{payee} starts with {amount}."),
    "salary": Text("{payee} collects {amount} at {what}."),
    "rent": Text("{payer} pays {payee} {amount} in rent for {what}."),
    "deed": Text("{payer} buys {what} for {amount}."),
    "share": Text("{payer} buys {what} for {amount}."),
    "share_auction": Text("{payer} wins the auction for {amount}."),
    "build": Text("{payer} builds {piece} on {what} for {amount}."),
    "sell": Text("{payee} sells a building on {what} for {amount}."),
    "mortgage": Text("{payee} mortgages {what} for {amount}."),
    "redeem": Text("{payer} lifts the mortgage on {what} for {amount}."),
    "interest": Text("{payer} pays {amount} in interest."),
    "dividend": Text("{payee} receives {amount} in dividends."),
    "lucky": Text("{payee} wins {amount} at Lucky Three."),
    "bail": Text("{payer} pays {amount} in bail."),
    "fare": Text("{payer} pays {amount} for a cab ride."),
}
_TO_A_PLAYER = Text("{payee} receives {amount} from {payer}.")
_FROM_A_PLAYER = Text("{payer} pays {amount} to {payee}.")
_OFFER_ENDINGS = {
    "accepted": Text("{partner} accepts the trade with {player}."),
    "declined": Text("{partner} turns down the trade with {player}."),
    "withdrawn": Text("{player} withdraws the trade offered to {partner}."),
    "lapsed": Text("The trade that {player} offered {partner} has lapsed."),
}
_SENTENCES = {
    "turn": Text("Round {round}: {player} plays."),
    "dealt": Text("{player} is dealt {deeds}."),
    "jumped": Text("{player} goes straight to {square}."),
    "stayed": Text("{player} has nowhere to go on to."),
    "card": Text("{player} draws from {deck}: {card}"),
    "card_used": Text("{player} uses a {perk}."),
    "voucher_drawn": Text("{player} draws a {voucher}."),
    "voucher_used": Text("{player} uses a {voucher}."),
    "voucher_lost": Text("{player} loses a {voucher}."),
    "vouchers_cancelled": Text("Every voucher in hand is cancelled."),
    "lucky_drawn": Text("{player} draws {card}."),
    "shares_lost": Text("{player} loses shares: {count}."),
    "storm": Text("The storm takes one level from the buildings of {player} in {group}."),
    "reversed": Text("{player} will make the next roll backwards."),
    "jailed": Text("{player} is sent to jail."),
    "held": Text("{player} stays in jail."),
    "released": Text("{player} leaves jail."),
    "auction": Text("Up for auction: {square}."),
    "bid": Text("{player} bids {amount}."),
    "passed": Text("{player} passes."),
    "unsold": Text("Nobody bids."),
    "owes": Text("{player} owes {payee} {amount}, and must raise the money."),
    "bankrupt": Text("{player} is bankrupt. Everything goes to {payee}."),
    "token": Text("{player} now plays the {token}."),
    "skipped": Text("Something went wrong, so the turn of {player} ends here."),
}
_FACES = {"tycoon": Text("the tycoon"), "bus": Text("the bus")}


def _filled(wording: Text, **arguments: Any) -> Text:
    return Text(wording.key, **arguments)


def _payment(data: dict[str, Any]) -> Text:
    plain = _FROM_A_PLAYER if isinstance(data["payer"], int) else _TO_A_PLAYER
    what = (
        names.share(data["company"]) if "company" in data else names.square(data.get("square", 0))
    )
    return _filled(
        _PAYMENTS.get(data["why"], plain),
        payer=names.party(data["payer"]),
        payee=names.party(data["payee"]),
        amount=data["amount"],
        what=what,
        piece=names.PIECES[data.get("piece", "house")],
    )


def _roll(player: SeatName, dice: list[int], speed: int | str | None) -> Text:
    faces = ", ".join(map(str, dice))
    if speed is None:
        return Text("{player} rolls {dice}.", player=player, dice=faces)
    shown = _FACES[speed] if isinstance(speed, str) else speed
    return Text("{player} rolls {dice} and {speed}.", player=player, dice=faces, speed=shown)


def with_interest(sentence: Text, seat: int, terms: Terms, mortgaged: Container[int]) -> Text:
    """Adds what the bank charges each side of a trade for the mortgaged deeds that it gets."""
    for taker, goods in ((terms.to, terms.give), (seat, terms.take)):
        if fee := sum(interest(SQUARES[deed].price) for deed in goods.deeds if deed in mortgaged):
            charge = Text(
                "{player} would also pay the bank {amount} in mortgage interest.",
                player=SeatName(taker),
                amount=fee,
            )
            sentence = Text("{story} {effect}", story=sentence, effect=charge)
    return sentence


def offer_sentence(offer: Offer) -> Text:
    sentence = Text(
        "{player} offers {partner} a trade: {give}, in return for {take}.",
        player=SeatName(offer.seat),
        partner=SeatName(offer.terms.to),
        give=names.bundle(offer.terms.give, offer.mortgaged),
        take=names.bundle(offer.terms.take, offer.mortgaged),
    )
    return with_interest(sentence, offer.seat, offer.terms, offer.mortgaged)


def _arguments(kind: str, data: dict[str, Any]) -> dict[str, Any]:
    match kind:
        case "dealt":
            return {"deeds": names.listed([names.square(deed) for deed in data["deeds"]])}
        case "jumped" | "auction":
            return {
                "square": names.A_SHARE if data["square"] is None else names.square(data["square"])
            }
        case "card":
            return {"deck": names.DECKS[data["deck"]], "card": card_texts.in_full(data["card"])}
        case "card_used":
            return {"perk": names.PERKS[data["perk"]]}
        case "voucher_drawn" | "voucher_used" | "voucher_lost":
            return {"voucher": names.VOUCHERS[data["voucher"]]}
        case "lucky_drawn":
            return {"card": names.lucky_card(data["card"])}
        case "storm":
            return {"group": names.family(data["square"])}
        case "owes" | "bankrupt":
            to_bank = data["payee"] == "pool" and kind == "bankrupt"
            return {"payee": names.party("bank" if to_bank else data["payee"])}
        case "token":
            return {"token": names.TOKENS[data["token"]]}
    return {}


def describe(event: Event) -> Text | None:
    data, player = event.data, SeatName(event.data.get("seat", 0))
    match event.type:
        case "paid":
            return _payment(data)
        case "rolled":
            return _roll(player, data["dice"], data["speed"])
        case "walked" if data["passing"]:
            return None
        case "walked":
            return Text(
                "{player} lands on {square}.", player=player, square=names.square(data["path"][-1])
            )
        case "offered":
            return offer_sentence(msgspec.convert(data, Offer))
        case "offer_ended":
            return _filled(_OFFER_ENDINGS[data["how"]], player=player, partner=SeatName(data["to"]))
        case "voucher_drawn" if data["voucher"] is None:
            return Text("There are no vouchers left to draw.")
    return _filled(_SENTENCES[event.type], **(data | _arguments(event.type, data)), player=player)
