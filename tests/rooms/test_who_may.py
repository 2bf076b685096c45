"""Every route and message, tried by a stranger, a spectator, a player and staff."""

import re
from typing import get_args

import pytest
from django.urls import URLResolver, get_resolver

from games.live.consumer import RoomConsumer
from lobby.live.consumer import LobbyConsumer
from lobby.tournaments.api import ORGANISERS_ROUTES
from tests.support import owner
from tests.support.clients import Match, Socket, Visitor, place
from tests.support.clubs import Club, unique
from tests.support.lobby import challenge, say, seek
from tests.support.puzzles import pick
from tests.support.staff import signed_in_staff
from tests.support.tournaments import Event

ROLES = ("stranger", "spectator", "player", "staff")
ANYONE, USERS, PLAYER, STAFF, NOBODY = ROLES, ROLES[1:], ("player",), ("staff",), ()

#: The player organises the test's tournament.
ORGANISER, EVENT = PLAYER, "tournaments/<tournament_id>/"
OPEN_PAGES = """
    rulings/ cross-table/ poster/ qr.svg print/ print/pairings/ print/standings/ print/certificates/
    results.csv results.trf games.<extension> projector/
"""
#: The player has written the test's study, and has not shared it.
STUDY, CHAPTERS = "studies/<study_id>/", "api/v1/studies/<study_id>/chapters/"
STUDY_ROUTES = {
    "studies/": {"GET": ANYONE},
    "studies/new/": {"POST": ANYONE},
    "matches/<match_id>/study/": {"POST": ANYONE},
    "imports/<import_id>/study/": {"POST": ANYONE},
    "api/v1/studies/": {"POST": ANYONE},
    "api/v1/studies/sgf/": {"POST": ANYONE},
    CHAPTERS: {"POST": PLAYER},
    f"{STUDY}<chapter_id>/chapter.sgf": {"GET": PLAYER},
    f"{CHAPTERS}<chapter_id>/": {"GET": PLAYER, "POST": PLAYER},
    **{STUDY + page: {"GET": PLAYER} for page in ("", "study.sgf", "<chapter_id>/")},
    **{f"{STUDY}{deed}/": {"POST": PLAYER} for deed in ("copy", "rename", "share", "chapters")},
    **{f"{STUDY}<chapter_id>/{deed}/": {"POST": PLAYER} for deed in ("change", "delete")},
    # Last, and it takes the study from those who come after the player.
    f"{STUDY}delete/": {"POST": PLAYER},
}
TOURNAMENT_ROUTES = {
    "tournaments/": {"GET": ANYONE},
    "tournaments/new/": {"GET": ANYONE, "POST": ANYONE},
    "tournaments/new/advice/": {"GET": ANYONE},
    "join/": {"GET": ANYONE, "POST": ANYONE},
    "<code>": {"GET": ANYONE},
    "<code>/": {"GET": ANYONE},
    # Only with a card's code.
    "card/": {"GET": ANYONE, "POST": NOBODY},
    EVENT: {"GET": ANYONE, "POST": ANYONE},
    **{EVENT + page: {"GET": ANYONE} for page in OPEN_PAGES.split()},
    f"{EVENT}settings/": {"GET": ORGANISER, "POST": ORGANISER},
    f"{EVENT}organisers/": {"POST": ORGANISER},
    f"{EVENT}players/": {"GET": ORGANISER, "POST": ORGANISER},
    f"{EVENT}cards/": {"GET": ORGANISER},
    "api/v1/codes/<code>/": {"GET": ANYONE},
    "api/v1/cards/sign_in/": {"POST": ANYONE},
    "api/v1/tournaments/": {"GET": ANYONE, "POST": USERS},
    f"api/v1/{EVENT}": {"GET": ANYONE},
    f"api/v1/{EVENT}rulings/": {"GET": ANYONE},
    f"api/v1/{EVENT}join/": {"POST": USERS},
    f"api/v1/{EVENT}withdraw/": {"POST": USERS},
    f"api/v1/{EVENT}cards/": {"GET": ORGANISER},
    **{
        f"api/v1/{EVENT}{deed}/": {"POST": ORGANISER}
        for deed in (
            "players",
            "players/preview",
            "players/rename",
            "cards/replace",
            *ORGANISERS_ROUTES,
        )
    },
}

