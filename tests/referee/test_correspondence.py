"""With days for a move, only the clock counts."""

import pytest
from msgspec.structs import replace

from accounts.refusals import Refusal
from games.referee.judging import seating
from games.referee.judging.policy import Origin, Policy
from tests.support.clients import RESIGN
from tests.support.games.fleets import ROWS, deploy
from tests.support.judged import clear

DAY = 24 * 3600
THREE_DAYS = {"per_move": 3 * DAY}


def test_a_move_may_take_fourteen_days_and_no_more(make_room):
    room = make_room(clock={"per_move": 14 * DAY})
    room.place("h8 i9")
    room.close_page(0, 1)
    room.wait(14 * DAY - 1)
    assert room.result is None
    room.wait(2)
    assert room.result == ((1,), "timeout")
    with pytest.raises(Refusal, match="malformed"):
        make_room(clock={"per_move": 14 * DAY + 1})


def test_a_public_invitation_waits_two_weeks_for_its_absent_host(make_room):
    room = make_room(people=1, clock=THREE_DAYS)
    room.snapshot = replace(room.snapshot, private=False)
    room.close_page(0)
    room.wait(14 * DAY - 60)
    assert seating.obstacle_to_joining(room.snapshot, 2, room.now) is None
    room.wait(60)
    assert room.snapshot.status == "finished"


def test_a_host_stays_the_host_while_away_for_less_than_a_move(make_room):
    room = make_room(game="pig", seats=3, people=2, clock=THREE_DAYS)
    room.close_page(0)
    room.wait(2 * DAY)
    assert room.act(1, clear(0)) == "illegal"
    room.wait(DAY)
    room.do(1, clear(0))


def test_whoever_stops_loses_though_the_game_has_default_moves(make_room):
    room = make_room(game="battleship", clock=THREE_DAYS)
    room.do(0, deploy(ROWS))
    room.do(1, deploy(ROWS))
    (stopped,) = room.snapshot.to_act
    room.wait(3 * DAY + 1)
    assert room.result == ((1 - stopped,), "timeout")


def test_at_a_larger_table_a_bot_takes_over_from_whoever_stops(make_room):
    room = make_room(game="pig", seats=3, clock=THREE_DAYS)
    room.bank(4, 4, 4)
    room.wait(3 * DAY + 1)
    assert room.result is None and room.snapshot.progress.forfeited == (0,)
    assert room.snapshot.seats[0].bot


@pytest.mark.parametrize(("days", "status"), [(13, "playing"), (15, "finished")])
def test_the_offer_of_a_rematch_waits_two_weeks(make_room, days, status):
    room = make_room(clock=THREE_DAYS)
    room.place("h8 i9")
    room.do(0, RESIGN)
    room.offer("rematch", 0)
    accept = room.answer("accept")
    room.close_page(0, 1)
    room.wait(days * DAY)
    room.act(1, accept)
    assert room.snapshot.status == status


def test_in_an_event_with_no_clock_whoever_leaves_does_not_hold_up_the_round(make_room):
    room = make_room()
    room.snapshot = replace(room.snapshot, policy=Policy.for_event(Origin("league", "1")))
    room.close_page(0)
    room.wait(599)
    assert room.result is None
    room.wait(1)
    assert room.result == ((1,), "away")
