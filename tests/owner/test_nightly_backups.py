"""Backups that nobody asked for, and what the dashboard says of them and of mail."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import User
from caro_site.backups import archive, nightly, rotation
from jobs.models import Job
from jobs.tasks import RetryLater
from site_settings.models import Check
from tests.support import owner as owners
from tests.support.clients import Match, place
from tests.support.servers.mail import mail_server
from tests.support.staff import signed_in_staff
from tests.support.waiting import eventually

#: A backup starts Python afresh, at a low priority.
PATIENCE = 240


def test_night_is_at_three_in_the_sites_zone(set_site):
    set_site(time_zone="Asia/Ho_Chi_Minh")
    three = datetime(2027, 1, 4, 20, tzinfo=UTC)
    assert nightly.latest_night(three) == three
    assert nightly.latest_night(three - timedelta(seconds=1)) == three - timedelta(1)


@pytest.mark.parametrize("days_apart", [1, 7, 40])
def test_rotation_keeps_seven_days_and_four_weeks_and_touches_nothing_else(tmp_path, days_apart):
    start = datetime(2027, 1, 4, 3)
    others = [tmp_path / "notes.txt", tmp_path / rotation.name_for(start, "b" * 32)]
    for file in others:
        file.touch()
    moments = [start + timedelta(days_apart * n, hours=h) for n in range(60) for h in (0, 5, 9)]
    for moment in moments:
        (newest := tmp_path / rotation.name_for(moment, "a" * 32)).touch()
        rotation.rotate(newest, "a" * 32)
    kept = sorted(rotation.backups_in(tmp_path, "a" * 32))
    assert kept[4:] == [*moments[-21::3], moments[-1]]
    assert len({moment.isocalendar()[:2] for moment in kept[:4]}) == 4
    assert all(file.exists() for file in others)


def test_a_backup_that_does_not_read_back_replaces_nothing(tmp_path, monkeypatch):
    file, header = tmp_path / "backup", archive.Header("now", "key", [], "id")
    archive.write(file, header, [])
    good, line = file.read_bytes(), archive._line
    monkeypatch.setattr(archive, "_line", lambda p: b"" if type(p) is archive.Rows else line(p))
    with pytest.raises(archive.BackupError, match="rows are missing"):
        archive.write(file, header, [archive.Rows("table", ["id"], [[1]])])
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [good]


@pytest.mark.django_db
def test_one_is_due_on_a_used_site_that_has_none_since_the_night():
    def jobs_after_looking():
        Job.objects.all().delete()
        nightly.ask_if_due()
        nightly.ask_if_due()
        return Job.objects.count()

    assert jobs_after_looking() == 0
    User.objects.create(username="Lan")
    assert jobs_after_looking() == 1
    for days, due in [(-3, 1), (3, 1), (0, 0)]:
        Check.passed(nightly.CHECK, at=timezone.now() + timedelta(days))
        assert jobs_after_looking() == due


def test_a_full_disk_and_an_old_backup_show_on_the_dashboard(owner, monkeypatch):
    assert "There is no backup yet." in owner.get("/admin/").text
    Check.passed(nightly.CHECK, "/backups/old", at=timezone.now() - timedelta(days=3, hours=1))
    monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=5 * 2**20))
    with pytest.raises(RetryLater):
        nightly.take.handler(timezone.now().isoformat())
    page = " ".join(owner.get("/admin/").text.split())
    for warning in ("The last backup failed", "The last good backup is 3 days", "5.0 MB"):
        assert f'class="errornote"> {warning}' in page
    assert "has under 100 MB free" in page

    moderator = Client()
    moderator.force_login(User.objects.create(username="Minh", is_staff=True))
    assert "/backups/old" not in moderator.get("/admin/").text
    for button in ("back-up", "test-mail"):
        assert moderator.post(f"/admin/site_settings/sitesettings/now/{button}/").status_code == 403


def test_the_dashboard_says_whether_mail_works(owner, settings):
    def send_test(address="lan@example.org"):
        path = "/admin/site_settings/sitesettings/now/test-mail/"
        return owner.post(path, {"address": address}, follow=True).text

    assert "The site sends no mail" in owner.get("/admin/").text
    with mail_server("refuse") as server:
        settings.CARO_HAS_MAIL = True
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        assert "Not today" in owner.get("/admin/").text
        server.manner = "answer"
        assert "valid email" in send_test("lan@example.org\nBcc: x@example.org")
        assert "Mail works." in send_test()
        assert [mail["To"] for mail in server.inbox] == ["lan@example.org"]
    Job.objects.create(task="mail.send", due_at=0, failures=1, error="SMTPSenderRefused(550)")
    assert "Some mail cannot be sent." in owner.get("/admin/").text


def test_a_nightly_backup_taken_during_play_restores_and_a_failed_one_shows(
    make_site, backend, postgres, tmp_path
):
    def check(column):
        found = site.sql(f"SELECT {column} FROM site_settings_check WHERE name = 'backup'")
        return found and found[0][0]

    folder = tmp_path / "drive" / "backups"
    site = make_site(**backend(), CARO_BACKUPS="on", CARO_BACKUP_DIR=str(folder))
    # To the morning, so that no other night comes while the test runs.
    site.move_calendar(hours=24 + 6 - site.now().hour)
    site.start().await_rounds("back_up_if_due")
    if "REDIS_URL" in site.environment:
        site.add_server()
    staff = signed_in_staff(site)
    owners.choose(staff, name="Hoa Sen", logo=owners.picture())
    logo = site.server.http.get("/site/logo-header.png").content
    match = Match(site, [site.member(), site.guest()])
    match.play("h8 a1")

    site.move_calendar(days=1)
    eventually(lambda: check("error"))
    assert "The last backup failed" in staff.get("/admin/").text
    assert str(folder) in check("error")

    def play_until_it_is_taken():
        other = Match(site)
        other.play("h8 a1 i8")
        for socket in other.sockets:
            socket.close()
        return check("result")

    folder.parent.mkdir()
    site.move_calendar(days=1)
    eventually(play_until_it_is_taken, PATIENCE)
    page = staff.get("/admin/").text
    assert "The last good backup is" in page
    assert "failed" not in page
    eventually(lambda: not site.sql("SELECT 1 FROM jobs_job WHERE task = 'backups.take'"))
    (file,) = folder.iterdir()
    site.stop()

    for database in ({}, {"DATABASE_URL": postgres.new_database()}):
        copy = make_site(**database)
        done = copy.manage("restore", file)
        assert done.returncode == 0, done.stderr
        copy.start()
        assert copy.server.http.get("/site/logo-header.png").content == logo
        behind = "seq != (SELECT MAX(seq) FROM games_move WHERE room_id = games_room.id)"
        assert copy.sql(f"SELECT id FROM games_room WHERE {behind}") == []
        state = match.people[0].through(copy.server).act(match.room, place("i8"))
        assert state["view"]["moves"] == ["h8", "a1", "i8"]
        copy.stop()


@pytest.mark.sqlite_only
def test_a_laptop_that_was_off_at_night_takes_one_when_it_starts(make_site, backend):
    site = make_site(**backend()).start()
    site.member()
    site.stop()
    site.environment["CARO_BACKUPS"] = "on"
    site.server.start()
    taken = "SELECT result FROM site_settings_check WHERE passed_at IS NOT NULL"
    ((file,),) = eventually(lambda: site.sql(taken), PATIENCE)
    assert file.startswith(str(site.folder / "data" / "backups"))


@pytest.mark.sqlite_only
def test_a_server_that_was_started_but_not_set_up_takes_a_backup_unforced(
    make_site, backend, tmp_path
):
    """As docs/going-online.md has it, for bringing a laptop's site along."""
    site = make_site(**backend(), CARO_BACKUPS="on").start()
    site.await_rounds("back_up_if_due")
    assert site.server.http.get(owners.setup_path(site)).status_code == 200
    assert site.server.http.get("/").status_code == 200
    site.stop()
    for command in ("backup", "restore"):
        done = site.manage(command, tmp_path / "move.backup")
        assert done.returncode == 0, done.stderr
