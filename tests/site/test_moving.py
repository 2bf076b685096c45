"""What a forgotten or stale DATABASE_URL may not do to a site, its visitors or its backups."""

import shlex

import pytest

from caro_site.backups import archive
from tests.support.clients import Visitor
from tests.support.servers.site import ROOT

both_ways = pytest.mark.own_database("It is about having two.")


def run(site, *arguments, **environment):
    done = site.manage(*arguments, **environment)
    assert done.returncode == 0, done.stderr


def refusal(site, *arguments, **environment):
    done = site.manage(*arguments, **environment)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    return done.stderr


@both_ways
def test_the_database_that_a_site_left_is_refused_in_either_direction(
    make_site, postgres, tmp_path
):
    there, back, nightly = (tmp_path / name for name in ("there", "back", "nightly"))
    site, url = make_site().start(), postgres.new_database()
    visitor = Visitor(site.server)
    visitor.create()
    guest = visitor.id
    site.stop()

    def serve_from(database):
        site.environment["DATABASE_URL"] = database
        site.server.start()
        assert visitor.id == guest

    run(site, "backup", there)
    run(site, "restore", there, DATABASE_URL=url)
    run(site, "backup", nightly, DATABASE_URL=url)
    good = nightly.read_bytes()
    for command in (("backup", nightly), ("changepassword", "x"), ("serve", "--port=0")):
        assert "moved from the SQLite file" in refusal(site, *command)
    assert nightly.read_bytes() == good

    serve_from(url)
    room = visitor.create()
    site.stop()
    run(site, "backup", back)
    run(site, "restore", back, "--force", DATABASE_URL="")
    for command in (("backup", nightly), ("serve", "--port=0")):
        assert "moved from the PostgreSQL database" in refusal(site, *command)
    serve_from("")
    assert visitor.connect(room).state["you"] == 0

    site.stop()
    run(site, "restore", back, "--force", DATABASE_URL=url)
    serve_from(url)


@both_ways
def test_a_site_that_began_on_postgresql_gets_no_empty_sqlite_twin(make_site, postgres, tmp_path):
    site, file = make_site(DATABASE_URL=postgres.new_database()).start(), tmp_path / "backup"
    run(site, "backup", file)
    site.stop()
    site.environment["DATABASE_URL"] = ""
    assert "Check DATABASE_URL" in refusal(site, "restore", file)
    reason = refusal(site, "createsuperuser", "--noinput", "--username=boss", "--email=b@b.test")
    assert "Check DATABASE_URL" in refusal(site, "serve", "--port=0")

    (marker := site.folder / "data/superseded.json").unlink()
    assert f"delete {marker}" in reason
    site.server.start()


def test_a_backup_replaces_only_one_of_its_own_database(make_site, backend, tmp_path):
    real, file = make_site(**backend()).start(), tmp_path / "nightly"
    real.stop()
    run(real, "backup", file)
    copy = make_site(**backend())
    run(copy, "restore", file)
    good = file.read_bytes()
    assert "a backup of another database" in refusal(copy, "backup", file)
    assert file.read_bytes() == good

    run(real, "restore", file, "--force")
    run(real, "backup", file)
    assert file.read_bytes() != good


def test_a_backup_of_the_first_release_is_known_by_its_secret_key(tmp_path):
    file = tmp_path / "nightly"
    archive.write(file, archive.Header("", "ours", []), [])
    with pytest.raises(archive.BackupError, match="another database"):
        archive.write(file, archive.Header("", "theirs", [], "their id"), [])
    archive.write(file, archive.Header("", "ours", [], "our id"), [])
    assert archive.verify(file).database_id == "our id"


def test_the_service_and_its_commands_need_the_settings_file_and_no_shell_reads_it():
    lines = (ROOT / "deploy/caro.service").read_text().replace("\\\n#", "").splitlines()
    [command] = (shlex.split(line[1:]) for line in lines if "createsuperuser" in line)
    # With a dash before the path, systemd would go on without the file.
    assert "EnvironmentFile=/etc/caro.env" in lines
    assert (command[0], "EnvironmentFile=/etc/caro.env" in command) == ("systemd-run", True)