PUZZLE_ROUTES = {
    **{f"puzzles/{page}": {"GET": ANYONE} for page in ("", "rated/", "rush/", "missed/", "days/")},
    "puzzles/<puzzle_id>/": {"GET": ANYONE},
    "puzzles/dares/<dare_id>/": {"GET": ANYONE},
    "puzzles/dares/<dare_id>/preview.png": {"GET": ANYONE},
    **{
        f"api/v1/puzzles/{which}/": {"GET": ANYONE}
        for which in ("next", "daily", "<puzzle_id>", "dares/<dare_id>")
    },
    **{
        f"api/v1/puzzles/<puzzle_id>/{deed}/": {"POST": USERS}
        for deed in ("attempt", "hint", "give_up", "dare")
    },
    "api/v1/puzzles/rush/": {"GET": ANYONE, "POST": USERS},
    "api/v1/puzzles/rush/attempt/": {"POST": USERS},
    "api/v1/puzzles/rush/stop/": {"POST": USERS},
}

#: The player leads the test's club, which is joined by request.
LEADER, CLUB, HOMEWORK = PLAYER, "clubs/<club_id>/", "clubs/<club_id>/homework/<homework_id>/"
LEADERS_PAGES = ("settings/", "delete/", "class/", "class/<pupil_id>/", "homework/")
CLUB_ROUTES = {
    "clubs/": {"GET": ANYONE},
    "clubs/new/": {"GET": ("player", "staff"), "POST": ("player", "staff")},
    "clubs/join/": {"GET": ANYONE, "POST": ANYONE},
    CLUB: {"GET": ANYONE},
    f"{CLUB}join/": {"POST": ANYONE},
    f"{CLUB}leave/": {"POST": USERS},
    f"{CLUB}members/": {"GET": LEADER, "POST": LEADER},
    **{CLUB + page: {"GET": LEADER, "POST": LEADER} for page in LEADERS_PAGES},
    f"{CLUB}class/cards/": {"GET": LEADER},
    f"{CLUB}class/missed/": {"GET": LEADER},
    f"{HOMEWORK}<number>/": {"GET": LEADER},
    HOMEWORK: {"GET": LEADER, "POST": LEADER},
    "api/v1/clubs/": {"GET": ANYONE, "POST": USERS},
    "api/v1/clubs/join/": {"POST": USERS},
    f"api/v1/{CLUB}": {"GET": ANYONE},
    f"api/v1/{CLUB}join/": {"POST": USERS},
    f"api/v1/{CLUB}leave/": {"POST": USERS},
    f"api/v1/{CLUB}members/": {"POST": LEADER},
    f"api/v1/{CLUB}pupils/": {"GET": LEADER, "POST": LEADER},
    # Only for someone who holds a card.
    "card/sign-out/": {"POST": NOBODY},
}

