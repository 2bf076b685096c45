from tests.support.lobby import listed_rooms


def test_a_block_takes_a_waiting_room_off_both_peoples_lists(site):
    one, other, third = site.member(), site.member(), site.member()
    mine, theirs = one.create(), other.create()
    sockets = {person: person.lobby() for person in (one, other, third)}
    for socket in sockets.values():
        socket.send({"type": "subscribe", "topic": "rooms"})
        socket.until(lambda frame: {mine, theirs} <= listed_rooms(frame))
    one.browser.relate(other, "block")
    for person, expected in ((one, {mine}), (other, {theirs})):
        frame = sockets[person].until(lambda f: len(listed_rooms(f) & {mine, theirs}) == 1)
        page = person.browser.get("/").text
        assert listed_rooms(frame) & {mine, theirs} == expected
        assert {room for room in (mine, theirs) if room in page} == expected
        assert {state["room"] for state in person.get("rooms/")["results"]} & {mine, theirs} == (
            expected
        )
    assert all(room in third.browser.get("/").text for room in (mine, theirs))
    one.browser.relate(other, "unblock")
    sockets[other].until(lambda frame: {mine, theirs} <= listed_rooms(frame))
