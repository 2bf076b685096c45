"""What each kind of card does."""

from games.rules.three_rings.model import State, Task
from games.rules.three_rings.money import building, stocks
from games.rules.three_rings.money.estate import deeds_of
from games.rules.three_rings.play import Play
from games.rules.three_rings.turn import cards, jail, lucky, travel, vouchers
from games.rules.three_rings.world import routes
from games.rules.three_rings.world.board import DEED_AT, SQUARES
from games.rules.three_rings.world.decks import CARDS, HOTEL_REPAIRS, SKYSCRAPER_REPAIRS, Deck

_REPAIRS = {"hotel": HOTEL_REPAIRS, "skyscraper": SKYSCRAPER_REPAIRS}


def _repairs(state: State, seat: int) -> int:
    standing = (building.pieces(deed, state.levels[deed]) for deed in deeds_of(state, seat))
    return sum(_REPAIRS.get(piece, 1) * count for piece, count in standing)


def take_half_the_pool(play: Play, seat: int) -> None:
    if play.state.pool:
        play.transfer("pool", seat, (play.state.pool + 1) // 2, "refund")


def draw_and_obey(play: Play, seat: int, deck: Deck) -> None:
    state, card = play.state, cards.draw(play, seat, deck)
    _, effect, value = CARDS[card]
    here, rivals = state.players[seat].square, state.rivals(seat)
    match effect:
        case "collect":
            play.transfer("bank", seat, value, "card")
        case "pay" | "repairs":
            amount = value if effect == "pay" else value * _repairs(state, seat)
            play.first(Task("charge", seat, amount=amount, payee="pool", why="card"))
        case "collect_each":
            play.first(*(Task("charge", r, amount=value, payee=seat, why="card") for r in rivals))
        case "pay_each":
            play.first(*(Task("charge", seat, amount=value, payee=r, why="card") for r in rivals))
        case "pool":
            take_half_the_pool(play, seat)
        case "advance":
            travel.walk(play, seat, routes.nearest(here, lambda square: square == value))
        case "station" | "cab" | "utility":
            travel.walk(play, seat, routes.nearest(here, lambda s: SQUARES[s].kind == effect))
        case "unowned":
            for_sale = deeds_of(state, None)
            travel.walk(play, seat, routes.nearest(here, lambda s: DEED_AT[s] in for_sale))
        case "steps":
            direction = 1 if value > 0 else -1
            travel.walk(play, seat, routes.circuit(here, False, direction)[: abs(value)], direction)
        case "direct":
            travel.send(play, seat, value)
        case "shift":
            if (beside := routes.one_ring_over(here, value)) != here:
                travel.send(play, seat, beside)
        case "jail":
            jail.lock_up(play, seat)
        case "voucher":
            vouchers.draw(play, seat)
        case "lucky":
            lucky.draw(play, seat)
        case "dividends":
            stocks.pay_dividends(play)
        case "crash":
            stocks.crash(play)
        case "storm" | "own_storm":
            if building.storm_targets(state, rivals if effect == "storm" else [seat]):
                play.first(Task(effect, seat))
        case _:
            state.players[seat].cards.append(card)