#: For each route and method, who gets past the question of permission.
ROUTES = {
    "": {"GET": ANYONE},
    "watch/": {"GET": ANYONE},
    "chat/": {"GET": ANYONE},
    **TOURNAMENT_ROUTES,
    **PUZZLE_ROUTES,
    **CLUB_ROUTES,
    "favicon.ico": {"GET": ANYONE},
    "manifest.webmanifest": {"GET": ANYONE},
    "robots.txt": {"GET": ANYONE},
    "site/colour.css": {"GET": ANYONE},
    # These exist only once the owner has made them, or while there is no owner.
    **{page: {"GET": NOBODY} for page in ("about/", "terms/", "privacy/", "site/logo-<shape>.png")},
    "setup/<secret>/": {"GET": NOBODY, "POST": NOBODY},
    "service-worker.js": {"GET": ANYONE},
    "offline/<language>/": {"GET": ANYONE},
    "offline/<language>/pack.json": {"GET": ANYONE},
    "one-device/": {"GET": ANYONE},
    "one-device/review/": {"POST": ANYONE},
    "healthz": {"GET": ANYONE},
    "metrics": {"GET": NOBODY},
    "rules/": {"GET": ANYONE},
    "rules/<game_id>/": {"GET": ANYONE},
    "leaderboard/": {"GET": ANYONE},
    "leaderboard/<game_id>/": {"GET": ANYONE},
    "friends/": {"GET": ANYONE},
    "bots/": {"GET": ANYONE},
    "api/v1/bots/": {"GET": ANYONE},
    # The player gets as far as hearing that they have played already.
    "me/bot/": {"POST": PLAYER},
    "api/v1/me/bot/": {"POST": PLAYER},
    "new/<game_id>/": {"GET": ANYONE, "POST": ANYONE},
    "rooms/<room_id>/": {"GET": ANYONE},
    "rooms/<room_id>/join/": {"POST": ANYONE},
    "matches/<match_id>/": {"GET": ANYONE},
    "matches/<match_id>/afterwards/": {"GET": ANYONE},
    "matches/<match_id>/receipt/": {"GET": (*PLAYER, *STAFF)},
    # Only a component has a page, and anyone may load that.
    "components/<game_id>/page/": {"GET": NOBODY},
    "players/<user_id>/": {"GET": ANYONE},
    "players/<user_id>/relation/": {"POST": ANYONE},
    "players/<user_id>/report/": {"GET": ANYONE, "POST": ANYONE},
    "players/<user_id>/games.<extension>": {"GET": ANYONE},
    "matches/<match_id>/review/": {"GET": ANYONE},
    "matches/<match_id>/game.<extension>": {"GET": ANYONE},
    "matches/<match_id>/preview.png": {"GET": ANYONE},
    "imports/": {"GET": ANYONE, "POST": ANYONE},
    "imports/<import_id>/": {"GET": ANYONE},
    "imports/<import_id>/game.<extension>": {"GET": ANYONE},
    "imports/<import_id>/preview.png": {"GET": ANYONE},
    # Only its owner may, who is none of these.
    "imports/<import_id>/rule/": {"POST": NOBODY},
    "imports/<import_id>/delete/": {"POST": NOBODY},
    "imports/<import_id>/size/": {"POST": NOBODY},
    **STUDY_ROUTES,
    "analysis/": {"GET": ANYONE},
    "analysis/game.<extension>": {"GET": ANYONE},
    "analysis/preview.png": {"GET": ANYONE},
    "analysis/play/": {"POST": ANYONE},
    "api/v1/matches/<match_id>/review/": {"POST": ANYONE},
    "api/v1/imports/<import_id>/review/": {"POST": ANYONE},
    "api/v1/positions/": {"POST": ANYONE},
    "api/v1/analysis/": {"POST": ANYONE},
    "api/v1/explorer/": {"GET": ANYONE},
    "api/v1/threats/": {"POST": ANYONE},
    "api/v1/why_not/": {"POST": ANYONE},
    "lessons/": {"GET": ANYONE},
    "lessons/<lesson_id>/": {"GET": ANYONE},
    "api/v1/lessons/<lesson_id>/attempt/": {"POST": USERS},
    "language/": {"POST": ANYONE},
    "me/": {"GET": ANYONE, "POST": ANYONE},
    "me/guest/": {"POST": ANYONE},
    "me/transfer/": {"POST": ("stranger", "spectator")},
    "me/transfer/<secret>/": {"GET": NOBODY, "POST": NOBODY},
    "me/preferences/": {"POST": USERS},
    "me/avatar/": {"POST": USERS},
    "me/tokens/": {"GET": USERS, "POST": USERS},
    "me/streak/": {"GET": ANYONE},
    "matches/<match_id>/ladder/": {"POST": NOBODY},
    "me/data/": {"GET": USERS},
    "me/games/": {"GET": ANYONE},
    "notifications/": {"GET": ANYONE},
    "notifications/choices/": {"POST": USERS},
    # Only with the token from a mail.
    "notifications/unsubscribe/<token>/": {"GET": NOBODY, "POST": NOBODY},
    "api/v1/me/rooms/": {"GET": USERS},
    "api/v1/me/notifications/": {"GET": USERS},
    "api/v1/me/notifications/seen/": {"POST": USERS},
    "api/v1/me/push/": {"GET": USERS, "POST": USERS},
    "api/v1/challenges/": {"GET": USERS, "POST": USERS},
    "api/v1/challenges/<challenge_id>/answer/": {"POST": USERS},
    "me/delete/": {"GET": USERS, "POST": NOBODY},
    "api/docs/": {"GET": ANYONE},
    "api/schema/": {"GET": ANYONE},
    "api/v1/guests/": {"POST": ANYONE},
    "api/v1/me/": {"GET": USERS},
    "api/v1/games/": {"GET": ANYONE},
    "api/v1/rooms/": {"GET": ANYONE, "POST": USERS},
    "api/v1/rooms/<room_id>/": {"GET": ANYONE},
    "api/v1/rooms/<room_id>/join/": {"POST": USERS},
    "api/v1/rooms/<room_id>/choices/": {"GET": ANYONE},
    "api/v1/rooms/<room_id>/story/": {"GET": ANYONE},
    "api/v1/rooms/<room_id>/hint/": {"POST": PLAYER},
    "api/v1/rooms/<room_id>/draft/": {"GET": PLAYER, "POST": PLAYER},
    "api/v1/rooms/<room_id>/actions/": {"POST": PLAYER},
    "api/v1/matches/<match_id>/": {"GET": ANYONE},
    "api/v1/matches/<match_id>/steps/": {"GET": ANYONE},
    "api/v1/matches/<match_id>/positions/": {"GET": ANYONE},
}
#: allauth's pages that need an account. Its others are open, or lead back to signing in.
ACCOUNT_PAGES = ("email/", "password/change/", "password/set/", "reauthenticate/", "3rdparty/")
REFUSALS = ("unauthenticated", "forbidden", "not_seated")


