"""Every route and message, tried by a class's pupil, another club's leader and a former member."""

import re

import pytest

from tests.rooms.test_who_may import (
    CLUB,
    HOMEWORK,
    REFUSALS,
    ROUTES,
    USERS,
    arguments,
    club_arguments,
    is_let_in,
    lobby_frames,
    path_of,
    room_frames,
)
from tests.support.clients import SHORT_GAME, Match
from tests.support.clubs import Club, unique
from tests.support.lobby import befriend, chatting, online, say, seek
from tests.support.tournaments import Event

pytestmark = [pytest.mark.slow, pytest.mark.sqlite_only]

#: The arguments that name something which is either a club's, or not.
THINGS = {"room_id", "match_id", "tournament_id", "code", "club_id", "user_id", "dare_id"}
THINGS |= {"import_id"}
#: What any other guest may do.
NOT_FOR_PUPILS = {
    *(("GET", route) for route in ("tournaments/new/", "clubs/join/", "bots/", "api/v1/bots/")),
    ("GET", "me/delete/"),
    *(("POST", route) for route in ("tournaments/new/", "clubs/join/", "me/")),
    *(("POST", f"{prefix}{CLUB}leave/") for prefix in ("", "api/v1/")),
}
#: What a guest who is not a member may not.
FOR_MEMBERS = {("GET", route) for route in (f"{CLUB}members/", HOMEWORK, f"{HOMEWORK}<number>/")}
#: Anyone with an account gets as far as hearing that they have played already.
FOR_ACCOUNTS = {("POST", "me/bot/"), ("POST", "api/v1/me/bot/")}
SIGN_OUT = "card/sign-out/"


class Scene:
    """A class with a finished game and a running tournament, and the same among strangers."""

    def __init__(self, site):
        self.club = club = Club(site, entry="code")
        self.pupil, self.classmate = club.pupils(2)
        self.former, self.other_leader = club.admit(), Club(site).leader
        befriend(self.former, self.classmate)
        club.do("remove", self.former)
        for person in self.outsiders:
            # Or the walk would make bots of them.
            person.create(private=True)

        self.game = Match(site, [club.leader, self.classmate], club=club.id)
        self.game.play(SHORT_GAME)
        event = Event(site, [club.leader, self.classmate], club.leader, club=club.id, rounds=3)
        imported = self.classmate.browser.submit("/imports/", text="h8").url.path.split("/")[2]
        self.inside = arguments(site, self.game) | club_arguments(club)
        self.inside |= {"tournament_id": event.id, "code": event.do("start")["code"]}
        self.inside |= {"import_id": imported}

        strangers = [site.member(unique("Stranger")) for _ in range(2)]
        self.public_game = Match(site, strangers, rated=True)
        self.public_game.play(SHORT_GAME)
        self.outside = arguments(site, self.public_game)
        self.outside["import_id"] = (
            strangers[0].browser.submit("/imports/", text="h8").url.path.split("/")[2]
        )
        Match(site, [club.leader, strangers[0]]).play(SHORT_GAME)
        Event(site, strangers, strangers[0], private=False)
        Match(site, strangers)
        chatting(strangers[0]).ask(say("Hello"))
        for person in (strangers[0], self.classmate):
            person.create()
            online(person)

        self.idle = [site.guest(unique("Stranger")), *club.pupils(1)]
        pupils = (self.pupil, self.classmate, self.idle[1])
        self.secrets = {
            self.pupil: [person.name for person in (*strangers, self.idle[0])],
            **dict.fromkeys(self.outsiders, tuple(person.name for person in pupils)),
        }

    @property
    def outsiders(self):
        return self.former, self.other_leader

    def assert_tells_nothing(self, person, text, where):
        assert not [name for name in self.secrets[person] if name in text], where

    def lets_in(self, person, method, route, values):
        """Whatever the answer, no reply on the way names anyone from the other side."""
        replies, hooks = [], person.browser.http.event_hooks
        hooks["response"] = [lambda reply: replies.append(reply.read())]
        let_in = is_let_in(person.browser, method, path_of(route, values))
        hooks["response"] = []
        self.assert_tells_nothing(person, b"".join(replies).decode(errors="replace"), route)
        return let_in


def names_a_thing(route):
    return bool(THINGS & set(re.findall(r"<(\w+)>", route)))


