"""Who gets into a closed site. tests/rooms/test_who_may.py walks every route of one."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.entry import invitations
from accounts.models import ApiToken, User
from accounts.refusals import Refusal
from lobby.class_lists import cards, players
from lobby.models import Announcement
from site_settings.models import Invitation
from tests.support import owner
from tests.support.clients import PASSWORD, Match, Socket, Visitor
from tests.support.forms import sign_up, signed_up, twice
from tests.support.ratel import Ratel
from tests.support.servers.google import PERSON, google_settings
from tests.support.staff import signed_in_staff

CODE = "CDFHJ34679"
in_process = pytest.mark.django_db


def is_in(client, **headers):
    return client.get("/rules/", headers=headers).status_code == 200


def a_guest():
    (client := Client()).post("/me/guest/")
    return client


@in_process
def test_accounts_only_lets_a_guest_sign_up_and_stay_who_they_are(set_site):
    guest = a_guest()
    own_id = guest.get("/api/v1/me/").json()["id"]
    set_site(entry="accounts")
    assert guest.get("/rules/?a=1").url == "/accounts/login/?next=/rules/%3Fa%3D1"
    assert guest.get("/me/data/").status_code == 200
    sign_up(guest, "Lan")
    assert guest.get("/api/v1/me/").json()["id"] == own_id


@in_process
def test_the_door_tells_an_outsider_nothing_from_inside(set_site):
    Announcement.objects.create(text="Class 7A meets in room 12")
    member = signed_up("Lan")
    set_site(entry="accounts", name="Hoa Sen")
    door = Client().get("/", follow=True).text
    assert "Hoa Sen is for those who have an account or a card." in door
    assert "room 12" not in door
    assert "room 12" in member.get("/rules/").text
    assert "private" in member.get("/rules/")["Cache-Control"]


@in_process
def test_a_token_reads_for_its_owner_and_lets_no_guest_act(set_site):
    guest, member = a_guest(), signed_up("Lan")
    guests, members = (
        {"Authorization": f"Bearer {ApiToken.issue(user)}"} for user in User.objects.order_by("pk")
    )
    set_site(entry="accounts")
    assert (is_in(Client(), **members), is_in(Client(), **guests)) == (True, False)
    assert guest.post("/me/tokens/", headers=members).status_code == 401
    assert member.get("/api/v1/me/", headers=guests).status_code == 401
    assert member.post("/api/v1/guests/", {}, "application/json").status_code == 401


@in_process
def test_a_card_signs_in_but_its_holder_makes_no_more(set_site, rf):
    set_site(entry="invitation")
    (pupil,) = players.make(User.objects.create(username="Cô Hoa"), "tournament:1", ["Bé An"])
    code, phone = cards.card_of(rf.get("/"), pupil).code, Client()
    phone.post("/card/", {"code": code, "confirmed": ""})
    assert is_in(phone)
    token = Client().post("/api/v1/cards/sign_in/", {"code": code}, "application/json").json()
    assert is_in(Client(), Authorization=f"Bearer {token['token']}")
    with pytest.raises(Refusal, match="forbidden"):
        players.make(pupil.user, "tournament:2", ["A friend"])


@in_process
def test_an_invitation_works_as_typed_until_it_is_used_up_or_past_its_day(set_site):
    set_site(entry="invitation")
    today = timezone.localdate()
    Invitation.objects.create(code=CODE, most_uses=2, last_day=today)
    Invitation.objects.create(code=(old := invitations.new_code()), last_day=today - timedelta(1))
    for typed in ("", "nonsense\0", old):
        assert "invitation" in sign_up(Client(), "Lan", invitation=typed).context["form"].errors
    assert is_in(signed_up("Lan", invitation=" cdfhj – 34679 "))
    assert "taken" in sign_up(Client(), "Lan", invitation=CODE).text
    assert "taken" not in sign_up(Client(), "Lan", invitation=old).text
    signed_up("Minh", invitation=CODE)
    assert "used up" in sign_up(Client(), "Khoa", invitation=CODE).text
    assert User.objects.count() == 2


def test_staff_make_an_invitation_whose_link_fills_in_the_code(owner, choose):
    choose(entry="invitation")
    page = owner.post("/admin/site_settings/invitation/add/", {"note": "Teachers"}, follow=True)
    shown = invitations.as_shown(Invitation.objects.get().code)
    assert (link := f"/accounts/signup/?invitation={shown}") in page.text
    assert f'value="{shown}"' in Client().get(link).text


def test_an_invitation_for_one_lets_in_one_by_password_or_by_google(make_site, backend):
    with google_settings() as google:
        site = make_site(**google, **backend()).start()
        staff = signed_in_staff(site)
        owner.choose(staff, entry="invitation")
        for _ in range(2):
            staff.submit("/admin/site_settings/invitation/add/", most_uses=1)
        (first,), (second,) = site.sql("SELECT code FROM site_settings_invitation")
        by_google = Visitor(site.server)
        by_google.get(f"/accounts/signup/?invitation={first}")
        form = by_google.submit("/accounts/google/login/")
    assert f'value="{invitations.as_shown(first)}"' in form.text
    person = {"username": "Lan", "email": PERSON["email"]}
    assert "Ask for a code" in by_google.submit(form.url.path, **person).text
    assert by_google.submit(form.url.path, **person, invitation=first).url.path == "/"

    def signs_up(name):
        sent = {"username": name, "invitation": second, **twice(PASSWORD)}
        return Visitor(site.server).submit("/accounts/signup/", **sent).url.path == "/"

    with ThreadPoolExecutor(4) as threads:
        assert sum(threads.map(signs_up, ["An", "Bình", "Chi", "Dũng"])) == 1
    assert site.sql("SELECT COUNT(*) FROM accounts_user") == [(3,)]


def test_closing_shuts_the_open_sockets_of_outsiders_in_every_process(own_site):
    site, staff = own_site, signed_in_staff(own_site)
    server = site.add_server() if "REDIS_URL" in site.environment else site.server
    member, guest = site.member(server=server), site.guest(server=server)
    match, stranger = Match(site, [member, guest]), site.stranger(server)
    outsiders = [match[1], guest.lobby(), stranger.lobby(), stranger.connect(match.room)]
    gateways = [Ratel(server), Ratel(server, None)]
    owner.choose(staff, entry="invitation")
    for socket in outsiders:
        assert socket.close_code() == 4401
        assert socket.heard[-1]["message"] == "This site is closed to guests. Sign in first."
    assert [socket.close_code() for socket in gateways] == [4401, 4401]
    assert match[0].sync()["room"] == match.room

    late = Socket(server, "/ratel")
    assert (late.close_code(), late.heard) == (4401, [])
    palace = Socket(server, "/playpalace")
    palace.send({"type": "list_online"})
    palace.send({"type": "register", "username": "Khoa", "password": PASSWORD})
    assert "by invitation" in palace.receive()["text"]
    palace.send({"type": "authorize", "username": member.name, "password": PASSWORD})
    assert palace.receive()["type"] == "authorize_success"

    site.stop()
    site.server.start()
    site.stranger().get("games/", 401)
    owner.choose(staff, entry="everyone")
    assert guest.through(site.server).get("me/")["id"] == guest.id
