from html import escape
from uuid import uuid4

from tests.support.clients import Match, Visitor
from tests.support.staff import signed_in_staff


def test_staff_find_a_match_and_abort_it_live(site):
    name = f"<i>Đức {uuid4().hex[:6]}"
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
