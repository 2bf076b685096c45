import re
from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from lobby import housekeeping
from lobby.models import Report
from tests.support.clients import Match
from tests.support.lobby import chatting, say
from tests.support.staff import admin_action, signed_in_staff


def filed(site, reporter, accused, **fields):
    """The path of the new report in the admin."""
    reporter.browser.submit(f"/players/{accused.id}/report/", reason="Rude", **fields)
    ((report,),) = site.sql("SELECT max(id) FROM lobby_report")
    return f"/admin/lobby/report/{report}/change/"


def lines_marked(mark, page):
    return re.findall(rf'<tr class="[^"]*{mark}.*?<td>(.*?)</td>', page)


def test_a_report_keeps_its_line_and_match_through_a_rename_and_a_deletion(site):
    rude, victim, staff = site.member(), site.member(), signed_in_staff(site)
    match = Match(site, [rude, victim])
    socket = chatting(victim, match.room)
    for person, text in ((rude, "hello"), (victim, "hi"), (rude, "fool"), (rude, "sorry")):
        person.lobby().ask(say(text, match.room))
    insult = socket.until(lambda frame: frame.get("text") == "fool")
    path = filed(site, victim, rude, message=insult["id"])
    for action, standing in (("give_new_name", "(now "), ("delete_selected", "(account deleted)")):
        admin_action(staff, "accounts/user", action, rude.id, post="yes")
        page = staff.get(path).text
        assert lines_marked("accused", page) == ["hello", "fool", "sorry"]
        assert lines_marked("reported", page) == ["fool"]
        assert f"{rude.name} {standing}" in page
        assert f"/matches/{match.state['match']}/" in page
    assert rude.name in staff.get("/admin/lobby/report/").text


def test_a_report_from_a_profile_names_a_match_that_the_two_played(site):
    cheat, victim, staff = site.member(), site.member(), signed_in_staff(site)
    earlier, latest = (Match(site, [cheat, victim]).state["match"] for _ in range(2))
    foreign = Match(site, [cheat, site.guest()]).state["match"]
    cheat.lobby().ask(say("nothing to do with it"))
    form = victim.browser.get(f"/players/{cheat.id}/report/").text
    assert re.findall(r'<option value="(\w+)"( selected)?', form) == [
        (latest, " selected"),
        (earlier, ""),
    ]
    path = filed(site, victim, cheat, match=earlier)
    page = staff.get(path).text
    assert (f"/matches/{earlier}/" in page, lines_marked("reported", page)) == (True, [])
    assert filed(site, victim, cheat, match=foreign) == path


def test_only_a_handled_report_on_a_deleted_account_goes_after_ninety_days(db):
    present = User.objects.create(username="present")
    for reason, accused, handled, days in (
        ("due", None, True, 91),
        ("recent", None, True, 89),
        ("open", None, False, 91),
        ("still a member", present, True, 91),
    ):
        report = Report.objects.create(accused=accused, handled=handled, reason=reason)
        Report.objects.filter(pk=report.pk).update(at=timezone.now() - timedelta(days=days))
    housekeeping.forget_old_records(now=0)
    kept = Report.objects.values_list("reason", flat=True)
    assert set(kept) == {"recent", "open", "still a member"}
