"""What is printed on each square, clockwise from each ring's bottom-right corner."""

from typing import Literal, NamedTuple

from games.rules import Text

DeedKind = Literal["street", "station", "cab", "utility"]
PayCorner = Literal["start", "pay_day", "bonus"]
DrawKind = Literal["fortune", "neighbours", "voucher", "birthday", "lucky"]
MoneyKind = Literal["exchange", "auction", "wealth_tax", "toll", "refund", "show"]
TravelKind = Literal["tunnel", "metro", "reverse", "jail", "arrest", "rest"]
Kind = DeedKind | PayCorner | DrawKind | MoneyKind | TravelKind


class Square(NamedTuple):
    kind: Kind
    name: Text
    price: int = 0
    #: A street's go by its buildings, and the others' by how many of their kind the owner has.
    #: A utility's multiply the dice.
    rents: tuple[int, ...] = ()
    build_cost: int = 0
    group: int = 0


def _station(name: Text) -> Square:
    return Square("station", name, 200, (25, 50, 100, 200), 100)


def _cab(name: Text) -> Square:
    return Square("cab", name, 300, (30, 60, 120, 240), 150)


def _utility(name: Text) -> Square:
    return Square("utility", name, 150, (4, 10, 20, 40, 80, 100, 120, 150))


_SOUTH = _station(Text("South Station"))
_WEST = _station(Text("West Station"))
_NORTH = _station(Text("North Station"))
_EAST = _station(Text("East Station"))
_FORTUNE = Square("fortune", Text("Fortune"))
_NEIGHBOURS = Square("neighbours", Text("Neighbours"))
_VOUCHER = Square("voucher", Text("Ticket Booth"))

