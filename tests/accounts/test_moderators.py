import re

import pytest
from django.contrib.auth.models import Permission

from accounts.models import User
from lobby.fair_play.models import Case
from lobby.models import Report


@pytest.fixture
def moderator(db, client):
    """Signs `client` in as a moderator with these permissions."""

    def sign_in(*permissions):
        user = User.objects.create(username="Moderator", is_staff=True)
        user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
        client.force_login(user)
        return user

    return sign_in


def test_a_sanction_on_someone_who_is_gone_says_so(client, moderator):
    moderator("view_report", "change_user")
    report = Report.objects.create(accused_name="Minh")
    ban = {"action": "ban", "_selected_action": report.pk}
    page = client.post("/admin/lobby/report/?handled__exact=0", ban, follow=True).text
    assert "The account of Minh is deleted, so the report was only closed." in page
    assert "There is no such player." not in page
    assert Report.objects.get().handled

    page = client.post("/admin/accounts/user/", ban | {"_selected_action": 0}, follow=True).text
    assert "There is no such player." in page


def test_a_moderator_cannot_close_or_delete_what_is_held_against_them(client, moderator):
    me = moderator("change_report", "delete_report", "change_case")
    report, case = Report.objects.create(accused=me), Case.objects.create(user=me)
    for path in (
        f"lobby/report/{report.pk}/change/",
        f"lobby/report/{report.pk}/delete/",
        f"fair_play/case/{case.pk}/change/",
    ):
        assert client.post(f"/admin/{path}", {"handled": "on", "post": "yes"}).status_code == 403
    chosen = {"action": "delete_selected", "_selected_action": report.pk, "post": "yes"}
    assert client.post("/admin/lobby/report/", chosen).status_code == 403

    other = Report.objects.create(accused=User.objects.create(username="Minh"))
    client.post(f"/admin/lobby/report/{other.pk}/change/", {"handled": "on"})
    assert list(Report.objects.filter(handled=True)) == [other]


def test_lists_cannot_be_filtered_by_what_spectators_do_not_see(client, moderator):
    moderator("view_match", "view_move", "view_room")
    for query, status in (
        ("match/?state__contains=a1", 400),
        ("move/?action__contains=a1", 400),
        ("match/?ended_at__isempty=1&faulted__exact=0&o=1&q=a", 200),
        ("room/?status__exact=playing&private__exact=0", 200),
    ):
        assert client.get(f"/admin/games/{query}").status_code == status, query


@pytest.mark.parametrize("more", [(), ("change_user",), ("view_case", "add_case")])
def test_a_moderator_is_offered_only_links_that_they_can_follow(client, moderator, more):
    moderator("view_report", *more)
    accused = User.objects.create(username="Minh")
    report = Report.objects.create(accused=accused, accused_name="Minh")
    Case.objects.create(user=accused)
    pages = ("", "lobby/report/", f"lobby/report/{report.pk}/change/")
    text = "".join(client.get(f"/admin/{page}").text for page in pages)
    links = set(re.findall(r'<a href="(/admin/[^"]*)"', text))
    assert [link for link in links if client.get(link).status_code == 403] == []
    assert (f"/admin/accounts/user/{accused.pk}/change/" in links) == ("change_user" in more)
    assert "/admin/fair_play/case/add/" not in links
