"""Every release's stored site opens, replays and plays on under this version."""

import lzma
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from django.apps import apps

from caro_site.backups import archive
from games.clock_presets import CLOCKS
from games.rules.codec import to_data
from games.rules.registry import all_games
from tests.stored import tournaments
from tests.stored.answers import differences
from tests.stored.releases import SETTINGS, releases, rows_in
from tests.support.clients import Person, Visitor, offer
from tests.support.games.components import example_server, move
from tests.support.playpalace import Palace
from tests.support.servers import head_start
from tests.support.servers.google import google_settings

#: With this site's settings and admin, nothing writes to these.
NEVER_FILLED = {
    "account_emailconfirmation",
    "accounts_user_user_permissions",
    "socialaccount_socialapp",
    "socialaccount_socialtoken",
}

each_release = pytest.mark.parametrize("release", releases(), ids=lambda release: release.version)


def run(site, *arguments):
    done = site.manage(*arguments)
    assert done.returncode == 0, done.stderr


def upgrade_in_place(site, release, *statements):
    """`statements` alter the stored site first."""
    data = site.folder / "data"
    for file in data.glob("caro.sqlite3*"):
        file.unlink()
    with closing(sqlite3.connect(data / "caro.sqlite3")) as database:
        database.executescript(lzma.decompress(release.dump.read_bytes()).decode())
        database.executescript(";".join(statements))
    (data / "secret-key").write_text(archive.verify(release.backup).secret_key)
    run(site, "migrate", "--skip-checks")


def with_queues_as_jobs(tables):
    for review in tables["study_review"]:
        for column in ("claimed_until", "wanted_until", "turn", "asker"):
            review.pop(column, None)
    for mail in tables.pop("accounts_queuedmail", ()):
        arguments = {column: mail[column] for column in ("kind", "address_id", "language")}
        job = {"task": "mail.send", "arguments": arguments, "due_at": 0}
        tables.setdefault("jobs_job", []).append(job)
    return tables


def with_room_calls(tables):
    for kind in tables["django_content_type"]:
        if kind["model"] == "summons":
            kind["model"] = "roomcall"
    for call in tables.pop("lobby_summons", ()):
        call["until"] = call.pop("since")
        tables.setdefault("lobby_roomcall", []).append(call)
    return tables


def with_hidden_during(tables):
    for message in tables["lobby_chatmessage"]:
        if "aside_from_id" in message:
            message["hidden_during_id"] = message.pop("aside_from_id")
    return tables


def with_challenges_clocks_spelled_out(tables):
    for challenge in tables["lobby_challenge"]:
        if "correspondence" not in challenge:
            challenge["clock"] = to_data(CLOCKS[challenge["clock"]])
    return tables


def check_rows(site, release):
    """A migration that reshapes or drops stored values must do the same to `then` here."""
    then = with_hidden_during(with_room_calls(with_queues_as_jobs(rows_in(release.backup))))
    then = with_challenges_clocks_spelled_out(then)
    run(site, "backup", site.folder / "now")
    now = rows_in(site.folder / "now")
    for table, rows in then.items():
        kept = [{column: row[column] for column in rows[0]} for row in now[table]]
        assert [row for row in rows if row not in kept] == [], table


def skip_the_years(site, component_url):
    """Guests and sign-ins expire by the calendar, which has gone on since the release."""
    today = date.today()
    site.sql(f"UPDATE accounts_user SET seen_on = '{today}'")
    site.sql(f"UPDATE accounts_clientsignin SET renewed_at = '{today} 00:00:00'")
    site.sql(f"UPDATE django_session SET expire_date = '{today.year + 2}-01-01 00:00:00'")
    site.sql(f"UPDATE components_remotecomponent SET url = '{component_url}'")


def check_answers(notes, people):
    for answer in notes["answers"]:
        reply = people[answer["user"]].request(answer["method"], answer["path"])
        assert list(differences(answer["reply"], reply)) == [], (answer["path"], answer["user"])


def check_sign_ins(site, notes, people):
    for user, cookies in notes["cookies"].items():
        browser = Visitor(site.server)
        browser.http.cookies.update(cookies)
        assert browser.id == int(user)
    for card in notes.get("cards", ()):
        assert people[None].post("cards/sign_in/", {"code": card["code"]})["id"] == card["user"]
    member, browser = people[notes["by_password"]], Visitor(site.server)
    palace = Palace(site.server)
    palace.send({"type": "refresh_session", "refresh_token": notes["refresh_token"]})
    assert palace.until("refresh_session_success")["username"] == member.name
    browser.sign_in(member.name.upper())
    assert browser.id == member.id
    for page in ("/", "/me/data/", "/friends/", "/imports/", f"/players/{member.id}/"):
        assert browser.get(page).status_code == 200, page
    browser = Visitor(site.server)
    browser.submit("/accounts/google/login/")
    assert browser.id == notes["by_google"]
    assert "banned" in Person(site.server, token=notes["banned_token"]).get("me/", 403)["message"]


def open_rooms(notes):
    """Those with bots come last, since a bot's process costs more than all the rest."""
    rooms = [answer["reply"] for answer in notes["answers"] if answer["path"].startswith("rooms/")]
    found = [room for room in rooms if room["status"] != "finished" or room["offers"]]
    return sorted(found, key=lambda room: any(seat["bot"] for seat in room["seats"]))


