import pytest

from games.rules import Illegal
from games.rules.three_rings.actions import (
    AcceptTrade,
    Bid,
    BuyShare,
    Decline,
    DeclineTrade,
    Draft,
    GoBankrupt,
    Manage,
    Pass,
    Pay,
    PickToken,
    Propose,
    RaiseCash,
    UseCard,
)
from games.rules.three_rings.model import Bundle, Terms
from games.rules.three_rings.money import trades
from games.rules.three_rings.money.estate import rent
from games.rules.three_rings.play import ERRANDS_PER_TURN
from games.rules.three_rings.world.board import named
from tests.support.games.rings import GAME, MIDDLE, Table

YARDS = ("Kite Yard", "Fan Yard", "Lantern Yard")
KITE, FAN, LANTERN = map(named, YARDS)


def refused(table, action, reason, seat=0):
    with pytest.raises(Illegal) as refusal:
        table.act(action, seat)
    assert reason in refusal.value.reason.render()


@pytest.mark.parametrize(
    ("names", "level", "expected"),
    [
        (YARDS[:1], 0, 10),
        (YARDS[:2], 0, 20),
        (YARDS, 0, 30),
        (YARDS, 6, 1250),
        (("Chalk Alley",), 0, 2),
        (("South Station", "West Station"), 1, 100),
        (("Bee Cabs", "Hare Cabs", "Pony Cabs"), 0, 120),
        (("Post Office", "Wind Farm", "Radio Mast"), 0, 180),
    ],
)
def test_rents(names, level, expected):
    table = Table()
    deed, *_ = table.own(1, *names, level=level)
    assert rent(table.state, deed, 9) == expected


def test_building_needs_a_majority_and_is_even_and_skyscrapers_need_the_group():
    table = Table()
    table.own(0, "Kite Yard")
    refused(table, Manage("build", KITE), "more streets")
    table.own(0, "Fan Yard")
    refused(table.act(Manage("build", KITE)), Manage("build", KITE), "evenly")
    refused(table, Manage("mortgage", FAN), "Sell the buildings")
    table.own(0, *YARDS[:2], level=5)
    refused(table, Manage("build", KITE), "whole group")
    table.own(0, "Lantern Yard")
    refused(table, Manage("build", KITE), "evenly")
    table.own(0, "Lantern Yard", level=5)
    assert table.act(Manage("build", KITE)).state.supply["skyscraper"] == 15
    refused(table, Manage("sell", FAN), "evenly")
    refused(table, Manage("sell", KITE), "now", seat=1)


def test_the_banks_supply_limits_building_and_selling():
    table = Table()
    table.own(0, *YARDS[:2], level=5)
    table.own(0, "Chalk Alley", "Ink Alley")
    table.state.supply["house"] = 2
    assert (table.act(Manage("sell", KITE)).state.levels[KITE], table.cash[0]) == (2, 3350)
    refused(table, Manage("build", named("Ink Alley")), "run out")


def test_a_mortgage_stops_the_rent_and_costs_a_tenth():
    table = Table()
    table.own(0, "Kite Yard")
    assert (table.act(Manage("mortgage", KITE)).cash[0], rent(table.state, KITE, 7)) == (3270, 0)
    assert table.act(Manage("redeem", KITE)).cash[0] == 3193


def landing_on_kite_yard(seats=2):
    return Table(seats, at=MIDDLE + 6)


def test_kept_cards_halve_a_price_waive_a_rent_and_build():
    table = landing_on_kite_yard()
    table.me.cards = ["haggler", "bricks"]
    table.own(0, "Fan Yard")
    table.roll(1, 2, 2).act(UseCard("half_price")).act(Manage("build", KITE))
    assert (table.cash[0], table.me.cards, table.state.levels[KITE]) == (3130, [], 1)
    table = landing_on_kite_yard()
    table.me.cards = ["guest"]
    table.own(1, *YARDS, level=5)
    assert table.roll(1, 2, 2).act(UseCard("waiver")).cash == [3200, 3200]


def test_everyone_bids_at_once():
    table = landing_on_kite_yard(3).roll(1, 2, 2).act(Decline())
    assert GAME.to_act(table.state) == (0, 1, 2)
    assert GAME.to_act(table.act(Bid(30), 1).state) == (0, 2)
    refused(table, Bid(30), "more than 30", seat=2)
    refused(table, Bid(3201), "you have 3200", seat=2)
    refused(table, Pass(), "highest bid", seat=1)
    table.act(Pass(), 2).choose(0, "bid:+10").act(Pass(), 1)
    assert (table.state.owners[KITE], table.cash[0], table.question) == (0, 3160, "end")


def test_a_declined_share_is_auctioned_and_its_winner_chooses():
    table = Table(at=52).roll(1, 2, 1).act(Decline()).act(Bid(20), 1).act(Pass())
    assert table.act(BuyShare(5), 1).cash == [3200, 3200 - 20 + 15]


def in_debt(level, seats=3):
    table = landing_on_kite_yard(seats)
    table.own(1, *YARDS, level=level)
    table.own(0, "Dragon Gate", "Bee Cabs")
    table.me.cash = 0
    return table.roll(1, 2, 2)


def test_a_debtor_raises_the_money_by_hand_or_at_once():
    table = in_debt(2)
    refused(table, GoBankrupt(), "cannot do that")
    assert table.act(Manage("mortgage", named("Dragon Gate"))).act(Pay()).cash[:2] == [50, 3350]
    assert GAME.on_timeout(in_debt(2).state, 0, None) == RaiseCash()
    assert in_debt(2).act(RaiseCash()).cash[1] == 3350


