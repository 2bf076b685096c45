import pytest

from games.rules.three_rings.world.board import DEEDS, TEA_HOUSE
from tests.support.clients import Match, offer
from tests.support.games.rings import edit_stored_state

SETTINGS = {"game": "three-rings", "clock": {"per_move": 30}}
ROLL, END_TURN, DECLINE = {"type": "roll"}, {"type": "end_turn"}, {"type": "decline"}


def set_agenda(site, room, *tasks):
    return edit_stored_state(site, room, lambda state: state.update(agenda=tasks))


def for_sale(view):
    return next(deed for deed in DEEDS if view["owners"][deed] is None)


def test_the_timer_allows_for_the_animation_and_then_takes_the_safe_default(site):
    match = Match(site, **SETTINGS)
    deed = for_sale(match.state["view"])
    tasks = [{"kind": kind, "seat": 0, "square": deed} for kind in ("anywhere", "end")]
    set_agenda(site, match.room, *tasks)
    state = match.act(0, {"type": "pick", "square": deed})
    assert 30 < state["clocks"][0]["left"] <= 30.6
    site.advance(32)
    view = match[0].reach(state["seq"] + 1)["view"]
    assert (view["auction"]["deed"], view["owners"][deed]) == (deed, None)
    site.advance(32)
    assert match[0].state_where(lambda s: not s["view"]["auction"])["view"]["owners"][deed] is None


def test_time_for_an_animation_cannot_be_saved_up(site):
    match = Match(site, game="three-rings", clock={"initial": 100})
    set_agenda(site, match.room, *({"kind": kind, "seat": 0} for kind in ("anywhere", "end")))
    match.act(0, {"type": "pick", "square": TEA_HOUSE})
    assert match.act(0, END_TURN)["clocks"][0]["left"] <= 100


def test_an_unanswered_offer_does_not_use_up_the_time_for_a_bid(site):
    match = Match(site, **SETTINGS)
    view = match.state["view"]
    set_agenda(site, match.room, {"kind": "buy", "seat": 0, "square": for_sale(view)})
    terms = {"to": 1, "give": {"deeds": [view["owners"].index(0)]}}
    match.act(0, {"type": "propose", "terms": terms})
    site.advance(20)
    assert match.act(0, DECLINE)["clocks"][1]["left"] > 25


def test_errands_do_not_renew_the_timer_but_an_answer_does(site):
    match = Match(site, **SETTINGS)
    deed = match.state["view"]["owners"].index(0)
    voucher = match.state["view"]["players"][0]["vouchers"][0]
    terms = {"to": 1, "give": {"deeds": [deed]}}
    site.advance(10)
    for errand in (
        {"type": "manage", "work": "mortgage", "square": deed},
        {"type": "manage", "work": "redeem", "square": deed},
        {"type": "draft", "terms": terms},
        {"type": "propose", "terms": terms},
        {"type": "decline_trade", "offer": 1},
        {"type": "pick_token", "token": "star"},
        {"type": "use_voucher", "voucher": voucher},
        DECLINE,
        {"type": "go_bankrupt"},
        DECLINE,
    ):
        assert match.act(0, errand)["clocks"][0]["left"] < 22, errand
    assert match.act(0, ROLL)["clocks"][0]["left"] > 29


def test_a_timeout_during_a_detour_also_answers_the_question_behind_it(site):
    match = Match(site, **SETTINGS)
    set_agenda(site, match.room, {"kind": "end", "seat": 0})
    match.act(0, {"type": "go_bankrupt"})
    site.advance(33)
    view = match[1].state_where(lambda state: state["to_act"] == [1])["view"]
    assert not view["players"][0]["out"]


def test_a_trade_out_of_turn_outruns_the_turn_but_a_late_move_is_stale(site):
    match = Match(site, **SETTINGS, seats=3)
    seen = set_agenda(site, match.room, {"kind": "end", "seat": 0})
    match.act(0, END_TURN)
    terms = {"to": 0, "give": {"deeds": [seen["view"]["owners"].index(2)]}}
    state = match.act(2, {"type": "propose", "terms": terms}, seq=seen["seq"])
    assert state["to_act"] == [1, 0]
    assert match[0].act(END_TURN, seq=seen["seq"])["code"] == "stale"
    match.act(0, {"type": "accept_trade", "offer": 1})
    assert match[0].act(END_TURN, seq=seen["seq"])["code"] == "stale"
    assert match.act(1, ROLL, seq=seen["seq"] + 1)["events"][0]["type"] == "rolled"


@pytest.mark.parametrize("by", ["action", "timeout"])
def test_when_a_step_raises_the_state_stands_and_play_passes_on(site, by):
    site.expected_errors = True
    match = Match(site, **SETTINGS)
    before = set_agenda(site, match.room, {"kind": "end", "seat": 0}, {"kind": "land", "seat": 99})
    if by == "action":
        match[0].send_act(END_TURN)
    else:
        site.advance(35)
    after = match[1].reach(before["seq"] + 1)
    assert ([event["type"] for event in after["events"]], after["to_act"]) == (
        ["skipped", "turn"],
        [1],
    )
    assert after["view"]["players"] == before["view"]["players"]
    assert f"The game in room {match.room} failed, so play passes on" in site.log


@pytest.mark.slow
def test_bots_that_bid_at_once_finish_an_auction(site):
    host = site.guest()
    room = host.create("three-rings", seats=4, bots=["hard"] * 3)
    socket, deed = host.connect(room), for_sale(host.look(room)["view"])
    set_agenda(site, room, {"kind": "buy", "seat": 0, "square": deed}, {"kind": "end", "seat": 0})
    socket.act(DECLINE)
    socket.send_act({"type": "pass"})
    view = socket.state_where(lambda state: not state["view"]["auction"], 60)["view"]
    assert view["owners"][deed] in (1, 2, 3)


def test_a_table_with_only_the_computer_waits_for_whoever_left_it(site):
    host = site.guest()
    room = host.create(**SETTINGS, bots=["easy"])
    view = host.look(room)["view"]
    assert host.act(room, {"type": "leave_table"})["paused"] == "empty"
    site.advance(3600)
    state = host.act(room, {"type": "return_to_table"})
    assert (state["paused"], state["view"], state["to_act"]) == (None, view, [0])
    assert host.act(room, offer("save"))["paused"] == "saved"


def test_the_choices_and_the_story_are_enough_to_play(site):
    match = Match(site, game="three-rings", options={"rounds": 1})
    while (state := match.state)["status"] == "playing":
        seat = state["to_act"][0]
        choices = match.people[seat].get(f"rooms/{match.room}/choices/")
        story = match.people[seat].get(f"rooms/{match.room}/story/")
        assert match[seat].state["view"]["prompt"] in story["position"]
        passing = [choice for choice in choices if choice["id"] == "pass"]
        match.act(seat, (passing or choices)[0]["action"])
    assert state["result"]["reason"] == "richest"