def play_on(site, room, people):
    """Answer what is open, end any pause, and make a move."""
    state = people[None].look(room)
    seated = [people.get(seat["user"]) for seat in state["seats"]]
    for asked in state["offers"]:
        answer = "decline_offer" if asked["kind"] == "draw" else "accept_offer"
        state = seated[asked["awaiting"][0]].act(room, {"type": answer, "offer": asked["id"]})
    while state["status"] == "waiting":
        newcomer = site.guest()
        state = newcomer.join(room)
        seated[state["you"]] = newcomer
    if state["paused"] == "empty":
        state = seated[0].act(room, {"type": "return_to_table"})
    for person in seated if state["paused"] else ():
        state = person.act(room, offer("resume"))
    person = seated[state["to_act"][0]]
    # A component lists no choices.
    choices = person.get(f"rooms/{room}/choices/") or [{"action": move("1")}]
    before = person.look(room)["view"]
    assert person.act(room, choices[0]["action"])["view"] != before


@each_release
def test_a_stored_site_opens_replays_and_plays_on(make_site, backend, release):
    notes = release.read_notes()
    with google_settings() as google, example_server() as component_url:
        site = make_site(**SETTINGS, **google, **backend())
        head_start.give(site)
        if "DATABASE_URL" in site.environment:
            run(site, "restore", release.backup)
        else:
            upgrade_in_place(site, release)
        check_rows(site, release)
        skip_the_years(site, component_url)
        site.start()
        people = {p["id"]: Person(site.server, **p) for p in notes["people"]}
        people[None] = site.stranger()
        check_answers(notes, people)
        check_sign_ins(site, notes, people)
        for state in open_rooms(notes):
            for seat in state["seats"]:
                assert not seat["bot"] or seat["bot"] in all_games()[state["game"]].bot_levels
            play_on(site, state["room"], people)
        tournaments.play_on(site, people)
        seats = "SELECT 1 FROM games_seat JOIN games_room ON games_room.id = room_id"
        assert site.sql(f"{seats} WHERE unfinished = (status = 'finished')") == []
    assert "Traceback" not in site.log


@each_release
@pytest.mark.own_database("The test above restores it on PostgreSQL.")
def test_a_stored_backup_is_restored_on_sqlite(make_site, release):
    site = make_site()
    head_start.give(site)
    run(site, "restore", release.backup)
    check_rows(site, release)


@pytest.mark.own_database("It upgrades a SQLite file.")
def test_absence_stops_counting_in_slow_games_that_the_first_release_stored(make_site):
    site, release = make_site(), releases()[0]
    head_start.give(site)
    clocks = ['{"per_move": 3600}', '{"per_move": 3599}', '{"initial": 10800, "increment": 0}']
    rooms = [room["id"] for room in rows_in(release.backup)["games_room"]]
    timed = dict(zip(rooms, clocks, strict=False))
    update = "UPDATE games_room SET clock = '{}', away_window = 30000 WHERE id = '{}'"
    upgrade_in_place(site, release, *(update.format(timed[room], room) for room in timed))
    windows = dict(site.sql("SELECT id, away_window FROM games_room"))
    assert [windows[room] for room in timed] == [None, 30_000, 30_000]


@pytest.mark.own_database("It upgrades a SQLite file.")
def test_each_pool_starts_from_the_rating_that_the_first_release_stored(make_site):
    site, release = make_site(), releases()[0]
    head_start.give(site)
    upgrade_in_place(site, release)
    stored = [row for row in rows_in(release.backup)["games_rating"] if row["game"] == "caro"]
    earned = {row["user_id"]: row["value"] for row in stored if row["value"] != 1000}
    assert earned
    for pool in ("caro", "caro:blocked", "caro:renju"):
        values = f"SELECT user_id, value FROM games_rating WHERE game = '{pool}' AND value != 1000"
        assert dict(site.sql(values)) == earned
    undated = "SELECT 1 FROM games_rating WHERE rated_matches > 0 AND last_rated_at IS NULL"
    assert site.sql(undated) == []
    pools = "SELECT DISTINCT json_extract(options, '$.rule'), pool FROM games_room WHERE pool != ''"
    assert set(site.sql(pools)) <= {
        ("caro", "blocked"),
        ("caro-exact", "blocked"),
        ("renju", "renju"),
    }
    assert site.sql(pools)
    assert site.sql("SELECT 1 FROM games_match WHERE pool != '' AND ended_at IS NOT NULL") == []


def test_the_newest_stored_site_has_every_kind_of_record():
    stored = rows_in(releases()[-1].backup)
    tables = {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
    assert tables - stored.keys() == NEVER_FILLED
    conditions = {(room["game"], room["status"]) for room in stored["games_room"]}
    own = [id for id, game in all_games().items() if game.__module__.startswith("games.rules.")]
    assert "caro" in own
    stages = {tournament["status"] for tournament in stored["tournaments_tournament"]}
    assert stages == {"waiting", "playing", "finished"}
    for game in (*own, "goofspiel"):
        assert {(game, status) for status in ("waiting", "playing", "finished")} <= conditions
