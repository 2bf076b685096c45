"""Each question is put on purpose, since the dice lead to some of them only now and then."""

from copy import deepcopy
from functools import partial
from typing import get_args

import pytest

from games.rules.three_rings.model import Question
from games.rules.three_rings.world.board import named
from tests.support.browsing.network import Wire
from tests.support.browsing.pages import PHONE, seat_against_program
from tests.support.browsing.rings_page import answer, catch_up
from tests.support.games.rings import edit_stored_state

pytestmark = pytest.mark.sqlite_only

SETTINGS = {"game": "three-rings", "options": {"length": "full"}}
FOR_SALE, OWN, RIVALS = map(named, ("Bee Cabs", "Chalk Alley", "Gong Street"))
FIRST_ANSWERS = {
    "roll": "roll",
    "anywhere": "pick",
    "onward": "choose",
    "bus": "choose",
    "travel": "pick",
    "buy": "buy",
    "rent": "pay",
    "cab": "pick",
    "birthday": "choose",
    "share": "buy_share",
    "won_share": "buy_share",
    "lot": "pick",
    "storm": "pick",
    "own_storm": "pick",
    "bidding": "pass",
    "debt": "pay",
    "retire": "decline",
    "end": "end_turn",
}


def put(question, opening, state):
    state.update(deepcopy(opening))
    for seat, street in enumerate((RIVALS, OWN)):
        state["owners"][street], state["levels"][street] = seat, 1
    state["players"][1]["vouchers"] = ["ahead_1"]
    task = {"kind": question, "seat": 1, "square": FOR_SALE, "amount": 5}
    if question == "travel":
        task["why"] = "ahead_1"
    if question == "bidding":
        state["auction"] = {"deed": FOR_SALE, "bidders": [0, 1]}
    state["agenda"] = [task, {"kind": "end", "seat": 1}]


def test_every_question_can_be_answered_on_a_phone(site, open_page):
    wire, opening, answers = Wire(), {}, {}
    page, rival = seat_against_program(
        site, open_page, settings=SETTINGS, device=PHONE, prepare=wire.attach
    )
    room = rival.state["room"]
    edit_stored_state(site, room, opening.update)
    for question in get_args(Question):
        seq = edit_stored_state(site, room, partial(put, question, opening))["seq"]
        # Any action brings the edited state to the page, and sooner than a reload would.
        rival.send_act({"type": "pick_token", "token": "star"}, seq=seq)
        catch_up(page, seq + 1)
        answer(page, question)
        catch_up(page, seq + 2)
        answers[question] = wire.acts[-1]["action"]["type"]
    assert answers == FIRST_ANSWERS