def test_no_route_leads_across_the_edge_of_a_class(site):
    scene, wrong = Scene(site), []
    for route, methods in ROUTES.items():
        for method, allowed in methods.items() if route != SIGN_OUT else ():
            step = (method, route)
            for_guests = "spectator" in allowed and step not in NOT_FOR_PUPILS
            tries = [(scene.pupil, scene.inside, for_guests or step in FOR_MEMBERS)]
            if names_a_thing(route):
                tries += [(scene.pupil, scene.outside, False)]
                tries += [(person, scene.inside, False) for person in scene.outsiders]
            else:
                # They have accounts, as the player and staff have.
                expected = set(USERS[1:]) <= set(allowed) or step in FOR_ACCOUNTS
                tries += [(person, scene.inside, expected) for person in scene.outsiders]
            for index, (person, values, expected) in enumerate(tries):
                if scene.lets_in(person, method, route, values) != expected:
                    wrong.append((*step, index, expected))
    assert wrong == []
    for person in scene.secrets:
        # A leader knows people on both sides.
        for route in ("players/<user_id>/", "players/<user_id>/games.<extension>"):
            assert scene.lets_in(
                person, "GET", route, scene.inside | {"user_id": scene.club.leader.id}
            )
    for person, names in scene.secrets.items():
        for name in names:
            found = person.browser.get("/friends/", params={"q": name[:-1]}).text
            scene.assert_tells_nothing(person, found, "search")
    assert is_let_in(scene.pupil.browser, "POST", f"/{SIGN_OUT}")
    assert not is_let_in(scene.pupil.browser, "GET", "/api/v1/me/")


def is_taken(scene, person, frame):
    socket = person.lobby()
    error = socket.ask(frame) or {}
    if frame["type"] == "subscribe" and not error:
        while not any(heard["type"].startswith(frame["topic"]) for heard in socket.heard):
            socket.receive()
    scene.assert_tells_nothing(person, str(socket.heard), frame)
    socket.ask(seek())
    socket.close()
    return error.get("code") not in REFUSALS


def test_no_message_leads_across_the_edge_of_a_class(site):
    scene = Scene(site)
    pupil, club = scene.pupil, scene.club

    for person, game in [(pupil, scene.public_game), *((p, scene.game) for p in scene.outsiders)]:
        socket = person.browser.socket(f"/ws/rooms/{game.room}/")
        assert (socket.close_code(), socket.heard) == (4403, [])
    for frame, allowed in room_frames():
        error = pupil.connect(scene.game.room).ask(frame) or {}
        assert (error.get("code") not in REFUSALS) == ("spectator" in allowed), frame

    for frame, allowed in lobby_frames(scene.game):
        is_lobby_chat = frame.get("topic") == "chat"
        assert is_taken(scene, pupil, frame) == ("spectator" in allowed and not is_lobby_chat), (
            frame
        )
        for person in scene.outsiders:
            expected = "staff" in allowed and not frame.get("room")
            assert is_taken(scene, person, frame) == expected, frame
    for frame, _allowed in lobby_frames(scene.public_game):
        assert not (frame.get("room") and is_taken(scene, pupil, frame)), frame

    searching = [online(person) for person in scene.idle]
    for socket in searching:
        assert socket.ask(seek("10+5")) is None
    for topic in ("room_rows", "game_rows", "searches", "search_rows", "online", "bots"):
        frame = {"type": "subscribe", "topic": topic}
        taken = [is_taken(scene, person, frame) for person in (pupil, *scene.outsiders)]
        assert taken == [topic != "bots", True, True], frame
    for socket in searching:
        socket.ask(seek())

    def about(club_id, values):
        events = "tournament whole_tournament tournament_boards small_boards all_small_boards"
        for topic in events.split():
            yield {"type": "subscribe", "topic": topic, "id": values["tournament_id"]}
        for topic in ("rooms", "games", "room_rows", "game_rows"):
            yield {"type": "subscribe", "topic": topic, "id": club_id}
        for key in (f"club:{club_id}", values["room_id"]):
            yield {"type": "subscribe", "topic": "chat", "room": key}
            yield say("Hello", key)

    for frame in about(club.id, scene.inside):
        taken = [is_taken(scene, person, frame) for person in (pupil, *scene.outsiders)]
        assert taken == [True, False, False], frame
    for frame in (*about(scene.outside["club_id"], scene.outside), say("Hello")):
        assert not is_taken(scene, pupil, frame), frame
