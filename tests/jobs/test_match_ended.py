"""What must follow a match's end is done once, whenever the process is killed."""

import signal
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from jobs.claims import CLAIM_MS
from tests.support.clients import RESIGN, SHORT_GAME, Match
from tests.support.staff import admin_action, signed_in_staff
from tests.support.waiting import eventually


@pytest.fixture
def start_site(make_site, backend):
    def start(**environment):
        plug_in = str(Path(__file__).with_name("plug_in"))
        site = make_site(**backend(), PYTHONPATH=plug_in, **environment).start()
        site.sql("CREATE TABLE follow_ups (match_id text)")
        return site

    return start


def follow_ups(site):
    eventually(lambda: not site.sql("SELECT id FROM jobs_job"))
    return [match_id for (match_id,) in site.sql("SELECT match_id FROM follow_ups")]


@pytest.mark.parametrize(
    ("moment", "jobs_left", "done"),
    # The job's id is 1, so the start and the moves before it wrote none.
    [
        ("match committed", [(1, False)], 0),
        ("work begun", [(1, True)], 0),
        ("work committed", [], 1),
    ],
)
def test_a_kill_loses_no_follow_up_and_doubles_none(start_site, moment, jobs_left, done):
    site = start_site(CRASH_AT=moment)
    match = Match(site)
    match.play("h8 i9 h9")
    with suppress(httpx.TransportError):
        match.people[0].act(match.room, RESIGN)
    assert site.server.process.wait(30) == -signal.SIGKILL
    assert site.sql("SELECT id, claimed_by != '' FROM jobs_job") == jobs_left
    assert site.sql("SELECT count(*) FROM follow_ups") == [(done,)]

    del site.environment["CRASH_AT"]
    site.server.start()
    site.advance(CLAIM_MS / 1000)
    assert follow_ups(site) == [match.state["match"]]


def test_a_result_that_is_voided_is_followed_up_again(start_site):
    site = start_site()
    match_id = Match(site).play(SHORT_GAME)["match"]
    assert follow_ups(site) == [match_id]
    admin_action(signed_in_staff(site), "games/match", "void", match_id)
    assert follow_ups(site) == [match_id, match_id]