def routes(patterns=None, prefix=""):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        path = prefix + re.sub(r"<\w+:", "<", str(entry.pattern))
        yield from routes(entry.url_patterns, path) if isinstance(entry, URLResolver) else [path]


def cast(site):
    """A running match, and a maker of each role's browser."""
    spectator, player, staff = Visitor(site.server), site.member(), signed_in_staff(site)
    spectator.submit("/me/guest/")
    browsers = {"spectator": spectator, "player": player.browser, "staff": staff}
    return Match(
        site, [player, site.guest()]
    ), lambda role: browsers.get(role) or Visitor(site.server)


def is_let_in(browser, method, path):
    if method == "GET":
        reply = browser.get(path, follow_redirects=False)
        while onward := reply.next_request:
            # Rendering the sign-in page for each refusal would be most of the work.
            if onward.url.path == "/accounts/login/":
                return False
            reply = browser.http.send(onward, follow_redirects=False)
    elif path.startswith("/api/"):
        body = {"seq": 0, "action": place("h8")} if re.search("actions|draft", path) else {}
        token = {"X-CSRFToken": browser.csrf_token}
        reply = browser.http.post(path, json=body, headers=token)
    else:
        reply = browser.submit(path, avatar="owl", do="part")
    assert reply.status_code not in (405, 500), path
    return reply.status_code not in (401, 403, 404) and reply.url.path != "/accounts/login/"


def club_arguments(club):
    (card,) = club.cards(unique("Pupil"))
    homework_id = club.set_homework().split("/")[-2]
    return {"club_id": club.id, "pupil_id": card["user"], "homework_id": homework_id, "number": 1}


def arguments(site, match):
    """A real value for each argument of a route."""
    values = {"game_id": "caro", "room_id": match.room, "match_id": match.state["match"]}
    values |= {"user_id": match.people[1].id, "secret": "guessed", "lesson_id": "fours"}
    values |= {"token": "guessed", "challenge_id": 1}
    imported = Visitor(site.server).submit("/imports/", text="h8")
    values |= {"import_id": imported.url.path.split("/")[2], "extension": "sgf"}
    study = match.people[0].post("studies/", {"tree": [[0]]}, 201)
    values |= {"study_id": study["study"], "chapter_id": study["chapter"]}
    event = Event(site, 2, match.people[0], rounds=3)
    values |= {"tournament_id": event.id, "code": event.do("start")["code"]}
    dare = match.people[1].post(f"puzzles/{pick().id}/dare/")
    values |= {"puzzle_id": dare["puzzle"], "dare_id": dare["id"]}
    values |= club_arguments(Club(site, match.people[0]))
    return values | {"shape": "header", "language": "vi"}


def path_of(route, values):
    return "/" + re.sub(r"<(\w+)>", lambda name: str(values[name[1]]), route)


@pytest.mark.slow
def test_each_route_lets_in_only_those_it_should(site):
    assert {path for path in routes() if not path.startswith(("admin/", "accounts/"))} == set(
        ROUTES
    )
    match, browser_of = cast(site)
    values = arguments(site, match)
    for route, methods in ROUTES.items():
        path = path_of(route, values)
        for method, allowed in methods.items():
            let_in = tuple(role for role in ROLES if is_let_in(browser_of(role), method, path))
            assert let_in == allowed, (method, route)
    for page in ACCOUNT_PAGES:
        let_in = tuple(r for r in ROLES if is_let_in(browser_of(r), "GET", f"/accounts/{page}"))
        assert let_in == ("player", "staff"), page


#: All that an outsider reaches on a closed site, besides allauth's pages.
OPEN_WHEN_CLOSED = """
    service-worker.js offline/<language>/ offline/<language>/pack.json
    card/ api/v1/cards/sign_in/ me/transfer/<secret>/ setup/<secret>/ language/
    about/ terms/ privacy/ site/colour.css site/logo-<shape>.png favicon.ico manifest.webmanifest
    me/data/ me/delete/ robots.txt healthz metrics notifications/unsubscribe/<token>/
"""


