"""Play starts only for those who are there, and nobody loses a match that they never moved in."""

import pytest

from accounts.refusals import Refusal
from games.referee.judging import standings
from tests.support.clients import ABORT, RESIGN, offer
from tests.support.games.fleets import ROWS, deploy, fire
from tests.support.judged import LEAVE, START, clear

TIMED, A_DAY_A_MOVE = {"per_move": 60}, {"per_move": 86_400}
ABORTED = ((), "aborted")


def test_a_timed_match_waits_for_a_host_who_is_sending_the_link(make_room):
    room = make_room(people=1, clock=TIMED)
    room.close_page(0)
    room.join(1)
    room.wait(600)
    assert room.snapshot.status == "waiting"
    assert room.state(1)["obstacle"] == "The game waits for P0 to come back."
    assert (room.state()["can"], room.act(1, START)) == ([], "illegal")
    with pytest.raises(Refusal, match="room_full"):
        room.join(1)
    room.open_page(0)
    assert (room.snapshot.status, room.state()["clocks"][0]["left"]) == ("playing", 60)


def test_a_guest_who_tires_of_waiting_frees_the_seat(make_room):
    room = make_room(people=1, clock=TIMED)
    room.close_page(0)
    room.join(1)
    room.do(1, ABORT)
    room.open_page(0)
    assert (room.snapshot.status, room.users) == ("waiting", [1, None])


def test_whoever_acts_for_an_absent_host_cannot_bar_them(make_room):
    room = make_room("pig", people=2, seats=3, clock=TIMED)
    room.close_page(0)
    room.wait(31)
    room.do(1, clear(0))
    room.join(0)
    assert room.users == [1, 2, None]


@pytest.mark.parametrize("clock", [None, A_DAY_A_MOVE])
def test_a_match_that_nobody_must_stay_for_starts_at_once(make_room, clock):
    room = make_room(people=1, clock=clock)
    room.close_page(0)
    room.join(1)
    assert room.snapshot.status == "playing"


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("ending", ["resign", "leave", "stay away", "flag"])
def test_nobody_loses_before_everyone_has_moved(make_room, seat, ending):
    room = make_room(clock=TIMED)
    room.place("h8")
    if ending in ("resign", "leave"):
        room.do(seat, RESIGN if ending == "resign" else LEAVE)
    elif ending == "stay away":
        room.close_page(seat)
    room.wait(61 if ending == "flag" else 31)
    assert room.result == ABORTED
    assert [held.score for held in room.snapshot.seats] == [0, 0]


def test_moves_made_by_default_do_not_put_someone_in_a_match(make_room):
    room = make_room("pig", clock={"per_move": 5})
    room.bank(10)
    room.close_page(1)
    for _ in range(5):
        room.wait(6)
    assert room.result == ABORTED


def test_playing_by_drafts_is_moving_and_so_no_way_to_escape_a_loss(make_room):
    room = make_room("battleship", clock=TIMED, rated=True)
    room.do(1, deploy(ROWS))
    for action in (deploy(ROWS), fire("a1")):
        room.keep_draft(0, action)
        room.wait(61)
    assert room.act(0, ABORT) == "illegal"
    room.do(0, RESIGN)
    assert room.result == ((1,), "resigned")


@pytest.mark.parametrize("seats", [2, 3])
def test_nobody_lets_the_clock_play_a_rated_match_and_steps_in_only_to_win(make_room, seats):
    options = {"target_score": 1000, "min_bank_points": 20}
    room = make_room("pig", seats=seats, clock=TIMED, rated=True, options=options)
    for _ in range(40):
        if room.snapshot.to_act == (0,):
            room.wait(61)
        elif room.snapshot.to_act:
            room.bank(0)
        if room.snapshot.progress.forfeited:
            break
    assert room.snapshot.progress.forfeited == (0,)
    assert room.result == (ABORTED if seats == 2 else None)
    assert 0 not in standings.took_part(room.snapshot)


def test_a_table_plays_on_without_someone_who_never_came_and_it_is_not_theirs(make_room):
    room = make_room("pig", seats=3, clock=TIMED, options={"target_score": 10})
    room.close_page(2)
    room.bank(10, 4)
    room.wait(31)
    room.bank(0)
    assert room.result == ((0,), "target")
    assert [room.state(seat)["counted"] for seat in range(3)] == [True, True, False]


