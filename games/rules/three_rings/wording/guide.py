"""What each kind of square does, for its card on the board and for the rules page."""

from games.rules import Text
from games.rules.three_rings.world.squares import Kind

_CARD = Text("Draw a card, and do as it says.")

ABOUT: dict[Kind, Text] = {
    "street": Text(
        "With no buildings, a majority doubles the rent and the whole group triples it."
    ),
    "station": Text("Stop here and draw a voucher. Pass or leave on an even roll and change ring."),
    "cab": Text("Once it has an owner, ride on from here for 50, or for 20 if it is yours."),
    "utility": Text("The rent is a multiple of the roll."),
    "start": Text("Pass or stop here and collect 200."),
    "pay_day": Text("Pass or stop here: 300 on an odd roll, otherwise 400."),
    "bonus": Text("Collect 250 as you pass, or 300 if you stop."),
    "fortune": _CARD,
    "neighbours": _CARD,
    "voucher": Text("Draw a travel voucher."),
    "birthday": Text("The bank gives you 100 or a voucher."),
    "lucky": Text(
        "Draw a card of three numbers and roll three dice. Everyone's cards win by their matches."
    ),
    "exchange": Text("Buy one share or let one be auctioned. Then every shareholder is paid."),
    "auction": Text(
        "Pick a deed to be auctioned. If none is left, go on to the dearest rent on your way round."
    ),
    "wealth_tax": Text("Put 200 into the pool, or a tenth of your worth if that is less."),
    "toll": Text("Put 75 into the pool."),
    "refund": Text("Take half of the pool."),
    "show": Text(
        "Roll two dice. Every rival pays you 50 for 5 to 9, 200 for 2 or 12, and otherwise 100."
    ),
    "tunnel": Text("Stop here and come out of the other tunnel."),
    "metro": Text("Your next move goes straight to any square."),
    "reverse": Text("Your next roll moves you backwards."),
    "jail": Text("Nothing happens to visitors."),
    "arrest": Text("You are taken straight to jail."),
    "rest": Text("Rest a while. Nothing happens."),
}
