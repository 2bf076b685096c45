import pytest

from games.rules import Illegal
from games.rules.three_rings.actions import (
    Buy,
    BuyShare,
    Choose,
    Decline,
    EndTurn,
    Pay,
    Pick,
    Roll,
    UseCard,
    UseVoucher,
)
from games.rules.three_rings.model import Task
from games.rules.three_rings.money.estate import worths
from games.rules.three_rings.turn import vouchers
from games.rules.three_rings.world import routes
from games.rules.three_rings.world.board import DEEDS, JAIL, SQUARES, START, TEA_HOUSE, named
from games.rules.three_rings.world.decks import FORTUNE, NEIGHBOURS
from tests.support.games.rings import GAME, INNER, MIDDLE, Table


def test_the_board_and_the_decks_are_complete():
    kinds = [SQUARES[deed].kind for deed in DEEDS]
    assert [kinds.count(k) for k in ("street", "station", "cab", "utility")] == [64, 4, 4, 8]
    assert (len(FORTUNE), len(NEIGHBOURS), sum(vouchers.PILE.values())) == (38, 38, 36)
    assert len({SQUARES[deed].name for deed in DEEDS}) == 80


@pytest.mark.parametrize(("seats", "hand"), [(2, 12), (5, 6), (8, 4)])
def test_a_short_game_deals_deeds_and_begins_level(seats, hand):
    state = Table(seats, length="short").state
    assert [state.owners.count(seat) for seat in range(seats)] == [hand] * seats
    assert len(set(worths(state))) == 1 and min(p.cash for p in state.players) == 3200


def test_an_even_roll_changes_ring_at_a_station():
    assert routes.rolled(MIDDLE + 13, 4) == (MIDDLE + 14, MIDDLE + 15, INNER + 10, INNER + 11)
    assert routes.rolled(MIDDLE + 13, 5)[-1] == MIDDLE + 18
    assert routes.rolled(MIDDLE + 5, 4)[-1] == 11
    assert routes.rolled(INNER + 11, 4, -1)[-1] == MIDDLE + 13


def test_one_step_carries_the_walk_the_pause_at_a_corner_and_the_rent():
    table = Table(at="Anchor Quay")
    table.own(1, "Gong Street")
    table.roll(1, 3, 1)
    assert [event.type for event in table.events] == ["rolled", "walked", "paid", "walked", "paid"]
    assert [e.data["cash"] for e in table.events if e.type == "paid"] == [
        [3500, 3200],
        [3474, 3226],
    ]
    assert table.told()[-1] == "#1 pays #2 26 in rent for Gong Street."
    assert GAME.showing_seconds(table.events) == pytest.approx(0.7 + 5 * 0.13 + 2 * 0.35)


@pytest.mark.parametrize(
    ("start", "dice", "pay"),
    [
        (27, (1, 2, 1), 400),
        (27, (1, 2, 2), 300),
        (INNER + 2, (1, 2, 1), 300),
        (INNER + 3, (1, 2, 2), 250),
    ],
)
def test_pay_corners(start, dice, pay):
    assert Table(at=start).roll(*dice).cash[0] == 3200 + pay


def test_doubles_roll_again_and_the_third_means_jail():
    table = Table(at=MIDDLE + 10)
    for _ in range(2):
        table.me.square = MIDDLE + 15
        assert table.roll(2, 2, 1).question == "roll"
    table.roll(2, 2, "tycoon")
    assert (table.me.square, table.me.jail, table.state.agenda) == (JAIL, 0, [Task("end", 0)])


def test_triples_go_anywhere_and_are_no_third_double():
    table = Table()
    table.state.doubles = 2
    assert table.roll(3, 3, 3).question == "anywhere"
    assert (table.act(Pick(named("Wages"))).cash[0], table.question) == (3600, "end")


def test_the_tycoon_goes_on_to_a_deed_for_sale_or_else_to_a_rent():
    table = Table(at=MIDDLE + 7).roll(1, 2, "tycoon")
    assert (table.me.square, table.question) == (named("Kite Yard"), "buy")
    table = Table(at=MIDDLE + 7)
    table.own(0, *(SQUARES[deed].name.key for deed in DEEDS))
    table.own(1, "Anise Market")
    assert table.roll(1, 2, "tycoon").cash == [3184, 3216]


def test_jail_interrupts_the_chain():
    table = Table(at=MIDDLE + 26).roll(2, 2, "tycoon")
    assert (table.me.square, table.state.agenda) == (JAIL, [Task("end", 0)])


def test_the_bus_gives_a_voucher_or_a_ride():
    assert len(Table(at=MIDDLE + 7).roll(1, 2, "bus").act(Choose("voucher")).me.vouchers) == 1
    table = Table(at=MIDDLE + 7).roll(1, 2, "bus").act(Choose("onward"))
    assert table.events[0].data["path"][-1] == MIDDLE + 17


def jailed():
    table = Table(at="Jail")
    table.me.jail = 0
    return table


def test_three_ways_out_of_jail():
    table = jailed().act(Pay())
    assert (table.me.jail, table.state.pool, table.question) == (None, 50, "roll")
    table = jailed()
    table.me.cards = ["lawyer"]
    assert (table.act(UseCard("release")).me.cards, table.me.jail) == ([], None)
    table = jailed().act(Roll(), dice=(2, 2)).act(Buy())
    assert (table.me.square, table.question) == (JAIL + 4, "end")


