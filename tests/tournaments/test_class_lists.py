"""Players who are made from a list, their cards, and who has a say over them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clients import Person, Visitor
from tests.support.names import random_tag
from tests.support.tournaments import Event


def paste(event, text, by=None):
    """Confirms the preview as it stands."""
    by = by or event.organiser
    lines = by.post(f"{event.path}players/preview/", {"text": text})
    names = [line["name"] for line in lines if line["action"] == "new"]
    users = [line["user"] for line in lines if line["action"] == "known"]
    return by.post(f"{event.path}players/", {"names": names, "users": users})["entered"]


def cards_of(event, by=None):
    return (by or event.organiser).get(f"{event.path}cards/")


def shown(event):
    return sorted(row["name"] for row in event.state["standings"])


def use(phone, card, **fields):
    data = {"csrfmiddlewaretoken": phone.csrf_token, "code": card["code"], **fields}
    return phone.http.post("/card/", data=data, follow_redirects=False)


def phone_of(site, card):
    phone = Visitor(site.server)
    assert use(phone, card, confirmed="yes").status_code == 302
    return phone


def is_signed_in(phone):
    return phone.get("/api/v1/me/").status_code == 200


def say_over(event, person, user):
    """The statuses of all that an organiser can do for a made player."""
    replies = [
        person.server.http.post(f"/api/v1/{event.path}{deed}/", json=body, headers=person.headers)
        for deed, body in [
            ("cards/replace", {"user": user, "card": 0}),
            ("players/rename", {"user": user, "name": "Renamed"}),
            ("players", {"users": [user]}),
        ]
    ]
    return {reply.status_code for reply in replies}


def test_pasting_twice_enters_each_pupil_once(site):
    event, text = Event(site, 0), "Lớp 7A\n1. Lan\n2. Minh\n3. Lan\n4. Caro"
    with ThreadPoolExecutor(2) as pool:
        entered = list(pool.map(lambda _: paste(event, text), range(2)))
    assert sorted(map(len, entered)) == [0, 4]
    assert len(paste(event, f"{text}\n5. Hoa")) == 1
    assert shown(event) == ["Caro", "Hoa", "Lan", "Lan (2)", "Minh"]
    (line,) = event.do("players/preview", text="lan")
    assert (line["action"], line["other_name"]) == ("entered", "lan (3)")


@pytest.mark.parametrize(
    ("names", "status"),
    [(["An", "an"], 409), (["An", "a" * 33], 400), ([f"P{n}" for n in range(65)], 409)],
)
def test_a_list_that_is_refused_makes_nobody(site, names, status):
    event = Event(site, 0, system="round_robin")
    event.do("players", status, names=names)
    assert shown(event) == []
    assert (
        site.sql(f"SELECT 1 FROM class_lists_madeplayer WHERE maker_id = {event.organiser.id}")
        == []
    )


def test_a_pupil_whose_name_is_taken_keeps_it_in_the_event_and_its_rooms(site):
    event, name = Event(site, 1), site.guest(f"An {random_tag()}").name
    (user,) = paste(event, name)
    (card,) = cards_of(event)
    assert use(Visitor(site.server), card, confirmed="yes").headers["Location"] == event.url
    room = event.do("start")["pairings"][0]["room"]
    signed_in = site.stranger().post("cards/sign_in/", {"code": card["code"].lower()}, 201)
    assert (signed_in["id"], signed_in["url"]) == (user, f"/rooms/{room}/")
    pupil = Person(site.server, user, name, signed_in["token"])
    assert pupil.get("me/")["name"] == f"{name} 2"
    socket = pupil.connect(room, "?presence=on")
    assert socket.state["seats"][socket.state["you"]]["name"] == name
    event.do("players/rename", user=user, name=f"{name}h")
    socket.until(lambda frame: f"{name}h" in [seat["name"] for seat in frame.get("seats", ())])
    assert pupil.get("me/")["name"] == f"{name}h" and f"{name}h" in shown(event)


def test_a_card_asks_first_and_warns_whoever_is_signed_in(site):
    event = Event(site, 0)
    paste(event, "Lan\nMinh")
    lan, minh = cards_of(event)
    phone = Visitor(site.server)
    assert "Are you Lan?" in use(phone, lan).text and not is_signed_in(phone)
    assert [card["used"] for card in cards_of(event)] == [False, False]
    use(phone, lan, confirmed="yes")
    assert f"signed in as {phone.name}" in use(phone, minh).text and phone.id == lan["user"]
    assert cards_of(event) == [lan | {"used": True}, minh]
    assert lan["url"].endswith(f"/card/#{lan['code']}")
    stored = str(site.sql("SELECT * FROM class_lists_madeplayer")) + site.log
    assert lan["code"] not in stored and lan["code"].replace("-", "") not in stored


def test_a_teacher_who_is_a_guest_is_not_signed_out_by_trying_a_card(site):
    laptop = Visitor(site.server)
    laptop.submit("/me/guest/")
    event = Event(site, 0, organiser=laptop.program())
    (pupil,) = paste(event, "Lan")
    (card,) = cards_of(event)
    refused = use(laptop, card, confirmed="yes")
    assert (refused.status_code, laptop.id) == (403, event.organiser.id)
    assert "private window" in refused.text
    use(laptop.sign_up(), card, confirmed="yes")
    assert laptop.id == pupil


def test_a_new_card_ends_the_old_one_and_all_that_it_opened(site):
    event = Event(site, 0)
    (user,) = paste(event, "Lan")
    (old,) = cards_of(event)
    phone = phone_of(site, old)
    program, socket = phone.program(), phone.socket("/ws/lobby/")
    new = event.do("cards/replace", user=user, card=1)
    assert socket.until("error")["code"] == "unauthenticated"
    assert not is_signed_in(phone) and program.get("me/", 401)
    assert use(phone, old, confirmed="yes").status_code == 404
    phone = phone_of(site, new)
    assert event.do("cards/replace", user=user, card=1)["code"] == new["code"]
    assert phone.id == user


def test_signing_up_ends_the_organisers_say(site):
    event = Event(site, 0)
    (user,) = paste(event, "Lan")
    (card,) = cards_of(event)
    teachers_copy = phone_of(site, card)
    teachers_token = teachers_copy.program()
    assert phone_of(site, card).sign_up().id == user
    assert cards_of(event) == [] and say_over(event, event.organiser, user) == {403}
    assert use(Visitor(site.server), card).status_code == 404
    assert not is_signed_in(teachers_copy) and teachers_token.get("me/", 401)
    assert paste(event, "Lan") == []


def test_the_say_reaches_only_players_whom_these_organisers_made(site):
    first, colleague, outsider = Event(site, 1), site.guest(), site.guest()
    teacher, (own_guest,) = first.organiser, first.people
    (user,) = paste(first, "Lan")
    first.do("add_organiser", user=colleague.id)
    assert say_over(first, teacher, user) == say_over(first, colleague, user) == {200}
    assert say_over(first, teacher, own_guest) == say_over(first, outsider, user) == {403}
    first.people[own_guest].get(f"{first.path}cards/", 403)

    # Anyone can name the teacher as their co-organiser, and the teacher may then enter her class.
    other = Event(site, 0, organiser=outsider)
    other.do("add_organiser", user=teacher.id)
    other.do("add_organiser", user=colleague.id)
    assert other.do("players/preview", text="Renamed")[0]["user"] is None
    teacher.post(f"{other.path}players/", {"users": [user]})
    for person in (outsider, colleague):
        assert cards_of(other, person) == [] and say_over(other, person, user) == {403}

    first.do("start"), first.do("finish")
    assert (len(cards_of(first)), cards_of(first, colleague)) == (1, [])


def test_the_next_tournament_needs_no_new_cards(site):
    first = Event(site, 0)
    users, cards = paste(first, "Lan\nMinh"), cards_of(first)
    second = Event(site, 0, organiser=first.organiser)
    assert paste(second, "Lan\nMinh\nHoa")[:2] == users
    assert cards_of(second)[:2] == cards
    assert use(Visitor(site.server), cards[0], confirmed="yes").headers["Location"] == second.url


def test_cards_are_in_my_data_and_outlive_their_maker(site):
    teacher = Visitor(site.server)
    teacher.submit("/me/guest/")
    event = Event(site, 0, organiser=teacher.program())
    paste(event, "Lan\nMinh")
    lan, minh = cards_of(event)
    phone = phone_of(site, lan)
    assert phone.get("/me/data/").json()["card"]["name"] == "Lan"
    assert phone.get(f"{event.url}cards/").status_code == 403
    assert phone.get(f"{event.url}players/").status_code == 403
    phone.submit("/me/delete/", proof=phone.name)
    assert teacher.get("/me/data/").json()["made_players"] == [
        {"user": minh["user"], "name": "Minh"}
    ]
    teacher.submit("/me/delete/", proof=teacher.name)
    assert use(Visitor(site.server), lan).status_code == 404
    assert phone_of(site, minh).id == minh["user"]


def test_a_late_player_is_added_by_name_and_a_namesake_only_when_confirmed(site):
    event = Event(site, 3, site.member())
    teacher, page = event.organiser.browser, f"{event.url}players/"
    event.do("start")
    added = teacher.submit(page, do="add", name="Lớp 7A <b>")
    (card,) = cards_of(event)
    assert card["code"] in added.text and "Lớp 7A &lt;b&gt;" in added.text
    asked = teacher.submit(page, do="add", name="lớp 7a <b>").text
    assert "has been entered before" in asked and len(cards_of(event)) == 1
    teacher.submit(page, do="confirm", player="name:Lớp 7A <b> (2)")
    assert [row["number"] for row in event.state["standings"] if "7A" in row["name"]] == [4, 5]
    refused = teacher.submit(page, do="check", text="Lan\n" * 201)
    assert refused.status_code == 400 and refused.text.count("Lan\n") == 201
