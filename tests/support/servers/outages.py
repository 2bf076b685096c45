"""Ways for a site to fail its players for a while."""

from contextlib import contextmanager, suppress

import psutil

from games.referee.judging.timing.clocks import LAG_CREDIT_PER_MOVE_MS
from tests.support.servers.launcher import SKEW


@contextmanager
def site_down(site):
    for server in site.servers:
        server.kill()
    yield
    for server in site.servers:
        server.start()


@contextmanager
def hung(service):
    """Its connections stay open, and nothing answers."""
    main = psutil.Process(service.process.pid)
    main.suspend()
    processes = [*main.children(), main]
    try:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        yield
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.resume()


@contextmanager
def full_postgres_disk(site):
    """No move can be added, with the error of a full disk, while rows can still be rewritten."""
    site.sql(
        "CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS "
        "$$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$; "
        "CREATE TRIGGER no_space BEFORE INSERT ON games_move EXECUTE FUNCTION no_space()"
    )
    try:
        yield
    finally:
        site.sql("DROP FUNCTION no_space CASCADE")


def leave_seconds(site, room, seconds):
    """Lets time pass until the room's running clock had this much left at the last pulse."""
    ((until_flag,),) = site.sql(
        f"SELECT wake_at - site_time FROM games_room, games_pulse WHERE games_room.id = '{room}'"
    )
    passed, *_ = SKEW.unpack(site.clock_file.read_bytes())
    site.advance((until_flag - LAG_CREDIT_PER_MOVE_MS) / 1000 - passed - seconds)
