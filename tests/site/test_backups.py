import gzip
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import CommandError, call_command

from caro_site.backups import archive
from tests.support.clients import Match, Visitor, place


def run(site, *arguments, **environment):
    done = site.manage(*arguments, **environment)
    assert done.returncode == 0, done.stderr
    return done


def refusal(site, *arguments):
    done = site.manage(*arguments)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    return done.stderr


def contents(file):
    tables = {}
    for batch in archive.read(file):
        rows = (dict(zip(batch.columns, row, strict=True)) for row in batch.values)
        tables.setdefault(batch.table, []).extend(rows)
    return {
        table: sorted(rows, key=lambda row: json.dumps(row, sort_keys=True))
        for table, rows in tables.items()
    }


@pytest.mark.own_database("It moves from each to the other.")
def test_a_live_site_moves_to_postgresql_and_back(make_site, postgres, tmp_path):
    first, second, third = (tmp_path / name for name in ("first", "second", "third"))
    small = make_site().start()
    member = small.member("Nguyễn Lan")
    match = Match(small, [member, small.guest()], clock={"per_move": 600})
    match.play("h8 a1")
    with ThreadPoolExecutor(1) as thread:
        saving = thread.submit(run, small, "backup", first)
        for _ in range(200):
            if not saving.done():
                Match(small).play("h8 a1 i8")
                small.close_sockets()
        saving.result()
    assert first.stat().st_mode & 0o777 == 0o600
    assert "A server is running" in refusal(small, "restore", first, "--force")
    small.stop()

    saved = contents(first)
    last_moves = {}
    for move in saved["games_move"]:
        last_moves[move["room_id"]] = max(move["seq"], last_moves.get(move["room_id"], 0))
    assert all(room["seq"] == last_moves.get(room["id"], 0) for room in saved["games_room"])

    big = make_site(DATABASE_URL=postgres.new_database())
    run(big, "restore", first)
    run(big, "backup", second)
    assert contents(second) == saved
    made = f"SELECT created_at FROM games_room WHERE id = '{match.room}'"
    assert [str(at.replace(tzinfo=None)) for (at,) in big.sql(made)] == [
        at for (at,) in small.sql(made)
    ]

    def goes_on(site, point, days):
        site.advance(down=days * 24 * 3600)
        site.start()
        browser = Visitor(site.server)
        browser.http.cookies = member.browser.http.cookies
        assert browser.id == member.id
        state = browser.connect(match.room).state
        assert (state["status"], state["you"]) == ("playing", 0)
        mover = match.people[state["to_act"][0]].through(site.server)
        assert Match(site).play("h8")["status"] == "playing"
        return mover.act(match.room, place(point))["view"]["moves"]

    assert goes_on(big, "i8", days=3) == ["h8", "a1", "i8"]
    run(big, "backup", third)
    big.stop()
    assert "--force" in refusal(small, "restore", third)
    run(small, "restore", third, "--force")
    small.servers.clear()
    assert goes_on(small, "a2", days=6) == ["h8", "a1", "i8", "a2"]
    assert "Traceback" not in small.log + big.log


def test_an_old_schema_is_migrated_and_a_failed_restore_changes_nothing(
    make_site, backend, tmp_path
):
    old, file = make_site(**backend()), tmp_path / "old"
    # A library's history, since it is long and never changes. Its fourth step adds a column.
    run(old, "migrate", "games", "0001")
    run(old, "migrate", "socialaccount", "0003")
    old.sql("INSERT INTO games_pulse VALUES (1, 5, 7)")
    old.sql("INSERT INTO auth_group (name) VALUES ('kept'), ('deleted')")
    old.sql("DELETE FROM auth_group WHERE name = 'deleted'")
    run(old, "backup", file)
    header = archive.verify(file)
    assert len([name for app, name in header.migrations if app == "socialaccount"]) == 3

    new = make_site(**backend())
    warned = run(new, "restore", file, CARO_SECRET_KEY="another key").stderr
    assert "CARO_SECRET_KEY is not the backup's key" in warned
    assert new.sql("SELECT downtime FROM games_pulse") == [(7,)]
    assert new.sql("SELECT provider_id FROM socialaccount_socialapp") == []
    # The deleted row's id does not come again.
    assert new.sql("INSERT INTO auth_group (name) VALUES ('next') RETURNING id") == [(3,)]

    # Whole as a file, so that it fails only after the old tables were dropped.
    orphan = archive.Rows("games_audience", ["room_id", "process_id", "count"], [["no", "no", 1]])
    header.secret_key, key = "other", header.secret_key
    archive.write(file, header, [orphan])
    assert "games_audience" in refusal(new, "restore", file, "--force")
    assert new.sql("SELECT downtime FROM games_pulse") == [(7,)]
    assert new.sql("SELECT provider_id FROM socialaccount_socialapp") == []
    assert (new.folder / "data/secret-key").read_text() == key


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda whole: b"", "not a Caro backup"),
        (lambda whole: b"SQLite format 3", "not a Caro backup"),
        (lambda whole: whole[:-4], "cut short"),
        (lambda whole: whole[:-8] + bytes(4) + whole[-4:], "damaged"),
        (lambda whole: gzip.compress(gzip.decompress(whole).rpartition(b"{")[0]), "rows are miss"),
        (lambda whole: whole, "games.9999_future, which is not installed"),
    ],
)
def test_a_bad_file_is_refused_before_the_database_is_touched(tmp_path, spoil, reason):
    file, header = tmp_path / "backup", archive.Header("", "key", [("games", "9999_future")])
    archive.write(file, header, archive.in_batches("t", ["c"], ([n] for n in range(5000))))
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(CommandError, match=reason):
        call_command("restore", file, force=True, stdout=io.StringIO())


def test_a_backup_replaces_no_other_file_and_leaves_no_part_behind(tmp_path):
    file, header = tmp_path / "notes", archive.Header("", "key", [])
    file.write_text("Mine")
    with pytest.raises(archive.BackupError, match="left alone"):
        archive.write(file, header, [])
    with pytest.raises(ZeroDivisionError):
        archive.write(tmp_path / "backup", header, (1 / n for n in [0]))
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "Mine")
