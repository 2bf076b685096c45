"""Who wins at a table of more than two, and what it does to ratings."""

from games.referee.judging import stakes
from tests.support.clients import ABORT, RESIGN, offer
from tests.support.judged import LEAVE, RETURN, clear

BANKRUPT = {"type": "go_bankrupt"}


def rating_changes(room):
    return stakes.rating_changes(room.snapshot, dict.fromkeys(room.snapshot.players, 1000))


def rings_with_a_bankrupt(make_room, seats=3):
    """Everyone has moved, and seat 0 is out."""
    room = make_room("three-rings", seats=seats, options={"length": "full"})
    for seat in reversed(range(seats)):
        token = room.snapshot.state.players[seat].token
        room.do(seat, {"type": "pick_token", "token": "star" if token != "star" else "lotus"})
        room.do(seat, {"type": "pick_token", "token": token})
    retire(room, 0)
    return room


def retire(room, seat):
    room.do(seat, BANKRUPT)
    room.do(seat, BANKRUPT)


def test_the_best_of_the_rest_wins_when_a_resigned_leaders_bot_reaches_the_target(make_room):
    room = make_room("pig", seats=3, options={"target_score": 30})
    room.bank(20, 12, 0)
    room.do(0, RESIGN)
    room.bank(12, 0, 0)
    assert room.result == ((1,), "target")
    assert room.state()["summary"]["reason"] == "The best of those who did not give up"
    assert rating_changes(room) == {0: -32, 1: 32, 2: 0}


def test_ratings_follow_the_whole_ranking(make_room):
    room = make_room("pig", seats=4, options={"target_score": 20})
    room.bank(4, 20, 9, 4)
    assert rating_changes(room) == {0: -32, 1: 48, 2: 16, 3: -32}


def test_partners_are_not_rated_against_each_other(make_room):
    room = make_room("pig", seats=4, options={"target_score": 20, "team_mode": "2v2"})
    room.bank(4, 4, 4, 4)
    room.do(0, RESIGN)
    room.bank(0, 0, 12, 0)
    assert room.result == ((2,), "target")
    assert rating_changes(room) == {0: -32, 1: 0, 2: 32, 3: 0}


def test_the_leading_bot_alone_wins_when_the_last_person_resigns(make_room):
    room = make_room("pig", seats=3, bots=["easy", "easy"])
    room.bank(4, 0, 9)
    room.do(0, RESIGN)
    assert room.result == ((2,), "resigned")


def test_someone_left_out_of_a_play_off_does_not_win_it(make_room):
    room = make_room("pig", seats=3, options={"target_score": 10})
    room.bank(10, 10, 4)
    room.do(1, RESIGN)
    assert room.result == ((0,), "resigned")


def test_a_bankrupt_is_no_rival(make_room):
    room = rings_with_a_bankrupt(make_room)
    room.do(1, RESIGN)
    assert room.result == ((2,), "resigned")
    assert rating_changes(room) == {0: 0, 1: -32, 2: 32}


def test_the_match_ends_when_only_a_resigned_players_bot_is_left_to_beat(make_room):
    room = rings_with_a_bankrupt(make_room, seats=4)
    room.do(3, RESIGN)
    retire(room, 1)
    assert room.result == ((2,), "last_standing")


def test_a_bankrupt_has_no_vote_and_no_share_in_a_draw(make_room):
    room = rings_with_a_bankrupt(make_room)
    room.offer("save", 1)
    assert room.offers == [("save", (2,))]
    decline = {"type": "decline_offer", "offer": room.snapshot.progress.offers[0].id}
    assert {room.act(0, action) for action in (decline, offer("draw"), RESIGN, ABORT)} == {
        "illegal"
    }
    room.offer("draw", 1, 2)
    assert [held.score for held in room.snapshot.seats] == [0, 0.5, 0.5]
    assert rating_changes(room) == {0: -32, 1: 16, 2: 16}


def test_a_table_pauses_when_only_a_bankrupt_is_left_at_it(make_room):
    room = rings_with_a_bankrupt(make_room)
    room.do(1, LEAVE)
    room.do(2, LEAVE)
    assert room.state()["paused"] == "empty"
    room.do(2, RETURN)
    assert room.state()["paused"] is None


def rated_pig(make_room):
    room = make_room("pig", seats=3, rated=True, options={"target_score": 20})
    room.bank(10, 4, 0)
    return room


def test_leaving_costs_nothing_if_no_bot_moved(make_room):
    room = rated_pig(make_room)
    room.do(0, LEAVE)
    room.do(0, RETURN)
    assert room.snapshot.progress.helped == ()
    room.bank(10, 0, 0)
    assert rating_changes(room)[0] == 32


def test_leaving_costs_what_the_room_said_once_a_bot_has_moved(make_room):
    room = rated_pig(make_room)
    assert [room.state(seat)["leaving_cost"] for seat in (0, None)] == [32, None]
    room.do(0, LEAVE)
    room.bank(10, 0, 0)
    assert (room.result, rating_changes(room)[0]) == (((0,), "target"), -32)
    assert make_room("pig", seats=3).state(0)["leaving_cost"] is None


def test_a_host_gains_nothing_by_replacing_the_leaders_of_an_untimed_game(make_room):
    room = rated_pig(make_room)
    room.close_page(0, 1)
    room.wait(31)
    for seat in (0, 1):
        room.do(2, clear(seat))
    room.bank(10, 0, 0)
    assert rating_changes(room) == {0: 32, 1: 0, 2: -32}


def test_bots_of_one_level_can_be_told_apart(make_room):
    room = make_room("three-rings", seats=4, bots=["easy", "hard", "easy"])
    names = [seat["name"] for seat in room.state()["seats"]]
    assert names == ["P0", "Bot 2 (easy)", "Computer (hard)", "Bot 4 (easy)"]
