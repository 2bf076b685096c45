"""Where a club's class meets the club's tournaments."""

import re

import pytest

from accounts.models import User
from lobby.class_lists import cards, players
from lobby.clubs.teaching import pupils
from lobby.tournaments.commands import entering, setting_up
from lobby.tournaments.joining import by_list
from lobby.tournaments.presenting import states


@pytest.fixture
def hold(club, teacher):
    def hold(*entered):
        tournament = setting_up.create(teacher, setting_up.Terms("Cup", "caro", club=club.pk))
        by_list.enter(tournament, teacher, "", [], [user.pk for user in entered])
        return tournament

    return hold


def shown(tournament):
    return [states.name_of(entry, "caro") for entry in tournament.entries.order_by("pk")]


def test_a_pupils_new_name_reaches_their_tournaments(
    club, teacher, add_pupils, hold, django_capture_on_commit_callbacks
):
    lan, minh = add_pupils("Lna", "Minh")
    plain, nicknamed, clashing = hold(lan), hold(lan), hold(lan, minh)
    entering.rename(nicknamed.pk, teacher, nicknamed.entries.get().pk, "Tổ 1")
    entering.rename(clashing.pk, teacher, clashing.entries.get(user=minh).pk, "Lan")
    with django_capture_on_commit_callbacks(execute=True):
        pupils.rename(club.pk, teacher, lan.pk, "Lan")
    assert [*map(shown, (plain, nicknamed, clashing))] == [["Lan"], ["Tổ 1"], ["Lan (2)", "Lan"]]

    with django_capture_on_commit_callbacks(execute=True):
        by_list.rename(plain, teacher, lan.pk, "Lan Anh")
    assert (shown(plain), shown(clashing)) == (["Lan Anh"], ["Lan Anh", "Lan"])


@pytest.mark.parametrize("by_form", [False, True])
def test_a_name_that_staff_replace_is_shown_nowhere(
    club, account, add_pupils, hold, client, django_capture_on_commit_callbacks, by_form
):
    (rude,) = add_pupils("Tên Xấu")
    tournament = hold(rude)
    client.force_login(account("Trọng tài", is_staff=True, is_superuser=True))
    with django_capture_on_commit_callbacks(execute=True):
        if by_form:
            client.post(f"/admin/accounts/user/{rude.pk}/change/", {"username": "Tên Đẹp"})
        else:
            action = {"action": "give_new_name", "_selected_action": rude.pk}
            client.post("/admin/accounts/user/", action)
    name = User.objects.get(pk=rude.pk).username
    assert name != "Tên Xấu"
    assert shown(tournament) == [players.pupils_of(club.pk).get().name] == [name]


def test_a_list_offers_only_pupils_for_a_clubs_tournament(club, teacher, add_pupils, hold, client):
    lan, minh = add_pupils("Lan", "Minh")
    tournament = hold(minh)
    client.force_login(teacher)
    path, text = f"/tournaments/{tournament.pk}/players/", "Lớp 7A\nLan\nMinh\nTú\nVy"
    preview = client.post(path, {"do": "check", "text": text}).text
    offered = re.findall(r'value="((?:user|name):[^"]+)"', preview)
    assert offered == [f"user:{lan.pk}"]
    assert preview.count("nobody in the class has this name") == 2
    assert f'href="/clubs/{club.pk}/class/"' in preview
    client.post(path, {"do": "confirm", "player": offered})
    assert shown(tournament) == ["Minh", "Lan"]


@pytest.mark.parametrize("entry", ["everyone", "invitation"])
def test_a_link_opened_before_the_card_leads_back_to_its_place(
    club, add_pupils, hold, client, rf, set_site, entry
):
    add_pupils("Lan")
    url = hold().get_absolute_url()
    code = cards.card_of(rf.get("/"), players.pupils_of(club.pk).get()).code
    set_site(entry=entry)
    page = client.get(url, follow=True)
    page = client.get(re.search(r'href="(/card/\?[^"]+)"', page.text)[1])
    for fields in ({"code": "mistyped"}, {"code": code}, {"code": code, "confirmed": "yes"}):
        form = page.text.partition('action="/card/"')[2]
        wanted = re.search(r'name="next" value="([^"]*)"', form)[1]
        page = client.post("/card/", fields | {"next": wanted})
    assert page.url == url
    elsewhere = client.post("/card/", {"code": code, "next": "//elsewhere.example/"})
    assert elsewhere.url == club.get_absolute_url()
