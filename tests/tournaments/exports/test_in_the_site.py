"""Tournaments in profiles, rooms, accounts and the admin."""

from datetime import date

import pytest

from accounts.models import User
from accounts.sign_in import guests
from lobby import housekeeping
from lobby.tournaments.models import Tournament
from tests.support.clients import Visitor, place
from tests.support.staff import admin_action, signed_in_moderator, signed_in_staff
from tests.support.tournaments import Event
from tests.support.waiting import eventually

ADMIN = "tournaments/tournament"


def guest_in_a_browser(site):
    visitor = Visitor(site.server)
    visitor.create()
    return visitor.program()


def first_pairing(event):
    event.do("start")
    return eventually(event.running)[0]


def test_a_profile_shows_a_place_until_the_tournament_is_made_private(site):
    winner, stranger = site.member(), Visitor(site.server)
    event = Event(site, [winner, site.guest()], site.member(), private=False, rounds=1)
    event.play_to_the_end()
    profile = stranger.get(f"/players/{winner.id}/").text
    assert event.url in profile
    assert "Place 1 of 2" in profile

    later = Event(site, [winner, site.guest()], site.member(), private=False, rounds=1)
    pairing = first_pairing(later)
    assert site.stranger().look(pairing["room"])["origin"]["id"] == later.id
    later.organiser.request("PATCH", later.path, json={"private": True})
    eventually(lambda: site.stranger().look(pairing["room"])["origin"]["id"] == "")
    later.win(pairing)
    later.until(lambda state: state["status"] == "finished")
    profile = stranger.get(f"/players/{winner.id}/").text
    match = winner.look(pairing["room"])["match"]
    assert [secret for secret in (later.id, pairing["room"], match) if secret in profile] == []
    assert later.url in winner.browser.get(f"/players/{winner.id}/").text


def test_a_private_game_leads_only_its_players_and_organisers_to_the_tournament(site):
    event, stranger = Event(site, 2, rounds=1), Visitor(site.server)
    pairing = first_pairing(event)
    room, player = pairing["room"], event.people[pairing["users"][0]]
    people = [event.organiser, site.guest(), player]
    sockets = [person.connect(room) for person in people]
    event.win(pairing)
    assert [socket.finished()["origin"]["url"] for socket in sockets] == [event.url, "", event.url]
    assert [person.look(room)["origin"]["id"] for person in people] == [event.id, "", event.id]
    match = player.look(room)["match"]
    for path in (f"/rooms/{room}/", f"/matches/{match}/", f"/api/v1/matches/{match}/"):
        page = stranger.get(path)
        assert (page.status_code, event.id in page.text) == (200, False), path


def test_my_data_has_entries_tournaments_and_rulings(site):
    member = site.member()
    event = Event(site, [member, site.guest()], member, rounds=1)
    event.do("results", pairing=first_pairing(event)["id"], points=[1, 0])
    event.until(lambda state: state["status"] == "finished")
    data = member.browser.get("/me/data/").json()["tournaments"]
    assert [(e["tournament"], e["name"], e["rank"]) for e in data["entered"]] == [
        (event.id, "Cup", 1)
    ]
    assert [tournament["id"] for tournament in data["organised"]] == [event.id]
    assert [(r["kind"], r["by_you"], r["after"]) for r in data["rulings"]] == [
        ("result", True, [1, 0])
    ]


def test_a_guest_who_signs_up_is_still_entered(site):
    guest = guest_in_a_browser(site)
    event = Event(site, [guest])
    name = guest.browser.sign_up().name
    event.until(lambda s: [(r["user"], r["name"]) for r in s["standings"]] == [(guest.id, name)])


def test_a_guest_who_signs_in_takes_their_tournaments_along(site):
    guest, member = guest_in_a_browser(site), site.member()
    done = Event(site, [guest, site.guest()], rounds=1)
    done.play_to_the_end()
    own, twice = Event(site, [guest], guest), Event(site, [guest, member])

    assert f"You now play in Cup as {member.name}." in guest.browser.sign_in(member.name).text
    state = member.get(own.path)
    assert (state["you"], [each["user"] for each in state["organisers"]]) == (1, [member.id])
    assert list(twice.points()) == [member.id]
    assert guest.id in done.points()