def test_a_creditor_takes_everything_and_a_debtor_cannot_give_it_away():
    table, gate = in_debt(5), named("Dragon Gate")
    refused(table, Propose(Terms(2, Bundle(deeds=(gate,)))), "unable to pay")
    table.act(Manage("mortgage", gate)).act(GoBankrupt())
    assert (table.state.owners[gate], table.cash, table.state.turn) == (1, [0, 3380, 3200], 1)
    assert not GAME.may_act(table.state, 0)
    assert GAME.result(in_debt(5, seats=2).act(GoBankrupt()).state).winners == (1,)


def test_a_debtor_cannot_sell_mortgaged_deeds_for_a_pittance():
    table, gate = in_debt(5), named("Dragon Gate")
    table.act(Manage("mortgage", gate))
    refused(table, Propose(Terms(2, Bundle(deeds=(gate,)), Bundle(1))), "unable to pay")


def test_an_open_offer_does_not_hold_up_a_timeout():
    table = Table(3)
    (deed,) = table.own(1, YARDS[0])
    table.act(Propose(Terms(0, Bundle(deeds=(deed,)), Bundle(50))), 1)
    assert type(GAME.on_timeout(table.state, 0, None)).__name__ == "Roll"


def test_retiring_asks_first_and_the_bank_auctions_the_deeds():
    table = Table(3)
    table.own(0, *YARDS[:2], level=2)
    assert table.act(GoBankrupt()).act(Decline()).question == "roll"
    table.act(GoBankrupt()).act(GoBankrupt())
    assert (table.state.auction.deed, table.state.supply["house"]) == (KITE, 81)
    assert table.act(Pass(), 1).act(Pass(), 2).state.auction.deed == FAN


def test_a_trade_and_its_counter_run_outside_the_turn():
    table = Table(3)
    table.own(1, "Kite Yard")
    table.state.mortgaged.append(KITE)
    table.act(Propose(Terms(1, Bundle(50), Bundle(deeds=(KITE,)))), 2)
    assert GAME.to_act(table.state) == (0, 1)
    table.act(Propose(Terms(2, Bundle(deeds=(KITE,)), Bundle(90))), 1)
    refused(table, AcceptTrade(1), "no longer open", seat=1)
    refused(table, AcceptTrade(2), "not made to you", seat=1)
    assert GAME.on_timeout(table.state, 2, None) == DeclineTrade(2)
    assert (table.act(AcceptTrade(2), 2).cash, table.state.owners[KITE]) == ([3200, 3290, 3103], 2)


def test_an_offer_lapses_when_its_goods_change():
    table = Table()
    table.own(0, "Kite Yard")
    table.act(Propose(Terms(1, Bundle(deeds=(KITE,)), Bundle(200)))).act(Manage("mortgage", KITE))
    assert (table.state.offers, table.events[-1].data["how"]) == ([], "lapsed")


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        (Terms(1), "empty"),
        (Terms(1, Bundle(5)), "no loans"),
        (Terms(0, Bundle(deeds=(KITE,))), "another player"),
        (Terms(7, Bundle(deeds=(KITE,))), "another player"),
        (Terms(1, Bundle(deeds=(KITE, KITE))), "does not hold"),
        (Terms(1, Bundle(deeds=(0,))), "does not hold"),
        (Terms(1, Bundle(cards=("nonsense",))), "does not hold"),
        (Terms(1, Bundle(deeds=(KITE,)), Bundle(3201)), "lacks the cash"),
    ],
)
def test_bad_offers_say_why(terms, reason):
    table = Table()
    table.own(0, "Kite Yard")
    refused(table, Propose(terms), reason)


def test_each_auction_is_a_new_question_and_raising_money_in_one_is_not():
    table = Table(3)
    table.own(0, *YARDS[:2])
    (deed,) = table.own(1, YARDS[2])
    table.act(GoBankrupt()).act(GoBankrupt())
    first = GAME.question(table.state, 1)
    assert GAME.question(table.act(Manage("mortgage", deed), 1).state, 1) == first
    table.act(Pass(), 2).act(Pass(), 1)
    assert table.state.auction.deed == FAN and GAME.question(table.state, 1) != first


def test_a_draft_of_a_square_that_is_no_deed_is_refused():
    refused(Table(), Draft(Terms(1, Bundle(deeds=(0,)))), "no such")


def test_a_trade_is_built_sent_and_countered_from_the_menu_alone():
    table = Table()
    table.own(0, "Kite Yard")
    table.state.players[1].vouchers = ["bus"]
    for choice in ("trade:1", f"give:+deeds:{KITE}", "take:+cash:100", "take:+vouchers:bus"):
        table.choose(0, choice)
    assert GAME.describe_view(GAME.view(table.state, 0))[0].render() == (
        "Your draft for #2: you give Kite Yard, and get 100 in cash, bus ticket."
    )
    table.choose(0, "propose").choose(1, "counter:0").choose(1, "give:-cash:10")
    table.choose(1, "propose").choose(0, "accept:1")
    assert (table.cash, table.me.vouchers, table.state.owners[KITE]) == ([3290, 3110], ["bus"], 1)


def test_free_actions_have_limits():
    table = Table()
    table.own(0, "Kite Yard")
    offer = Propose(Terms(1, Bundle(deeds=(KITE,))))
    for _ in range(trades.PROPOSALS_PER_TURN):
        table.act(offer)
    refused(table, offer, "5 offers")
    refused(table, PickToken("boat"), "taken")
    for _ in range(ERRANDS_PER_TURN):
        table.choose(0, "token")
    refused(table, Draft(Terms(1)), "100 changes")
