import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.clients import Match, Socket, Visitor, place


def act(**fields):
    return json.dumps({"type": "act", "seq": 2, "action": place("h8"), **fields})


MALFORMED = [
    "",
    "{",
    "null",
    "[]",
    "{}",
    b"\xff\x00",
    '{"type": 1}',
    '{"type": "dance"}',
    '{"type": "act"}',
    '{"type": "act", "seq": NaN, "action": {}}',
    '{"type": "act", "seq": 2, "action": {"type": "place", "at": "\\ud800"}}',
    '{"type": "act", "seq": 2, "action": ' + '{"a":' * 2000 + "1" + "}" * 2001,
    "[" * 8000,
    act(seq=True),
    act(seq="2"),
    act(seq=2.5),
    act(seq=-1),
    act(id=7),
    act(id="x" * 201),
    act(thought=-1),
    act(thought=1e300),
    act(action=None),
    act(action={}),
    act(action={"type": "fire", "at": "h8"}),
    act(action={"type": "place", "at": 88}),
    act(action={"type": "place", "at": "H8; DROP TABLE"}),
    act(action={"type": "place", "at": "h8", "seat": 1}),
    act(action={"type": "offer", "kind": "money"}),
]


def test_each_bad_frame_gets_its_code_and_changes_nothing(site):
    match = Match(site)
    expected = [(0, frame, "malformed") for frame in MALFORMED] + [
        (1, act(), "not_your_turn"),
        (0, act(seq=1), "stale"),
        (0, act(seq=3), "stale"),
        (0, act(seq=10**18), "stale"),
        (0, act(action=place("z99")), "illegal"),
        (0, act(action={"type": "extend"}), "illegal"),
        (0, act(action={"type": "accept_offer", "offer": 10**18}), "stale"),
    ]
    for seat, frame, code in expected:
        match[seat].send(frame)
        answer = match[seat].until(lambda frame: frame["type"] != "presence")
        assert (answer.get("code"), bool(answer.get("message"))) == (code, True), frame[:80]
    assert match.act(0, place("h8"), id="\0 any text 🙂")["seq"] == 3


def test_a_frame_over_16_kb_closes_the_socket(site):
    match = Match(site)
    match[0].send(act().ljust(16 * 1024 + 1))
    assert match[0].close_code() == 4413
    assert match[1].sync()["view"]["moves"] == []


@pytest.mark.parametrize("room", ["a" * 13, "nope", "%00"])
def test_an_unknown_room_closes_with_4404(site, room):
    assert Socket(site.server, f"/ws/rooms/{room}/").close_code() == 4404


def test_a_bad_token_a_foreign_origin_and_an_unknown_path_are_refused(site):
    host = Visitor(site.server)
    room = host.create()
    attempts = [
        lambda: Socket(site.server, f"/ws/rooms/{room}/", {"Authorization": "Bearer wrong"}),
        lambda: Socket(site.server, "/ws/nowhere/"),
        lambda: host.connect(room, origin="http://elsewhere.test"),
        lambda: host.connect(room, origin="http://127.0.0.1:1"),
        lambda: host.connect(room, origin="null"),
    ]
    for attempt in attempts:
        with pytest.raises(InvalidStatus, match="403"):
            attempt()
    assert host.connect(room, origin=False).state["you"] is None
    assert host.connect(room).state["you"] == 0


def test_the_default_limits_stop_a_flood_but_let_a_class_of_60_play(make_site, backend):
    site = make_site(CARO_RATE_LIMITS="on", **backend()).start()
    matches = [Match(site) for _ in range(30)]
    for match in matches:
        assert match.play("h8 i9")["seq"] == 4

    flooder, opponent = matches[0].sockets
    for _ in range(200):
        flooder.send({"type": "ping"})
    assert flooder.until("error")["code"] == "rate_limited"
    flooder.send_act(place("a1"))
    with pytest.raises(ConnectionClosed):
        for _ in range(2000):
            flooder.send({"type": "ping"})
        flooder.until("nothing")
    assert opponent.sync()["seq"] == 4

    person = site.guest()
    for _ in range(60):
        person.create()
    assert person.post("rooms/", {"game": "caro"}, 429)["code"] == "rate_limited"