OUTER = (
    Square("exchange", Text("Stock Exchange")),
    Square("street", Text("Reed Path"), 30, (1, 5, 15, 45, 80, 125, 625), 50, 1),
    _NEIGHBOURS,
    Square("street", Text("Duckweed Path"), 30, (1, 5, 15, 45, 80, 125, 625), 50, 1),
    Square("street", Text("Snail Path"), 60, (3, 15, 45, 120, 240, 350, 850), 50, 1),
    _VOUCHER,
    _cab(Text("Bee Cabs")),
    _SOUTH,
    Square("street", Text("Rice Field"), 90, (5, 25, 80, 225, 360, 600, 1000), 50, 2),
    Square("street", Text("Maize Field"), 90, (5, 25, 80, 225, 360, 600, 1000), 50, 2),
    _FORTUNE,
    _utility(Text("Post Office")),
    Square("street", Text("Bean Field"), 120, (8, 40, 100, 300, 450, 600, 1100), 50, 2),
    Square("street", Text("Sesame Field"), 120, (8, 40, 100, 300, 450, 600, 1100), 50, 2),
    Square("tunnel", Text("Outer Tunnel")),
    Square("auction", Text("Auction House")),
    Square("street", Text("Guava Road"), 150, (11, 55, 160, 475, 650, 800, 1300), 100, 3),
    Square("street", Text("Lychee Road"), 150, (11, 55, 160, 475, 650, 800, 1300), 100, 3),
    _utility(Text("Wind Farm")),
    Square("street", Text("Mango Road"), 180, (14, 70, 200, 550, 750, 950, 1450), 100, 3),
    Square("street", Text("Pomelo Road"), 180, (14, 70, 200, 550, 750, 950, 1450), 100, 3),
    _FORTUNE,
    _cab(Text("Hare Cabs")),
    Square("street", Text("Oar Quay"), 210, (17, 85, 240, 670, 840, 1025, 1525), 100, 4),
    _NEIGHBOURS,
    Square("street", Text("Net Quay"), 210, (17, 85, 240, 670, 840, 1025, 1525), 100, 4),
    Square("street", Text("Sail Quay"), 240, (20, 100, 300, 750, 925, 1100, 1600), 100, 4),
    Square("street", Text("Anchor Quay"), 240, (20, 100, 300, 750, 925, 1100, 1600), 100, 4),
    Square("pay_day", Text("Wages")),
    Square("street", Text("Drum Street"), 270, (23, 115, 345, 825, 1010, 1180, 2180), 150, 5),
    _FORTUNE,
    Square("street", Text("Flute Street"), 270, (23, 115, 345, 825, 1010, 1180, 2180), 150, 5),
    Square("street", Text("Gong Street"), 300, (26, 130, 390, 900, 1100, 1275, 2275), 150, 5),
    Square("street", Text("Zither Street"), 300, (26, 130, 390, 900, 1100, 1275, 2275), 150, 5),
    _cab(Text("Pony Cabs")),
    _NORTH,
    _NEIGHBOURS,
    Square("street", Text("Pine Hill"), 330, (32, 160, 470, 1050, 1250, 1500, 2500), 200, 6),
    Square("street", Text("Tea Hill"), 330, (32, 160, 470, 1050, 1250, 1500, 2500), 200, 6),
    _utility(Text("Solar Farm")),
    Square("street", Text("Mist Hill"), 360, (38, 170, 520, 1125, 1425, 1650, 2750), 200, 6),
    Square("street", Text("Cloud Hill"), 360, (38, 170, 520, 1125, 1425, 1650, 2750), 200, 6),
    Square("metro", Text("Metro")),
    Square("street", Text("Coral Bay"), 390, (45, 210, 575, 1300, 1600, 1800, 3300), 250, 7),
    Square("street", Text("Turtle Bay"), 390, (45, 210, 575, 1300, 1600, 1800, 3300), 250, 7),
    Square("street", Text("Dolphin Bay"), 420, (55, 225, 630, 1450, 1750, 2050, 3550), 250, 7),
    _NEIGHBOURS,
    Square("street", Text("Pearl Bay"), 420, (55, 225, 630, 1450, 1750, 2050, 3550), 250, 7),
    _VOUCHER,
    _utility(Text("Recycling Plant")),
    _cab(Text("Firefly Cabs")),
    Square("birthday", Text("Birthday")),
    Square("street", Text("Comet Avenue"), 450, (70, 350, 750, 1600, 1850, 2100, 3600), 300, 8),
    Square("street", Text("Moon Avenue"), 480, (80, 400, 825, 1800, 2175, 2550, 4050), 300, 8),
    _FORTUNE,
    Square("street", Text("Sun Avenue"), 510, (90, 450, 900, 2000, 2500, 3000, 4500), 300, 8),
)
MIDDLE = (
    Square("start", Text("Starting Gate")),
    Square("street", Text("Chalk Alley"), 60, (2, 10, 30, 90, 160, 250, 750), 50, 9),
    _NEIGHBOURS,
    Square("street", Text("Ink Alley"), 60, (4, 20, 60, 180, 320, 450, 950), 50, 9),
    Square("wealth_tax", Text("Wealth Tax")),
    _SOUTH,
    Square("street", Text("Sparrow Lane"), 100, (6, 30, 90, 270, 400, 550, 1050), 50, 10),
    _FORTUNE,
    Square("street", Text("Swallow Lane"), 100, (6, 30, 90, 270, 400, 550, 1050), 50, 10),
    Square("street", Text("Heron Lane"), 120, (8, 40, 100, 300, 450, 600, 1100), 50, 10),
    Square("jail", Text("Jail")),
    Square("street", Text("Kite Yard"), 140, (10, 50, 150, 450, 625, 750, 1250), 100, 11),
    _utility(Text("Power Plant")),
    Square("street", Text("Fan Yard"), 140, (10, 50, 150, 450, 625, 750, 1250), 100, 11),
    Square("street", Text("Lantern Yard"), 160, (12, 60, 180, 500, 700, 900, 1400), 100, 11),
    _WEST,
    Square("street", Text("Pepper Market"), 180, (14, 70, 200, 550, 750, 950, 1450), 100, 12),
    _NEIGHBOURS,
    Square("street", Text("Ginger Market"), 180, (14, 70, 200, 550, 750, 950, 1450), 100, 12),
    Square("street", Text("Anise Market"), 200, (16, 80, 220, 600, 800, 1000, 1500), 100, 12),
    Square("rest", Text("Tea House")),
    Square("street", Text("Pottery Row"), 220, (18, 90, 250, 700, 875, 1050, 2050), 150, 13),
    _FORTUNE,
    Square("street", Text("Loom Row"), 220, (18, 90, 250, 700, 875, 1050, 2050), 150, 13),
    Square("street", Text("Forge Row"), 240, (20, 100, 300, 750, 925, 1100, 2100), 150, 13),
    _NORTH,
    Square("street", Text("Bamboo Park"), 260, (22, 110, 330, 800, 975, 1150, 2150), 150, 14),
    Square("street", Text("Willow Park"), 260, (22, 110, 330, 800, 975, 1150, 2150), 150, 14),
    _utility(Text("Water Plant")),
    Square("street", Text("Banyan Park"), 280, (24, 120, 350, 850, 1025, 1200, 2200), 150, 14),
    Square("arrest", Text("Police Post")),
    Square("street", Text("Spring Bridge"), 300, (26, 130, 390, 900, 1100, 1275, 2275), 200, 15),
    Square("street", Text("Summer Bridge"), 300, (26, 130, 390, 900, 1100, 1275, 2275), 200, 15),
    _NEIGHBOURS,
    Square("street", Text("Autumn Bridge"), 320, (28, 150, 450, 1000, 1200, 1400, 2400), 200, 15),
    _EAST,
    _FORTUNE,
    Square("street", Text("Phoenix Gate"), 350, (35, 175, 500, 1100, 1300, 1500, 2500), 200, 16),
    Square("toll", Text("Road Toll")),
    Square("street", Text("Dragon Gate"), 400, (50, 200, 600, 1400, 1700, 2000, 3000), 200, 16),
)
INNER = (
    Square("show", Text("Street Show")),
    Square("street", Text("Orchid Garden"), 210, (17, 85, 240, 475, 670, 1025, 1525), 100, 17),
    Square("street", Text("Lotus Garden"), 250, (21, 105, 320, 780, 950, 1125, 1625), 100, 17),
    _utility(Text("Radio Mast")),
    _NEIGHBOURS,
    Square("street", Text("Copper Square"), 330, (30, 160, 470, 1050, 1250, 1500, 2500), 200, 18),
    Square("bonus", Text("Bonus")),
    Square("street", Text("Silver Square"), 330, (30, 160, 470, 1050, 1250, 1500, 2500), 200, 18),
    Square("street", Text("Gold Square"), 380, (40, 185, 550, 1200, 1500, 1700, 2700), 200, 18),
    _WEST,
    Square("street", Text("Amber Tower"), 430, (60, 220, 650, 1500, 1800, 2100, 3600), 300, 19),
    Square("street", Text("Jade Tower"), 430, (60, 220, 650, 1500, 1800, 2100, 3600), 300, 19),
    Square("lucky", Text("Lucky Three")),
    Square("street", Text("Ruby Tower"), 500, (80, 300, 800, 1800, 2200, 2700, 4200), 300, 19),
    Square("refund", Text("Tax Refund")),
    _utility(Text("Data Centre")),
    _FORTUNE,
    Square("street", Text("Dew Lake"), 130, (9, 45, 120, 350, 500, 700, 1200), 50, 20),
    Square("tunnel", Text("Inner Tunnel")),
    Square("street", Text("Rain Lake"), 130, (9, 45, 120, 350, 500, 700, 1200), 50, 20),
    Square("street", Text("Rainbow Lake"), 150, (11, 55, 160, 475, 650, 800, 1300), 50, 20),
    _EAST,
    Square("reverse", Text("U-turn")),
    Square("street", Text("Lily Garden"), 210, (17, 85, 240, 475, 670, 1025, 1525), 100, 17),
)
