"""A card in full: its story, then its effect."""

from games.rules import Text
from games.rules.three_rings.wording import names
from games.rules.three_rings.world.decks import CARDS, HOTEL_REPAIRS, SKYSCRAPER_REPAIRS

_EFFECTS = {
    "pool": Text("Take half of the pool."),
    "jail": Text("You are taken straight to jail."),
    "station": Text("Travel on to the nearest station."),
    "cab": Text("Travel on to the nearest cab firm."),
    "utility": Text("Travel on to the nearest utility."),
    "unowned": Text("Travel on to the nearest deed for sale, if there is one."),
    "voucher": Text("Draw a travel voucher."),
    "lucky": Text("Draw a Lucky Three card."),
    "dividends": Text("Every shareholder is paid a dividend."),
    "crash": Text("Everyone loses half their shares in each company."),
    "storm": Text("Pick a rival's group. Each of its streets loses one level of building."),
    "own_storm": Text("Pick a group of yours. Each of its streets loses one level of building."),
    "release": Text("Keep this card to leave jail for free."),
    "waiver": Text("Keep this card to pay no rent once."),
    "half_price": Text("Keep this card to buy one deed at half price."),
    "free_building": Text("Keep this card. Your next building is free."),
}


def _effect(kind: str, value: int) -> Text:
    match kind:
        case "collect":
            return Text("Receive {amount}.", amount=value)
        case "pay":
            return Text("Put {amount} into the pool.", amount=value)
        case "collect_each":
            return Text("Every rival gives you {amount}.", amount=value)
        case "pay_each":
            return Text("Give every rival {amount}.", amount=value)
        case "repairs":
            return Text(
                "Pay {hotel} a hotel, {skyscraper} a skyscraper and {house} any other building.",
                house=value,
                hotel=value * HOTEL_REPAIRS,
                skyscraper=value * SKYSCRAPER_REPAIRS,
            )
        case "advance":
            return Text("Travel on to {square}.", square=names.square(value))
        case "direct":
            return Text("Jump straight to {square}.", square=names.square(value))
        case "steps" if value > 0:
            return Text("Move {steps} squares forward.", steps=value)
        case "steps":
            return Text("Move {steps} squares back.", steps=-value)
        case "shift" if value > 0:
            return Text("Step one ring inward, if you can.")
        case "shift":
            return Text("Step one ring outward, if you can.")
    return _EFFECTS[kind]


def in_full(card: str) -> Text:
    story, kind, value = CARDS[card]
    return Text("{story} {effect}", story=story, effect=_effect(kind, value))