@pytest.mark.parametrize(("game", "seats"), [("caro", 2), ("pig", 3)])
@pytest.mark.parametrize("seconds", [3600, 86_400])
def test_with_an_hour_for_a_move_absence_costs_nothing(make_room, game, seats, seconds):
    room = make_room(game, seats=seats, clock={"per_move": seconds})
    room.place("h8 i9") if game == "caro" else room.bank(4, 4, 4)
    room.close_page(1)
    room.wait(3000)
    assert room.act(0, clear(1)) == "illegal"
    assert (room.snapshot.status, room.snapshot.people_seats) == ("playing", [*range(seats)])
    assert room.state()["seats"][1]["forfeits_in"] is None


def saved_pig(make_room, **settings):
    room = make_room("pig", seats=3, rated=True, **settings)
    room.bank(25, 0, 0)
    room.offer("save", 0, 1, 2)
    return room


def test_nobody_is_replaced_at_a_saved_table(make_room):
    room = saved_pig(make_room)
    assert room.act(0, LEAVE) == "not_playing"
    room.close_page(0, 1)
    room.wait(31)
    assert [room.act(2, clear(seat)) for seat in (0, 1)] == ["not_playing"] * 2
    assert room.state(2)["can"] == ["draw", "resume", "resign"]
    room.offer("resume", 2)
    assert (room.state()["paused"], room.offers) == ("saved", [("resume", (0, 1))])


def test_a_request_to_resume_lapses_when_its_maker_leaves(make_room):
    room = saved_pig(make_room, clock=TIMED)
    room.offer("resume", 0)
    room.close_page(0)
    assert room.offers == []
    room.offer("resume", 1, 2)
    assert room.state()["paused"] == "saved"


def test_someone_who_agrees_to_resume_and_leaves_must_agree_again(make_room):
    room = saved_pig(make_room, clock=TIMED)
    room.offer("resume", 0, 1)
    room.close_page(1)
    room.offer("resume", 2)
    assert (room.state()["paused"], room.offers) == ("saved", [("resume", (1,))])
    room.open_page(1)
    room.offer("resume", 1)
    assert room.state()["paused"] is None


def test_an_offer_stands_if_its_maker_came_back_a_moment_before_that_was_recorded(make_room):
    room = saved_pig(make_room)
    room.close_page(0)
    room.offer("resume", 0, 1, 2)
    assert room.state()["paused"] is None


def test_a_request_for_a_rematch_lapses_when_its_maker_leaves(make_room):
    room = make_room(clock=TIMED)
    room.place("h8 i9")
    room.do(0, RESIGN)
    room.offer("rematch", 0)
    room.close_page(0)
    room.offer("rematch", 1)
    assert (room.snapshot.status, room.offers) == ("finished", [("rematch", (0,))])


def finished_pig(make_room, seats=3, **options):
    room = make_room("pig", seats=seats, options={"target_score": 10, **options})
    room.bank(10, *[0] * (seats - 1))
    return room


def test_a_rematch_seats_bots_and_not_the_names_of_those_who_left(make_room):
    room = finished_pig(make_room)
    room.close_page(0, 1)
    room.wait(31)
    room.offer("rematch", 2)
    assert (room.snapshot.status, room.users) == ("playing", [None, None, 3])
    assert [held.score for held in room.snapshot.seats] == [0, 0, 0]


def test_a_rematch_stops_waiting_for_someone_who_has_gone_and_leaves_their_seat_vacant(make_room):
    room = finished_pig(make_room)
    room.close_page(0)
    room.offer("rematch", 1, 2)
    assert room.snapshot.status == "finished"
    room.wait(31)
    assert (room.snapshot.status, room.snapshot.players) == ("playing", [1, 2])


def test_a_rematch_of_teams_gives_the_missing_partner_a_bot(make_room):
    room = finished_pig(make_room, 4, team_mode="2v2")
    room.close_page(3)
    room.wait(31)
    room.offer("rematch", 0, 1, 2)
    assert (room.users, room.snapshot.seats[3].bot) == ([1, 2, 3, None], "medium")


def test_a_rematch_of_two_waits_for_both(make_room):
    room = finished_pig(make_room, 2)
    room.close_page(0)
    room.wait(31)
    assert room.act(1, offer("rematch")) is None
    assert room.snapshot.status == "finished"


def test_replacing_is_offered_only_once_it_can_work(make_room):
    room = make_room("pig", seats=3)
    room.close_page(1)
    room.wait(29)
    assert "clear_seat" not in room.state(0)["can"]
    room.wait(2)
    assert "clear_seat" in room.state(0)["can"]
    assert [seat["replaceable"] for seat in room.state(0)["seats"]] == [False, True, False]


def test_two_against_two_offers_no_start_with_three(make_room):
    teams = make_room("pig", people=3, seats=4, options={"team_mode": "2v2"})
    assert "start_match" not in teams.state(0)["can"]
    assert "start_match" in make_room("pig", people=3, seats=4).state(0)["can"]
