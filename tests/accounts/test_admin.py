from html import escape

from tests.support.clients import PASSWORD, Match, Visitor
from tests.support.names import random_tag
from tests.support.staff import admin_action, signed_in_moderator, signed_in_staff


def test_staff_find_a_match_and_abort_it_live(site):
    name = f"<i>Đức {random_tag(6)}"
    match = Match(site, [site.guest(name), site.guest()])
    match_id = match.play("h8 i9")["match"]
    staff = signed_in_staff(site)
    for model, expected in [
        ("accounts/user", escape(name)),
        ("games/room", match.room),
        ("games/match", match_id),
        ("games/move", "i9"),
    ]:
        page = staff.get(f"/admin/{model}/", params={"q": name.upper()}).text
        assert expected in page.partition('id="result_list"')[2]
        assert name not in page
    (move_id,), *_ = site.sql(f"SELECT id FROM games_move WHERE match_id = '{match_id}'")
    pages = [f"room/{match.room}", f"match/{match_id}", f"move/{move_id}"]
    for page in [*(f"games/{page}" for page in pages), f"accounts/user/{match.people[0].id}"]:
        assert staff.get(f"/admin/{page}/change/").status_code == 200

    abort = {"action": "abort", "_selected_action": match_id}
    assert "Done for" in staff.submit("/admin/games/match/", **abort).text
    assert match[1].finished()["result"] == {"winners": [], "reason": "aborted"}
    match[0].finished()
    match.agree(0, "rematch")
    assert "No game is being played" in staff.submit("/admin/games/match/", **abort).text
    assert match[0].sync()["status"] == "playing"


def test_the_admin_signs_in_through_allauth_and_refuses_guests(site):
    visitor = Visitor(site.server)
    assert visitor.get("/admin/").url.path == "/accounts/login/"
    visitor.create()
    assert visitor.get("/admin/games/match/").url.path == "/accounts/login/"


def test_only_a_superuser_can_take_over_an_account(site):
    member, moderator = site.member(), signed_in_moderator(site, "change_user").browser
    page = f"/admin/accounts/user/{member.id}"
    new = {"password1": "another long one", "password2": "another long one"}
    assert moderator.submit(f"{page}/password/", **new).status_code == 403
    saved = moderator.submit(f"{page}/change/", username=member.name, email="mine@example.org")
    assert saved.url.path == "/admin/accounts/user/"
    assert site.sql(f"SELECT email FROM accounts_user WHERE id = {member.id}") == [("",)]
    assert Visitor(site.server).sign_in(member.name, PASSWORD).url.path == "/"

    signed_in_staff(site).submit(f"{page}/password/", **new)
    assert Visitor(site.server).sign_in(member.name, new["password1"]).url.path == "/"


def test_a_moderator_cannot_close_a_report_on_staff_with_a_sanction(site):
    moderator = signed_in_moderator(site, "change_user", "view_report")
    site.member().browser.submit(f"/players/{moderator.id}/report/", reason="Unfair")
    ((report,),) = site.sql(f"SELECT id FROM lobby_report WHERE accused_id = {moderator.id}")
    assert "was left alone" in admin_action(moderator.browser, "lobby/report", "pardon", report)
    assert site.sql(f"SELECT id FROM lobby_report WHERE id = {report} AND NOT handled")
