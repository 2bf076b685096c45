"""What a user on another page is told of their rooms, and what a start withdraws."""

from tests.support.clients import RESIGN, Match
from tests.support.lobby import answer, befriend, challenge, invitation, matched, online, seek

MINUTE_A_MOVE = {"per_move": 60}


def reminded(person, room=None):
    socket = person.lobby()
    # Not `ask`, which would read past a first frame that comes before its pong.
    socket.send({"type": "subscribe", "topic": "reminders", "room": room})
    return socket


def told(socket, *reasons):
    """The next reminders with these reasons, each with its seconds `left`."""

    def fits(frame):
        given = frame["type"] == "reminders" and [one["reason"] for one in frame["reminders"]]
        return given == list(reasons)

    frame = socket.until(fits)
    return [
        one | {"left": one["until"] and (one["until"] - frame["now"]) / 1000}
        for one in frame["reminders"]
    ]


def test_a_timed_game_counts_down_to_whatever_comes_first(site):
    match = Match(site, clock=MINUTE_A_MOVE)
    match.play("h8 a1")
    socket = reminded(match.people[0])
    (turn,) = told(socket, "turn")
    assert (turn["room"], turn["opponents"]) == (match.room, [match.people[1].name])
    assert turn["terms"].startswith("Caro") and turn["terms"].endswith("casual")
    assert 30 < turn["left"] <= 60
    match.play("i8")
    told(socket, "playing")
    match.leave(0)
    assert 0 < told(socket, "away")[0]["left"] <= 30
    match[1].act(RESIGN)
    told(socket)


def test_the_room_on_the_page_a_slow_game_and_an_untimed_one_need_no_reminder(site):
    person = site.guest()
    clocks = (MINUTE_A_MOVE, MINUTE_A_MOVE, {"per_move": 24 * 3600}, None)
    shown, other, *_ = (Match(site, [person, site.guest()], clock=clock) for clock in clocks)
    assert [one["room"] for one in told(reminded(person, shown.room), "turn")] == [other.room]


def test_a_host_who_has_left_is_called_back_when_someone_comes(site):
    for clock in (MINUTE_A_MOVE, None):
        host, friend = site.guest(), site.guest()
        room = host.create(clock=clock, private=True)
        watcher = site.stranger().connect(room, "?presence=on")
        host.connect(room).close()
        watcher.until(lambda frame: frame["type"] == "presence" and frame["seats"][0]["away"])
        socket = reminded(host)
        told(socket)
        friend.join(room)
        assert told(socket, "awaited")[0]["opponents"] == [friend.name]


def test_accepting_one_challenge_withdraws_the_challengers_others(site):
    host, *friends = (site.member() for _ in range(3))
    mine, sockets = online(host), [online(friend) for friend in friends]
    for friend in friends:
        befriend(host, friend)
        mine.ask(challenge(friend))
    first, second = map(invitation, sockets)
    assert sockets[0].ask(answer(first, accept=True)) is None
    assert sockets[1].ask(answer(second, accept=True))["code"] == "stale"
    assert [one["name"] for one in matched(mine)["opponents"]] == [friends[0].name]


def test_a_start_in_a_room_withdraws_a_challenge_and_a_search(site):
    host, friend = site.member(), site.member()
    befriend(host, friend)
    mine, theirs = online(host), online(friend)
    mine.ask(challenge(friend))
    invitation(theirs)
    mine.send(seek("5+3"))
    mine.until(lambda frame: frame.get("searches"))
    Match(site, [host, site.guest()], clock=MINUTE_A_MOVE)
    mine.until(lambda frame: frame.get("searches") == frame.get("challenges") == [])
    theirs.until(lambda frame: frame.get("challenges") == [])