def test_a_pupils_entry_stays_theirs_when_the_teacher_signs_in_after_their_card(site):
    teacher, browser = site.member(), Visitor(site.server)
    event = Event(site, 0, teacher)
    event.do("players", names=["Lan"])
    (card,) = teacher.get(f"{event.path}cards/")
    browser.submit("/card/", code=card["code"], confirmed="yes")
    pupil = browser.id
    browser.sign_in(teacher.name)
    assert (browser.id, list(event.points())) == (teacher.id, [pupil])


@pytest.mark.django_db
def test_a_guest_with_a_tournament_is_not_unused():
    def tournament(id, status):
        terms = {"game": "caro", "options": {}, "rated": False, "private": True, "changed_at": 0}
        return Tournament.objects.create(id=id, status=status, system="swiss", **terms)

    people = unused, entrant, organiser, waiting = [User(is_guest=True) for _ in range(4)]
    for guest in people:
        guests.save_with_generated_name(guest)
    finished = tournament("finishedaaaaa", "finished")
    finished.entries.create(user=entrant)
    finished.organisers.add(organiser)
    tournament("waitingaaaaaa", "waiting").entries.create(user=waiting)

    User.objects.update(seen_on=date.today() - 2 * housekeeping.UNUSED_GUEST_IDLE)
    housekeeping.expire_guests()
    assert set(User.objects.all()) == set(people) - {unused}
    User.objects.update(seen_on=date.today() - 2 * housekeeping.GUEST_IDLE)
    housekeeping.expire_guests()
    assert list(User.objects.all()) == [waiting]


def test_staff_find_rename_and_finish_a_tournament(site):
    staff, event, other = signed_in_staff(site), Event(site, 2), Event(site, 0)
    first_pairing(event)
    player = next(iter(event.people.values()))
    for term in (event.id, event.state["code"].lower(), event.organiser.name, player.name):
        found = staff.get(f"/admin/{ADMIN}/", params={"q": term}).text
        assert (f"/{event.id}/change/" in found, other.id in found) == (True, False), term

    socket = player.lobby()
    socket.send({"type": "subscribe", "topic": "tournament", "id": event.id})
    page = f"/admin/{ADMIN}/{event.id}/change/"
    assert "1 to 80 characters" in staff.submit(page, name="\u202e").text
    staff.submit(page, name="Giải Xuân")
    socket.until(lambda frame: frame.get("name") == "Giải Xuân")
    assert "Done for Giải Xuân" in admin_action(staff, ADMIN, "finish", event.id)
    assert (event.state["status"], event.state["code"]) == ("finished", None)
    assert "has finished" in admin_action(staff, ADMIN, "finish", event.id)


def test_deleting_a_paused_tournament_tells_its_pages_and_frees_its_games(site):
    event = Event(site, 2)
    pairing = first_pairing(event)
    event.do("feature", pairing=pairing["id"])
    event.do("pause")
    player = event.people[pairing["users"][0]]
    socket = player.lobby()
    socket.send({"type": "subscribe", "topic": "tournament", "id": event.id})
    socket.until("tournament")

    page = f"/admin/{ADMIN}/{event.id}/delete/"
    reader = signed_in_moderator(site, "view_tournament").browser
    assert reader.submit(page, post="yes").status_code == 403
    admin_action(reader, ADMIN, "finish", event.id)
    assert event.state["status"] == "playing"

    signed_in_moderator(site, "view_tournament", "delete_tournament").browser.submit(
        page, post="yes"
    )
    socket.until(lambda frame: frame.get("deleted"))
    player.get(event.path, 404)
    eventually(lambda: player.look(pairing["room"])["paused"] is None)
    assert player.act(pairing["room"], place("h8"))["to_act"] == [1]
