"""Comings, goings and blocks reach the referee, and its answers reach open pages."""

from tests.support.clients import RESIGN, SHORT_GAME, Match, Visitor, offer
from tests.support.staff import signed_in_staff
from tests.support.waiting import eventually

TIMED = {"per_move": 600}


def room_whose_host_is_away(site):
    host = site.guest()
    room = host.create(clock=TIMED, private=True)
    host.connect(room).close()
    eventually(lambda: host.look(room)["seats"][0]["away"])
    return host, room


def test_a_timed_match_starts_when_its_host_comes_back(site):
    (host, room), friend = room_whose_host_is_away(site), site.guest()
    assert friend.join(room)["status"] == "waiting"
    page = friend.connect(room)
    assert host.name in page.state["obstacle"]
    assert site.guest().post(f"rooms/{room}/join/", status=409)["code"] == "room_full"
    host.connect(room)
    assert page.state_where(lambda state: state["status"] == "playing")["to_act"] == [0]


def test_a_program_that_closed_its_socket_says_that_it_is_there_by_joining_again(site):
    host, room = room_whose_host_is_away(site)
    site.guest().join(room)
    host.join(room)
    assert eventually(lambda: host.look(room)["status"] == "playing")


def test_the_other_player_sees_a_request_for_a_rematch_lapse(site):
    match = Match(site, clock=TIMED)
    match.play(SHORT_GAME)
    match.act(0, offer("rematch"))
    match[0].close()
    (event,) = match[1].state_where(lambda state: not state["offers"])["events"]
    assert event["type"] == "table:lapsed"
    assert match.people[1].act(match.room, offer("rematch"))["status"] == "finished"


def test_a_rematch_is_stored_under_the_names_of_those_who_agreed(site):
    match = Match(site, [site.member() for _ in range(3)], game="pig", seats=3, rated=True)
    match.act(2, RESIGN)
    match.act(1, RESIGN)
    match.sockets.pop().close()
    match[0].until(lambda frame: frame["seats"][2]["away"])
    for seat in (0, 1):
        match.act(seat, offer("rematch"))
    site.advance(31)
    state = match[0].state_where(lambda state: state["status"] == "playing")
    record = match.people[0].get(f"matches/{state['match']}/")
    assert [seat["user"] for seat in record["seats"]] == [p.id for p in match.people[:2]]
    assert record["rated"]


def test_a_block_keeps_someone_from_a_table_both_ways_and_their_page_hears_of_it(site):
    one, other, third = site.member(), site.member(), site.guest()
    rooms = one.create(), other.create()
    pages = other.connect(rooms[0], "?presence=on"), third.connect(rooms[0], "?presence=on")
    one.browser.relate(other, "block")
    assert pages[0].until(lambda frame: not frame["can"])["obstacle"]
    assert pages[1].sync()["can"] == ["join"]
    for person, room in zip((other, one), rooms, strict=True):
        assert person.look(room)["can"] == []
        assert person.post(f"rooms/{room}/join/", status=403)["code"] == "forbidden"
    one.browser.relate(other, "unblock")
    assert other.join(rooms[0])["status"] == "playing"


def test_a_block_parts_two_who_already_sit_in_a_waiting_room(site):
    host, other = site.member(), site.member()
    room = host.create("pig", seats=3)
    other.join(room)
    page = host.connect(room)
    other.browser.relate(host, "block")
    page.state_where(lambda state: state["seats"][1]["user"] is None)
    assert site.guest().join(room)["status"] == "waiting"
    assert other.post(f"rooms/{room}/join/", status=403)["code"] == "forbidden"


def test_a_block_ends_a_request_for_a_rematch_and_stops_any_more(site):
    match = Match(site, [site.member(), site.member()])
    match.play(SHORT_GAME)
    match.act(1, offer("rematch"))
    match.people[0].browser.relate(match.people[1], "block")
    assert match[0].state_where(lambda state: not state["offers"])["can"] == []
    for person in match.people:
        assert person.act(match.room, offer("rematch"), 403)["code"] == "forbidden"


def test_a_removed_player_is_offered_no_seat(site):
    host, unwanted = site.guest(), site.guest()
    room = host.create("pig", seats=3)
    unwanted.join(room)
    pages = unwanted.connect(room), site.guest().connect(room)
    seq = host.act(room, {"type": "clear_seat", "seat": 1})["seq"]
    assert [page.reach(seq)["can"] for page in pages] == [[], ["join"]]
    assert "removed you" in unwanted.look(room)["obstacle"]


def test_staff_void_a_result_from_its_page_and_the_open_room_hears_at_once(site):
    match, staff = Match(site), signed_in_staff(site)
    match_id = match.play(SHORT_GAME)["match"]
    path = f"/admin/games/match/{match_id}/change/"
    page = staff.get(path).text
    assert match.people[0].name in page.partition("field-winner")[2].partition("field-ending")[0]
    assert 'value="void"' in page
    staff.submit(f"/admin/games/match/?q={match_id}", action="void", _selected_action=match_id)
    state = match[1].state_where(lambda state: not state["result"]["winners"])
    assert (state["summary"]["title"], state["counted"]) == ("Result voided by staff", False)
    assert 'value="void"' not in staff.get(path).text


def profile_of(site, person):
    return Visitor(site.server).get(f"/players/{person.id}/").text


def test_a_resignation_before_everyone_has_moved_is_no_loss_anywhere(site):
    match = Match(site)
    match.play("h8")
    assert match.act(0, RESIGN)["summary"]["title"] == "Game aborted"
    page = profile_of(site, match.people[0])
    assert ("No result" in page, "Lost" in page) == (True, False)


def test_a_game_from_a_set_position_is_marked_and_not_tallied(site):
    match = Match(site, options={"start": SHORT_GAME.split()[:6]})
    state = match.play("k8 a4 l8")
    assert (state["result"]["winners"], state["counted"]) == ([0], False)
    page = profile_of(site, match.people[0])
    assert ("From a set position" in page, "Won 1" in page) == (True, False)


def test_taking_back_a_loss_to_the_computer_takes_it_out_of_the_record(site):
    person = site.guest()
    room = person.create(bots=["hard"])
    page = person.connect(room)
    scattered = (f"{column}{row}" for row in (1, 15, 3, 13) for column in "aoem")
    while not page.state_where(lambda state: state["to_act"] != [1])["result"]:
        page.act({"type": "place", "at": next(scattered)})
    assert "lost 1" in profile_of(site, person)
    lost, state = page.state, page.act(offer("takeback"))
    assert (state["match"], state["status"]) == (lost["match"], "playing")
    assert state["view"]["moves"] == lost["view"]["moves"][:-2]
    assert person.get(f"matches/{state['match']}/")["result"] is None
    # A profile leaves out a record that is empty.
    assert "· lost" not in profile_of(site, person)
    assert page.act(RESIGN)["seats"][1]["score"] == 1
    assert "lost 1" in profile_of(site, person)
