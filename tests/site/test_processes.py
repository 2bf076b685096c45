"""How many processes a site may have, and sites that share a Redis."""

import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from tests.support.clients import Match
from tests.support.lobby import chatting, say

pytestmark = pytest.mark.own_database("Each is about one set of services.")


def refusal(site, *options):
    done = site.manage("serve", "--port=0", *options)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    return done.stderr


def test_sqlite_is_served_by_one_process_however_the_second_starts(make_site, redis):
    site = make_site(REDIS_URL=redis.new_database()).start()
    assert "Another process is serving the SQLite file" in refusal(site)
    uvicorn = [sys.executable, "-m", "uvicorn", "--port=0", "caro_site.asgi:application"]
    second = subprocess.run(uvicorn, env=site.environment, cwd=site.cwd, capture_output=True)
    assert (second.returncode, b"needs DATABASE_URL" in second.stderr) == (1, True)
    assert Match(site).play("h8")["status"] == "playing"

    site.stop()
    assert "--workers needs DATABASE_URL" in refusal(site, "--workers=2")
    site.server.start()


def test_without_redis_each_postgresql_database_is_served_by_one_process(make_site, postgres):
    site = make_site(DATABASE_URL=postgres.new_database()).start()
    assert "needs REDIS_URL" in refusal(site)
    site.environment["DATABASE_URL"] = postgres.new_database()
    site.add_server()


def test_more_workers_than_postgresql_has_connections_for_are_refused(make_site, postgres, redis):
    url = postgres.new_database()
    site = make_site(DATABASE_URL=url, REDIS_URL=redis.new_database())
    reason = refusal(site, "--workers=8")
    assert "allows 97. Raise max_connections" in reason and "--workers 5" in reason
    site.sql(f"ALTER DATABASE {urlsplit(url).path[1:]} CONNECTION LIMIT 10")
    assert "allows 10" in refusal(site)


@pytest.mark.parametrize("same", ["secret key", "database number"])
def test_two_sites_on_one_redis_do_not_hear_each_others_chat(make_site, postgres, redis, same):
    shared = (
        {"CARO_SECRET_KEY": "k"} if same == "secret key" else {"REDIS_URL": redis.new_database()}
    )
    ours, theirs = (
        make_site(
            **{"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.new_database()} | shared
        ).start()
        for _ in range(2)
    )
    listener, far = chatting(ours.guest()), chatting(ours.guest(server=ours.add_server()))
    stranger, their_far = chatting(theirs.guest()), theirs.add_server()
    their_listener = chatting(theirs.guest(server=their_far))
    stranger.ask(say("theirs"))
    # Redis has delivered that line by now, so it would come before the next.
    their_listener.until(lambda frame: frame.get("text"))
    far.ask(say("ours"))
    assert listener.until(lambda frame: frame.get("text"))["text"] == "ours"
