"""What each square does to the player who stops on it."""

from msgspec.structs import replace

from games.rules.three_rings.model import Task
from games.rules.three_rings.money import stocks
from games.rules.three_rings.money.estate import deeds_of, rent_due, worths
from games.rules.three_rings.play import Play
from games.rules.three_rings.turn import card_effects, cards, jail, lucky, travel, vouchers
from games.rules.three_rings.world.board import DEED_AT, SQUARES, TUNNELS

WEALTH_TAX, TOLL, BIRTHDAY_GIFT = 200, 75, 100


def show_takings(total: int) -> int:
    return 200 if total in (2, 12) else 50 if 5 <= total <= 9 else 100


def _land_on_deed(play: Play, seat: int, deed: int, by_cab: bool) -> None:
    state, kind = play.state, SQUARES[deed].kind
    if kind == "station":
        vouchers.draw(play, seat)
    if (owner := state.owners[deed]) is None:
        play.first(Task("buy", seat, deed))
        return
    if by_cab:
        return
    if kind == "cab":
        play.first(Task("offer_cab", seat, deed))
    if rent_due(state, deed, seat):
        dice = state.roll_total or (sum(play.throw(seat, 2)) if kind == "utility" else 0)
        bill = Task("charge", seat, deed, rent_due(state, deed, seat, dice), owner, "rent")
        play.first(replace(bill, kind="rent") if cards.held(state, seat, "waiver") else bill)


def offer_cab(play: Play, task: Task) -> None:
    if task.square not in play.state.mortgaged:
        play.first(replace(task, kind="cab"))


def land(play: Play, task: Task) -> None:
    state, seat = play.state, task.seat
    here = state.players[seat].square
    match kind := SQUARES[here].kind:
        case "street" | "station" | "cab" | "utility":
            _land_on_deed(play, seat, DEED_AT[here], task.why == "cab")
        case "fortune" | "neighbours":
            card_effects.draw_and_obey(play, seat, kind)
        case "voucher":
            vouchers.draw(play, seat)
        case "birthday":
            play.first(Task("birthday", seat))
        case "lucky":
            lucky.hold_draw(play, seat)
        case "exchange":
            play.first(*[Task("share", seat)] * bool(stocks.on_sale(state)), Task("dividends"))
        case "auction" if deeds_of(state, None):
            play.first(Task("lot", seat))
        case "auction":
            travel.walk(play, seat, travel.to_dearest_rent(state, seat))
        case "wealth_tax" | "toll":
            tax = TOLL if kind == "toll" else min(WEALTH_TAX, worths(state)[seat] // 10)
            play.first(Task("charge", seat, here, tax, "pool", "tax"))
        case "refund":
            card_effects.take_half_the_pool(play, seat)
        case "show":
            fee = show_takings(sum(play.throw(seat, 2)))
            play.first(*(Task("charge", r, here, fee, seat, "show") for r in state.rivals(seat)))
        case "tunnel":
            travel.jump(play, seat, TUNNELS[1 - TUNNELS.index(here)])
        case "reverse":
            state.players[seat].backwards = True
            play.tell("reversed", seat=seat)
        case "arrest":
            jail.lock_up(play, seat)
