from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import jsonschema
import pytest

from tests.support.clients import SHORT_GAME, Match, Person, Visitor, place
from tests.support.names import random_tag


def test_a_whole_game_over_http(site):
    people = [site.guest(), site.guest()]
    room = people[0].create()
    assert people[0].get(f"rooms/{room}/choices/") == []
    people[1].join(room)
    assert people[1].get(f"rooms/{room}/choices/") == []
    choices = people[0].get(f"rooms/{room}/choices/")
    assert (len(choices), choices[0]) == (225, {"id": "a1", "label": "a1", "action": place("a1")})
    for index, at in enumerate(SHORT_GAME.split()):
        state = people[index % 2].act(room, place(at))
    assert state["result"]["winners"] == [0]

    record = site.stranger().get(f"matches/{state['match']}/")
    assert (record["game"], record["result"]) == ("caro", state["result"])
    assert [seat["name"] for seat in record["seats"]] == [person.name for person in people]
    assert [(move["seat"], move["action"]) for move in record["moves"]] == [
        (index % 2, place(at)) for index, at in enumerate(SHORT_GAME.split())
    ]
    played_at = datetime.fromisoformat(record["moves"][0]["at"])
    assert abs((datetime.now(UTC) - played_at).total_seconds()) < 300


def test_a_guest_knows_who_they_are(site):
    guest = site.guest()
    assert guest.get("me/") == {
        "id": guest.id,
        "name": guest.name,
        "guest": True,
        "ratings": {},
        "provisional": [],
        "bot": False,
    }
    assert site.sql(f"SELECT 1 FROM accounts_apitoken WHERE digest = '{guest.token}'") == []


def test_names_are_unique_whatever_their_case_or_form(site):
    tag = random_tag(6)
    assert site.guest(f"  Nguye\u0302\u0303n   Đức {tag}").name == f"Nguyễn Đức {tag}"
    for twin in (f"NGUYỄN ĐỨC {tag}", f"Ｎguyễn đức {tag}", f"Nguyễn\u200d Đức {tag}"):
        assert site.stranger().post("guests/", {"name": twin}, 409)["code"] == "name_taken"
    assert site.guest(f"Nguyen Duc {tag}").name == f"Nguyen Duc {tag}"


@pytest.mark.parametrize(
    "name", ["", "  ", "x" * 33, "a\0b", "a\u202eb", "\u3164", "a" + "\u0301" * 9, 7]
)
def test_a_bad_name_is_refused(site, name):
    assert site.stranger().post("guests/", {"name": name}, 400)["code"] == "malformed"


def test_games_describe_their_options(site):
    caro = site.stranger().get("games/")[0]
    assert (caro["id"], caro["min_seats"], caro["max_seats"]) == ("caro", 2, 2)
    assert sorted(caro["options"]["properties"]["size"]["enum"]) == [15, 19, 20, 30]
    jsonschema.validate({"rule": "renju"}, caro["options"])
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"rule": "chess"}, caro["options"])


def test_a_room_has_the_games_defaults(site):
    state = site.guest().post("rooms/", {"game": "caro"}, 201)
    assert state["options"] == {"rule": "freestyle", "size": 15, "opening": "free"}
    assert (state["clock"], state["private"], state["rated"], state["you"]) == (
        {"initial": 600, "increment": 5},
        False,
        False,
        0,
    )


def test_a_bad_room_is_refused_with_the_cause(site):
    person = site.guest()
    for settings, cause in [
        ({"game": "chess"}, "game"),
        ({"options": {"size": 16}}, "size"),
        ({"options": {"size": "15"}}, "size"),
        ({"options": {"colour": "red"}}, "colour"),
        ({"seats": 3}, "seats"),
        ({"seats": True}, "seats"),
        ({"private": 1}, "private"),
        ({"clock": {"initial": 0, "increment": 0}}, "initial"),
        ({"clock": {"initial": True}}, "clock"),
        ({"clock": {"per_move": 5, "initial": 5}}, "initial"),
        ({"clock": {}}, "initial"),
        ({"bots": ["genius"]}, "bots"),
        ({"bots": ["easy", "easy"]}, "bots"),
        ({"first": 2}, "first"),
        ({"privat": True}, "privat"),
        ({"options": {"rule": "x" * 20_000}}, "16384 bytes"),
    ]:
        error = person.post("rooms/", {"game": "caro", **settings}, 400)
        assert (error["code"], cause in error["message"]) == ("malformed", True), error


