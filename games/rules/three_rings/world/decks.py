"""The two decks of 38 cards. A card tells its story, and its effect is put into words apart."""

from typing import Literal, NamedTuple, get_args

from games.rules import Text
from games.rules.three_rings.model import Perk
from games.rules.three_rings.world.board import named

Deck = Literal["fortune", "neighbours"]
Payment = Literal["collect", "pay", "collect_each", "pay_each", "repairs", "pool"]
Movement = Literal["advance", "direct", "steps", "shift", "jail"]
Search = Literal["station", "cab", "utility", "unowned"]
Upheaval = Literal["voucher", "lucky", "dividends", "crash", "storm", "own_storm"]


class Card(NamedTuple):
    story: Text
    effect: Payment | Movement | Search | Upheaval | Perk
    #: Money, a square, a number of steps, or 1 for inward and -1 for outward.
    value: int = 0


FORTUNE = {
    "home": Card(Text("You miss home."), "advance", named("Starting Gate")),
    "payroll": Card(Text("The payroll is ready."), "advance", named("Wages")),
    "praise": Card(Text("Your boss is pleased."), "advance", named("Bonus")),
    "sunrise": Card(Text("You get up for the sunrise."), "advance", named("Sun Avenue")),
    "dragon_dance": Card(Text("The dragon dance begins."), "advance", named("Dragon Gate")),
    "rooftop": Card(Text("There is a party on the roof."), "advance", named("Ruby Tower")),
    "lanterns": Card(Text("The lanterns are being lit."), "advance", named("Lantern Yard")),
    "mangoes": Card(Text("Mangoes are in season."), "advance", named("Mango Road")),
    "pottery": Card(Text("You sign up for a pottery class."), "advance", named("Pottery Row")),
    "tip": Card(Text("You overhear a market tip."), "advance", named("Stock Exchange")),
    "dream": Card(Text("You dream of three numbers."), "direct", named("Lucky Three")),
    "downpour": Card(Text("A downpour catches you out."), "direct", named("Metro")),
    "gavel": Card(Text("You hear the gavel fall."), "direct", named("Auction House")),
    "whistle": Card(Text("A train whistles."), "station"),
    "visitor": Card(Text("A friend is arriving by train."), "station"),
    "flat_tyre": Card(Text("Your bicycle has a flat tyre."), "cab"),
    "meter": Card(Text("Your meter needs reading."), "utility"),
    "for_sale": Card(Text("You spot a sale board."), "unowned"),
    "hat": Card(Text("The wind takes your hat."), "steps", -3),
    "green_lights": Card(Text("Every light is green."), "steps", 5),
    "short_cut": Card(Text("You know a short cut."), "shift", 1),
    "roadworks": Card(Text("The road is being dug up."), "shift", -1),
    "red_light": Card(Text("You run a red light."), "jail"),
    "forgery": Card(Text("Your permit is a forgery."), "jail"),
    "lawyer": Card(Text("You befriend a lawyer."), "release"),
    "haggler": Card(Text("You learn to haggle."), "half_price"),
    "guest": Card(Text("You are the guest of honour."), "waiver"),
    "typhoon": Card(Text("A typhoon crosses the town."), "storm"),
    "boom": Card(Text("The market booms."), "dividends"),
    "bubble": Card(Text("The bubble bursts."), "crash"),
    "seat": Card(Text("There is a ticket on your seat."), "voucher"),
    "inspector": Card(Text("The building inspector calls."), "repairs", 25),
    "old_coat": Card(Text("You find money in an old coat."), "collect", 50),
    "film": Card(Text("A film is shot on your doorstep."), "collect", 150),
    "raffle": Card(Text("You win the town raffle."), "pool"),
    "parking": Card(Text("You park on the pavement."), "pay", 40),
    "phone": Card(Text("Your phone falls in the lake."), "pay", 150),
    "karaoke": Card(Text("You lose at karaoke."), "pay_each", 50),
}
NEIGHBOURS = {
    "new_year": Card(Text("The elders give you lucky money."), "collect", 100),
    "harvest": Card(Text("You help with the harvest."), "collect", 60),
    "noodles": Card(Text("Your noodle stall is a hit."), "collect", 200),
    "cat": Card(Text("You bring a lost cat home."), "collect", 20),
    "tutor": Card(Text("You tutor the children next door."), "collect", 80),
    "chess": Card(Text("You win the street's chess cup."), "collect", 100),
    "old_loan": Card(Text("A cousin repays an old loan."), "collect", 150),
    "scrap": Card(Text("You sell your old newspapers."), "collect", 10),
    "orchids": Card(Text("Your orchids take first prize."), "collect", 50),
    "boat_race": Card(Text("Your crew wins the boat race."), "collect", 120),
    "rice_cakes": Card(Text("Your rice cakes sell out."), "collect", 40),
    "savings": Card(Text("It is your turn in the savings club."), "collect", 250),
    "wedding": Card(Text("You are invited to a wedding."), "pay", 100),
    "window": Card(Text("Your ball breaks a window."), "pay", 50),
    "dentist": Card(Text("Too much candied ginger: see the dentist."), "pay", 60),
    "school": Card(Text("The school year begins."), "pay", 150),
    "footbridge": Card(Text("The footbridge needs new planks."), "pay", 80),
    "buffalo": Card(Text("Your buffalo eats the seedlings."), "pay", 30),
    "loud": Card(Text("You sing too loudly, too late."), "pay", 20),
    "housewarming": Card(Text("You hold a housewarming."), "collect_each", 50),
    "mooncakes": Card(Text("Everyone orders your mooncakes."), "collect_each", 20),
    "coffee": Card(Text("The coffee is on you."), "pay_each", 25),
    "rainy_season": Card(Text("The rains find every leak."), "repairs", 40),
    "flood": Card(Text("The river bursts its banks."), "own_storm"),
    "dinner": Card(Text("Dinner is on the table."), "advance", named("Starting Gate")),
    "gossip": Card(Text("There is news at the tea house."), "direct", named("Tea House")),
    "cake": Card(Text("Someone has baked you a cake."), "direct", named("Birthday")),
    "busking": Card(Text("The band is short of a drummer."), "advance", named("Street Show")),
    "overpaid": Card(Text("The tax office owes you an apology."), "advance", named("Tax Refund")),
    "firecrackers": Card(Text("You set off firecrackers."), "jail"),
    "good_word": Card(Text("The whole street vouches for you."), "release"),
    "spare_room": Card(Text("An aunt has a spare room."), "waiver"),
    "builders": Card(Text("The neighbours lend a hand."), "free_building"),
    "bricks": Card(Text("You are left a load of bricks."), "free_building"),
    "spare_ticket": Card(Text("A neighbour cannot travel after all."), "voucher"),
    "driver": Card(Text("The bus driver remembers you."), "voucher"),
    "teller": Card(Text("A fortune teller gives you her numbers."), "lucky"),
    "cooperative": Card(Text("The cooperative has a good year."), "dividends"),
}
DECKS: dict[Deck, dict[str, Card]] = {"fortune": FORTUNE, "neighbours": NEIGHBOURS}
CARDS = FORTUNE | NEIGHBOURS
KEPT_CARDS = frozenset(key for key, card in CARDS.items() if card.effect in get_args(Perk))
#: A repair bill counts a hotel as this many houses, and a skyscraper as this many.
HOTEL_REPAIRS, SKYSCRAPER_REPAIRS = 4, 6
