"""Stores a site made by this version: python -m tests.stored.generate [--replace]"""

import argparse
import json
import lzma
import os
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.stored import answers, clubs, community, matches, tournaments
from tests.stored.releases import SETTINGS, Release
from tests.support.games.components import example_server
from tests.support.ladder import beat_the_computer
from tests.support.servers.google import google_settings
from tests.support.servers.site import ROOT, Site
from tests.support.staff import signed_in_staff


def _replay(viewer, path, length):
    first = 0
    while first < length:
        yield (page := answers.record(viewer, "GET", f"{path}positions/?from={first}"))
        first += len(page["reply"])


def _answers(site, people, reviews, events):
    """Each room, and each match as a stranger and as each of its players is told it."""
    stranger = site.stranger()
    for (room,) in site.sql("SELECT id FROM games_room ORDER BY created_at"):
        yield answers.record(stranger, "GET", f"rooms/{room}/")
    for (match,) in site.sql("SELECT id FROM games_match ORDER BY started_at"):
        path = f"matches/{match}/"
        yield (public := answers.record(stranger, "GET", path))
        players = [people[s["user"]] for s in public["reply"]["seats"] if s["user"] in people]
        records = (answers.record(player, "GET", path) for player in players)
        yield from (own for own in records if own["reply"] != public["reply"])
        length = len(stranger.get(f"{path}steps/"))
        for viewer in (stranger, *players):
            yield from _replay(viewer, path, length)
    yield from (answers.record(person, "GET", "me/") for person in people.values())
    yield from (answers.record(stranger, "POST", path) for path in reviews)
    yield from (answers.record(stranger, "GET", f"{path}rulings/") for path in events)
    yield from (answers.record(stranger, "GET", path) for path in events)


def _use(site, component_url):
    """Returns the notes."""
    staff = signed_in_staff(site)
    members = [site.member("Nguyễn Thị Ánh"), site.member("O'Brien 🦉")]
    members.append(community.member_by_google(site, "Trần Lan"))
    guests = [community.guest_in_a_browser(site, "Khách Đỗ"), site.guest()]
    members[1].browser.submit("/me/preferences/", skin="wood", theme="dark")
    community.set_up_the_site(site, staff, members[2], component_url)
    # First, since study is closed to anyone who is in a timed game.
    reviews = community.study(*members[:2])
    community.solve_puzzles(site, *members[:2])
    community.look_into(site, *members[:2])
    community.finish_a_lesson(members[0])
    beat_the_computer(guests[0])
    matches.play_everything(site, members, guests, staff, ["goofspiel", community.REMOTE_GAME])
    events, entrants = tournaments.hold(members, guests)
    clubs.found(site, members[1])
    banned, muted = community.fall_out(site, staff, members[0])
    refresh_token = community.use_other_clients(site, members[0])
    community.linger(site, members, guests[0])
    community.correspond(members)
    people = {person.id: person for person in (*members, *guests, *entrants, muted)}
    return {
        "people": [{"id": p.id, "name": p.name, "token": p.token} for p in people.values()],
        "cards": [community.make_a_class(site, members[1])],
        "by_password": members[0].id,
        "by_google": members[2].id,
        "refresh_token": refresh_token,
        "cookies": {p.id: dict(p.browser.http.cookies) for p in (*members, guests[0])},
        "banned_token": banned.token,
        "answers": list(_answers(site, people, reviews, events)),
    }


def generate(release, folder):
    with google_settings() as google, example_server() as url:
        with Site(folder, **SETTINGS, **google).start() as site:
            notes = _use(site, url)
        assert "Traceback" not in site.log, site.log
    community.leave_mail_unsent(site)
    release.folder.mkdir(exist_ok=True)
    release.backup.unlink(missing_ok=True)
    saved = site.manage("backup", release.backup)
    assert saved.returncode == 0, saved.stderr
    release.backup.chmod(0o644)
    with closing(sqlite3.connect(folder / "data/caro.sqlite3")) as database:
        release.dump.write_bytes(lzma.compress("\n".join(database.iterdump()).encode()))
    release.notes.write_bytes(lzma.compress(json.dumps(notes, ensure_ascii=False).encode()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replace", action="store_true", help="if this version is not released")
    release = Release(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"])
    if not parser.parse_args().replace and release.folder.exists():
        parser.error(f"{release.version} is stored already, and a release's files never change")
    # The settings of a real site must not reach this one.
    for name in list(os.environ):
        if name.startswith(("CARO_", "DATABASE_URL", "REDIS_URL")) and name != "CARO_ENGINE_CACHE":
            del os.environ[name]
    with TemporaryDirectory() as folder:
        generate(release, Path(folder))
    print(f"Stored {release.folder}")


if __name__ == "__main__":
    main()