def test_the_third_miss_pays_bail_and_moves():
    assert jailed().act(Roll(), dice=(1, 2)).me.jail == 1
    table = jailed()
    table.me.jail = 2
    assert (table.act(Roll(), dice=(1, 2)).me.square, table.state.pool) == (JAIL + 3, 50)


def test_the_tunnel_the_metro_and_the_u_turn():
    assert Table(at=10).roll(1, 2, 1).me.square == INNER + 18
    assert Table(at=38).roll(1, 3, "tycoon").question == "anywhere"
    table = Table(at=INNER + 17).roll(2, 2, 1)
    table.me.vouchers = ["bus"]
    with pytest.raises(Illegal):
        table.act(UseVoucher("bus"))
    assert (table.roll(1, 2, "bus").me.square, table.act(Buy()).me.vouchers) == (INNER + 19, [])


def test_a_voucher_chooses_its_ring_once_a_turn_and_leaves_the_roll():
    table = Table(at=MIDDLE + 4)
    table.me.vouchers = ["ahead_2", "bus"]
    table.act(UseVoucher("ahead_2"))
    picks = {c.action.square for c in GAME.choices(table.state, 0) if isinstance(c.action, Pick)}
    assert picks == {8, MIDDLE + 6}
    assert table.act(Pick(8)).act(Buy()).question == "roll"
    with pytest.raises(Illegal):
        table.act(UseVoucher("bus"))


def test_the_last_bus_cancels_every_voucher():
    table = Table()
    table.me.vouchers, table.state.players[1].vouchers = ["last_bus", "bus"], ["station"]
    table.act(UseVoucher("last_bus")).act(Pick(JAIL))
    assert [player.vouchers for player in table.state.players] == [[], []]


def test_a_cab_ride_pays_the_owner_and_no_rent_on_arrival():
    table = Table(at=18)
    table.own(1, "Hare Cabs", "Pony Cabs")
    table.roll(1, 2, 1).act(Pick(named("Pony Cabs")))
    assert (table.cash, table.question) == ([3200 - 60 - 50, 3310], "end")
    table = Table(at=18)
    table.own(0, "Hare Cabs")
    assert table.roll(1, 2, 1).act(Pick(TEA_HOUSE)).state.pool == 20


def test_taxes_fill_the_pool_and_the_refund_takes_half():
    assert Table(at=MIDDLE + 33).roll(1, 2, 2).state.pool == 75
    table = Table()
    table.me.cash = 900
    assert table.roll(1, 2, 1).state.pool == 90
    table = Table(at=INNER + 10)
    table.state.pool = 75
    assert (table.roll(1, 2, 1).cash[0], table.state.pool) == (3238, 37)


def test_the_street_show_and_lucky_three():
    assert Table(3, at=INNER + 19).roll(1, 2, 2, 6, 6).cash == [3600, 3000, 3000]
    table = Table(at=INNER + 7)
    table.state.piles.lucky, table.state.players[1].lucky = [136], [136, 134, 245]
    assert table.roll(1, 2, 2, 1, 1, 3, 6).cash == [3200 + 1500, 3200 + 1000 + 200]


def test_the_exchange_sells_a_share_and_pays_every_holder():
    table = Table(at=52)
    table.me.shares, table.state.players[1].shares = [5], [0, 0, 0]
    assert table.roll(1, 2, 1).act(BuyShare(5)).cash == [3200 - 150 + 60, 3290]


def drawing(card, **table_options):
    table = Table(at=MIDDLE + 17, **table_options)
    table.state.piles.fortune = [card]
    return table


def test_cards_cross_rings_break_buildings_and_halve_shares():
    table = drawing("payroll").roll(1, 2, 2)
    assert (table.me.square, table.cash[0]) == (named("Wages"), 3200 + 200 + 400)
    assert drawing("short_cut").roll(1, 2, 2).events[3].data["square"] == INNER + 12
    table = drawing("typhoon")
    deeds = table.own(1, "Chalk Alley", "Ink Alley", level=5)
    table.roll(1, 2, 2).act(Pick(deeds[1]))
    assert [table.state.levels[deed] for deed in deeds] == [4, 4]
    table = drawing("bubble")
    table.me.shares, table.state.unsold_shares = [0, 0, 0, 1], [2, 4, 5, 5, 5, 5]
    assert table.roll(1, 2, 2).me.shares == [0, 0, 1]


def test_the_richest_wins_when_the_last_round_ends():
    table = Table(length="short", rounds=1, at=MIDDLE + 15)
    table.state.players[1].square = MIDDLE + 15
    table.me.cash += 1
    table.roll(1, 2, 2).act(EndTurn()).roll(1, 2, 2).act(EndTurn(), 1)
    assert (GAME.result(table.state).winners, GAME.to_act(table.state)) == ((0,), ())


def test_timeouts_spend_nothing():
    table = Table(at=MIDDLE + 6).roll(1, 2, 2)
    assert GAME.on_timeout(table.state, 0, None) == Decline()
    assert GAME.on_timeout(jailed().state, 0, None) == Roll()
    assert GAME.on_timeout(Table(at=1).roll(1, 1, 1).state, 0, None) == Pick(START)