def test_every_refusal_has_a_code_and_a_message(site):
    match, stranger, outsider = Match(site), site.stranger(), site.guest()
    room, move = f"rooms/{match.room}/", {"seq": 2, "action": place("h8")}
    refusals = [
        (stranger.get("me/", 401), "unauthenticated"),
        (Person(site.server, token="wrong").get(room, 401), "unauthenticated"),
        (stranger.post("rooms/", {"game": "caro"}, 401), "unauthenticated"),
        (stranger.post(room + "join/", status=401), "unauthenticated"),
        (stranger.post(room + "actions/", move, 401), "unauthenticated"),
        (outsider.post(room + "actions/", move, 403), "not_seated"),
        (outsider.post(room + "join/", status=409), "room_full"),
        (outsider.post(room + "join/", {"seat": 9}, 400), "malformed"),
        (match.people[1].post(room + "actions/", move, 409), "not_your_turn"),
        (match.people[0].act(match.room, place("z1"), 422), "illegal"),
        (match.people[0].request("POST", room + "actions/", 400, content=b"\xff{"), "malformed"),
        (outsider.request("DELETE", room, 405), "malformed"),
        (outsider.get("rooms/nowhere/", 404), "not_found"),
        (outsider.get("rooms/?cursor=x", 404), "not_found"),
        (outsider.get("rooms/?cursor=cD1hYmM=", 400), "malformed"),
        (outsider.get("matches/%00/", 404), "not_found"),
        (outsider.get("nothing/", 404), "not_found"),
    ]
    for error, code in refusals:
        assert (error["code"], sorted(error)) == (code, ["code", "message"])


def test_a_cookie_needs_its_csrf_token(site):
    visitor = Visitor(site.server)
    visitor.create()
    refused = visitor.http.post("/api/v1/rooms/", json={"game": "caro"})
    assert (refused.status_code, refused.json()["code"]) == (403, "forbidden")
    token = {"X-CSRFToken": visitor.http.cookies["csrftoken"]}
    assert visitor.http.post("/api/v1/rooms/", json={"game": "caro"}, headers=token).is_success


def test_of_many_who_join_at_once_one_gets_the_seat(site):
    room, rivals = site.guest().create(), [site.guest() for _ in range(8)]

    def join(rival):
        return site.server.http.post(f"/api/v1/rooms/{room}/join/", headers=rival.headers)

    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(reply.status_code for reply in pool.map(join, rivals))
    assert statuses == [200] + [409] * 7


def test_the_list_is_paged_and_holds_no_private_room(site):
    host = site.guest()
    public, private = {host.create() for _ in range(55)}, Match(site, private=True)
    listed, url = [], "/api/v1/rooms/"
    while url:
        page = site.server.http.get(url).json()
        listed += [state["room"] for state in page["results"]]
        url = page["next"]
    assert public <= set(listed)
    assert (len(listed), private.room in listed) == (len(set(listed)), False)
    assert site.stranger().get(f"matches/{private.state['match']}/")["room"] is None


def test_the_openapi_document_describes_what_is_really_sent(site):
    document = site.server.http.get("/api/schema/").json()
    match = Match(site)
    match.play("h8")
    for route in ("me/", "games/", "rooms/", "rooms/{room_id}/", "matches/{match_id}/"):
        reply = document["paths"][f"/api/v1/{route}"]["get"]["responses"]["200"]
        schema = reply["content"]["application/json"]["schema"]
        sent = match.people[0].get(route.format(room_id=match.room, match_id=match.state["match"]))
        jsonschema.validate(sent, schema | {"components": document["components"]})
