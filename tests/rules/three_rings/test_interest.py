"""Whoever gets a mortgaged deed pays interest on it, and is told so beforehand."""

from games.rules.three_rings.actions import AcceptTrade, Draft, Propose
from games.rules.three_rings.model import Bundle, Terms
from tests.support.games.rings import GAME, Table

CHARGE = "#2 would also pay the bank 15 in mortgage interest."


def with_a_mortgage():
    table = Table()
    (deed,) = table.own(0, "Gong Street")
    table.state.mortgaged.append(deed)
    return table, Terms(1, Bundle(deeds=(deed,)), Bundle(cash=100))


def described(table, seat):
    return " ".join(line.render() for line in GAME.describe_view(GAME.view(table.state, seat)))


def test_an_offer_names_the_interest_that_accepting_it_costs():
    table, terms = with_a_mortgage()
    before = table.cash[1]
    assert CHARGE in table.act(Propose(terms)).told()[0]
    assert CHARGE in described(table, 1)
    table.act(AcceptTrade(table.state.offers[0].id), seat=1)
    assert table.cash[1] == before - 100 - 15


def test_a_draft_names_the_interest_too():
    table, terms = with_a_mortgage()
    assert CHARGE in described(table.act(Draft(terms)), 0)
