import pytest

from tests.support.clients import ABORT, RESIGN, SHORT_GAME, Match, offer, place
from tests.support.games.positions import alternating


def test_two_people_play_while_another_watches(site):
    match = Match(site)
    watcher = site.stranger().connect(match.room)
    match.play(SHORT_GAME)
    seen = watcher.finished()
    assert (seen["you"], seen["to_act"]) == (None, [])
    assert seen["result"] == {"winners": [0], "reason": "five"}
    assert seen["view"]["moves"] == SHORT_GAME.split()
    assert [event["text"] for event in seen["events"]] == [
        f"{match.people[0].name} played l8.",
        f"{match.people[0].name} wins. Five in a row, h8–l8, on move 9.",
    ]
    assert [frame["seq"] for frame in watcher.heard[1:]] == list(range(2, 12))
    assert match[1].act(place("b1"))["code"] == "not_playing"


def test_a_host_who_waits_on_a_socket_sees_the_match_start(site):
    host, guest = site.guest(), site.guest()
    room = host.create()
    socket, late = host.connect(room), guest.connect(room)
    assert (socket.state["status"], socket.state["seats"][1]["name"]) == ("waiting", None)
    assert socket.act(place("h8"))["code"] == "not_playing"
    guest.join(room)
    assert socket.until("state")["to_act"] == [0]
    assert late.until("state")["you"] == 1


def test_the_creator_chooses_who_opens(site):
    state = Match(site, first=1).state
    assert (state["to_act"], state["view"]["black"]) == ([1], 1)


def test_each_reader_gets_their_own_language(site):
    match = Match(site)
    reader = match.people[1].connect(match.room, "?lang=vi")
    match.play("h8")
    assert reader.until("state")["events"][0]["text"] == f"{match.people[0].name} đi h8."
    assert reader.act(place("h8"))["message"] == "Ô h8 đã có quân."


@pytest.mark.parametrize(
    ("rule", "outcome"),
    [
        ("freestyle", "wins"),
        ("caro", "wins"),
        ("standard", "goes on"),
        ("caro-exact", "goes on"),
        ("renju", "refused"),
    ],
)
def test_six_in_a_row_wins_goes_on_or_is_refused_by_the_rule(site, rule, outcome):
    match = Match(site, options={"rule": rule})
    match.play(alternating("c8 d8 e8 g8 h8", "a1 a3 a5 a7 a9"))
    answer = match[0].act(place("f8"))
    if outcome == "refused":
        assert (answer["code"], "six or more" in answer["message"]) == ("illegal", True)
    elif outcome == "wins":
        assert answer["result"]["winners"] == [0]
    else:
        assert answer["result"] is None
        assert "c8–h8 has 6 stones" in answer["view"]["note"]["text"]


def test_a_double_tap_is_one_move_and_one_increment(site):
    match = Match(site, clock={"initial": 60, "increment": 30})
    for at in ("h8", "h8", "i9"):
        match[0].send_act(place(at))
    state = match[0].sync()
    assert [frame["code"] for frame in match[0].heard if frame["type"] == "error"] == ["stale"] * 2
    assert (state["view"]["moves"], state["to_act"]) == (["h8"], [1])
    assert 60 < state["clocks"][0]["left"] <= 90


def test_a_double_tap_is_one_move_where_the_turn_stays(site):
    match = Match(site, options={"opening": "swap2"})
    match[0].send_act(place("h8"))
    match[0].send_act(place("i9"))
    assert match[0].until("error")["code"] == "stale"
    assert match[0].sync()["view"]["moves"] == ["h8"]


def test_after_a_lost_reply_another_move_is_stale_and_a_repeat_is_harmless(site):
    match = Match(site)
    seen = match.state["seq"]
    match[0].send_act(place("h8"), id="first")
    match[1].reach(seen + 1)
    match[0].close()
    again = match.people[0].connect(match.room)
    assert again.state["view"]["moves"] == ["h8"]
    assert again.act(place("i8"), seq=seen)["code"] == "stale"
    assert again.act(place("h8"), seq=seen, id="first")["seq"] == seen + 1


def test_a_repeated_id_changes_nothing_even_when_the_action_would_be_legal(site):
    match = Match(site)
    match.act(0, place("h8"), id="same")
    match.act(1, place("a1"), id="same")
    assert match[0].act(place("i8"), id="same")["view"]["moves"] == ["h8", "a1"]


def test_moves_from_two_tabs_at_once_yield_one(site):
    match = Match(site)
    tabs = [match[0], *(match.people[0].connect(match.room) for _ in range(4))]
    for column, tab in zip("abcde", tabs, strict=True):
        tab.send_act(place(f"{column}1"))
    assert len({tuple(tab.sync()["view"]["moves"]) for tab in tabs}) == 1
    assert sum(frame["type"] == "error" for tab in tabs for frame in tab.heard) == 4


def test_resigning_is_not_made_stale_by_a_move(site):
    match = Match(site)
    seen = match.state["seq"]
    match.play("h8 i9 j10")
    assert match.act(0, RESIGN, seq=seen)["result"] == {"winners": [1], "reason": "resigned"}


def test_a_match_can_be_aborted_until_both_have_moved(site):
    match = Match(site)
    match.play("h8")
    state = match.act(0, ABORT)
    assert state["result"] == {"winners": [], "reason": "aborted"}
    assert [seat["score"] for seat in state["seats"]] == [0, 0]
    match = Match(site)
    match.play("h8 i9")
    assert match[0].act(ABORT)["code"] == "illegal"


def test_a_host_closes_a_waiting_room(site):
    host = site.guest()
    room = host.create()
    assert host.act(room, ABORT)["status"] == "finished"
    assert site.guest().post(f"rooms/{room}/join/", status=409)["code"] == "not_playing"


def test_a_spectator_changes_nothing(site):
    match = Match(site, clock={"per_move": 600})
    before = match.play("h8")["seq"]
    for spectator in (site.stranger(), site.guest()):
        socket = spectator.connect(match.room)
        for action in (place("a1"), RESIGN, ABORT, offer("rematch"), offer("draw")):
            assert socket.act(action)["code"] == "not_seated"
        match[0].until(lambda frame: frame.get("watching") == 1)
        socket.close()
        match[0].until(lambda frame: frame.get("watching") == 0)
    site.advance(200)
    site.sweep()
    assert (match[0].sync()["seq"], match.state["status"]) == (before, "playing")


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.slow
@pytest.mark.sqlite_only
def test_the_computer_opens_answers_and_finishes_a_game(site, level):
    person = site.guest()
    socket = person.connect(person.create(bots=[level], first=1, options={"rule": "renju"}))
    spare = iter(f"{x}{y}" for y in (1, 15, 3, 13) for x in "acegikmo")
    while not socket.state_where(lambda state: state["to_act"] != [1])["result"]:
        socket.act(place(next(spare)))
    assert socket.state["result"]["winners"] == [1]
    seat, names = (
        socket.state["seats"][1],
        {"easy": "Tí Sún", "medium": "Anh Khoa", "hard": "Bà Sáu"},
    )
    assert (seat["name"], seat["bot"], seat["avatar"]) == (
        f"{names[level]} (computer)",
        level,
        "bot",
    )
