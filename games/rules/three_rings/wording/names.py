"""What things are called."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from games.rules import SeatName, Text
from games.rules.three_rings.model import Bundle, Party
from games.rules.three_rings.world.board import RINGS, SQUARES, ring_of
from games.rules.three_rings.world.decks import CARDS

#: From group 1.
GROUPS = (
    Text("the Paths"), Text("the Fields"), Text("the Roads"), Text("the Quays"),
    Text("the Streets"), Text("the Hills"), Text("the Bays"), Text("the Avenues"),
    Text("the Alleys"), Text("the Lanes"), Text("the Yards"), Text("the Markets"),
    Text("the Rows"), Text("the Parks"), Text("the Bridges"), Text("the Gates"),
    Text("the Gardens"), Text("the Squares"), Text("the Towers"), Text("the Lakes"),
)  # fmt: skip
_OTHER_FAMILIES = {
    "station": Text("the stations"),
    "cab": Text("the cab firms"),
    "utility": Text("the utilities"),
}
RING_NAMES = (Text("outer ring"), Text("middle ring"), Text("inner ring"))
COMPANIES = (
    Text("Cricket Mills"),
    Text("Otter Ferries"),
    Text("Gecko Radio"),
    Text("Buffalo Steel"),
    Text("Crane Airways"),
    Text("Tiger Motors"),
)
TOKENS = {
    "hat": Text("leaf hat"),
    "boat": Text("boat"),
    "lantern": Text("lantern"),
    "teapot": Text("teapot"),
    "kite": Text("kite"),
    "drum": Text("drum"),
    "lotus": Text("lotus"),
    "star": Text("star"),
}
VOUCHERS = {
    "bus": Text("bus ticket"),
    "last_bus": Text("last bus ticket (cancels all vouchers)"),
    "station": Text("ticket to the next station"),
    **{f"ahead_{n}": Text("ticket for {steps} forward", steps=n) for n in (1, 2, 3)},
    **{f"back_{n}": Text("ticket for {steps} back", steps=n) for n in (1, 2, 3)},
}
PERKS = {
    "release": Text("release card"),
    "waiver": Text("free stay card"),
    "half_price": Text("half price card"),
    "free_building": Text("free building card"),
}
PIECES = {
    "house": Text("a house"),
    "hotel": Text("a hotel"),
    "skyscraper": Text("a skyscraper"),
    "depot": Text("a depot"),
    "stand": Text("a cab stand"),
}
DECKS = {"fortune": Text("Fortune"), "neighbours": Text("Neighbours")}
_PARTIES = {"bank": Text("the bank"), "pool": Text("the pool")}
NOTHING = Text("nothing")
A_SHARE = Text("a share of the winner's choice")


def square(number: int) -> Text:
    return SQUARES[number].name


def place(number: int) -> Text:
    """Tells apart squares of one name."""
    ring = ring_of(number)
    name, count = RING_NAMES[RINGS.index(ring)], number - ring.start + 1
    return Text("{square} ({ring}, {number})", square=square(number), ring=name, number=count)


def family(number: int) -> Text:
    printed = SQUARES[number]
    return GROUPS[printed.group - 1] if printed.group else _OTHER_FAMILIES[printed.kind]


def party(who: Party) -> Text | SeatName:
    return SeatName(who) if isinstance(who, int) else _PARTIES[who]


def share(company: int) -> Text:
    return Text("a share of {company}", company=COMPANIES[company])


def kept_card(card: str) -> Text:
    return PERKS[CARDS[card].effect]


def lucky_card(card: int) -> Text:
    return Text("Lucky Three card {numbers}", numbers="-".join(str(card)))


def listed(items: Sequence[Text]) -> Text:
    if len(items) < 2:
        return items[0] if items else NOTHING
    half = len(items) // 2
    return Text("{some}, {others}", some=listed(items[:half]), others=listed(items[half:]))


def counted(items: Sequence[Text]) -> list[Text]:
    return [
        item if count == 1 else Text("{item} × {count}", item=item, count=count)
        for item, count in Counter(items).items()
    ]


#: How to name an entry in each of a bundle's lists.
ITEMS: dict[str, Callable[[Any], Text]] = {
    "deeds": square,
    "shares": share,
    "cards": kept_card,
    "lucky": lucky_card,
    "vouchers": VOUCHERS.__getitem__,
}


def mortgaged(item: Text) -> Text:
    return Text("{item} (mortgaged)", item=item)


def bundle(goods: Bundle, mortgaged_deeds: Sequence[int] = ()) -> Text:
    items = [Text("{amount} in cash", amount=goods.cash)] * bool(goods.cash)
    items += (mortgaged(square(d)) if d in mortgaged_deeds else square(d) for d in goods.deeds)
    papers = [
        name(p) for kind, name in ITEMS.items() if kind != "deeds" for p in getattr(goods, kind)
    ]
    return listed([*items, *counted(papers)])