def is_shut_out(browser, method, path):
    token = {"X-CSRFToken": browser.csrf_token}
    reply = browser.http.request(method, path, headers=token, follow_redirects=False)
    if reply.next_request:
        return reply.next_request.url.path == "/accounts/login/"
    return reply.status_code == 401 and "This site is closed" in reply.text


@pytest.mark.sqlite_only
def test_a_closed_site_shuts_every_route_and_socket_to_outsiders_alone(own_site):
    site = own_site
    match, browser_of = cast(site)
    values, by_token = arguments(site, match), Visitor(site.server, **match.people[1].headers)
    outsiders = [browser_of("stranger"), browser_of("spectator"), by_token]
    class_cup, by_card = Event(site, 0, site.member()), Visitor(site.server)
    (pupil,) = class_cup.do("players", names=["Bé An"])["entered"]
    owner.choose(browser_of("staff"), entry="invitation")
    by_card.submit("/card/", code=class_cup.do("cards/replace", user=pupil)["code"], confirmed="")

    reached = set()
    for route, methods in ROUTES.items():
        path = path_of(route, values)
        for method, allowed in methods.items():
            if not all(is_shut_out(outsider, method, path) for outsider in outsiders):
                reached.add(route)
            let_in = "player" in allowed and route != "api/v1/guests/"
            assert is_let_in(browser_of("player"), method, path) == let_in, (method, route)
            if method == "GET":
                assert is_let_in(by_card, method, path) or "spectator" not in allowed, route
    assert reached == set(OPEN_WHEN_CLOSED.split())
    for path in ("/admin/", *(f"/accounts/{page}" for page in ACCOUNT_PAGES)):
        assert all(is_shut_out(outsider, "GET", path) for outsider in outsiders), path

    # They are told why and nothing else, before any message of theirs is read.
    for path in ("/ws/lobby/", f"/ws/rooms/{match.room}/"):
        sockets = [outsider.socket(path) for outsider in outsiders[:2]]
        for socket in (*sockets, Socket(site.server, path, match.people[1].headers)):
            assert socket.close_code() == 4401
            assert [frame["about"] for frame in socket.heard] == ["access"]
        for insider in (by_card, browser_of("player")):
            assert insider.socket(path).ask({"type": "ping"}) is None


@pytest.mark.slow
def test_the_admin_is_for_staff_alone(site):
    _, browser_of = cast(site)
    others = [browser_of(role) for role in ROLES[:3]]
    for route in routes():
        if route.startswith("admin/") and "(" not in route and "logout" not in route:
            path = "/" + re.sub(r"<\w+>", "1", route)
            assert not any(is_let_in(browser, "GET", path) for browser in others), path
            if route.count("/") == 3 and "<" not in route:
                assert is_let_in(browser_of("staff"), "GET", path), path


def room_frames():
    return [
        ({"type": "ping"}, ANYONE),
        ({"type": "sync"}, ANYONE),
        ({"type": "act", "seq": 0, "action": {"type": "resign"}}, PLAYER),
    ]


def lobby_frames(match):
    return [
        ({"type": "ping"}, ANYONE),
        *(({"type": "subscribe", "topic": t}, ANYONE) for t in ("rooms", "games", "chat", "site")),
        ({"type": "subscribe", "topic": "friends"}, USERS),
        ({"type": "subscribe", "topic": "bell"}, USERS),
        (say("hello", match.room), USERS),
        ({"type": "emote", "room": match.room, "emote": "hello"}, PLAYER),
        ({"type": "remove_message", "room": match.room, "id": 1}, NOBODY),
        (seek(), USERS),
        ({"type": "join_search", "id": 2**31 - 1}, USERS),
        (challenge(match.people[1]), NOBODY),
        ({"type": "answer_challenge", "id": 1, "accept": False}, USERS),
    ]


def test_each_message_is_taken_only_from_those_it_should_be(site):
    match, browser_of = cast(site)
    for consumer, path, frames in [
        (RoomConsumer, f"/ws/rooms/{match.room}/", room_frames()),
        (LobbyConsumer, "/ws/lobby/", lobby_frames(match)),
    ]:
        tags = {kind.__struct_config__.tag for kind in get_args(consumer.frame_type)}
        assert tags == {frame["type"] for frame, _ in frames}
        for frame, allowed in frames:
            errors = {role: browser_of(role).socket(path).ask(frame) or {} for role in ROLES}
            assert tuple(r for r in ROLES if errors[r].get("code") not in REFUSALS) == allowed, (
                frame
            )
