"""What open correspondence games cost a site that nobody is using: 1,000, and then 100,000.

python -m benchmarks.correspondence [sqlite|postgres] [SECONDS]

Both sites run at the same time, so that other work on the machine disturbs them alike.
"""

import sys
import time
from contextlib import ExitStack, suppress

import psutil
import psycopg

from benchmarks.servers import Deployment, deployment

COUNTS = (1000, 100_000)
#: For the work of starting, such as loading the engine.
SETTLING_SECONDS = 20


def _cpu_seconds(site: Deployment) -> float:
    """Of the server, and of the PostgreSQL processes that serve it."""
    total = site.cpu_seconds()
    if url := site.environment.get("DATABASE_URL"):
        with psycopg.connect(url) as database:
            backends = database.execute(
                "SELECT pid FROM pg_stat_activity "
                "WHERE datname = current_database() AND pid != pg_backend_pid()"
            )
            for (pid,) in backends:
                with suppress(psutil.NoSuchProcess):
                    total += sum(psutil.Process(pid).cpu_times()[:2])
    return total


def main(database: str = "sqlite", seconds: str = "60") -> None:
    with ExitStack() as stack:
        sites = [stack.enter_context(deployment(postgres=database == "postgres")) for _ in COUNTS]
        for site, count in zip(sites, COUNTS, strict=True):
            site.seed("correspondence", count)
            if url := site.environment.get("DATABASE_URL"):
                # As autovacuum would long have done. Otherwise it does so while we measure.
                with psycopg.connect(url, autocommit=True) as connection:
                    connection.execute("VACUUM ANALYZE")
        for site in sites:
            site.start("daphne")
        time.sleep(SETTLING_SECONDS)
        before = [_cpu_seconds(site) for site in sites]
        time.sleep(float(seconds))
        used = [_cpu_seconds(site) - earlier for site, earlier in zip(sites, before, strict=True)]
    for count, cpu in zip(COUNTS, used, strict=True):
        print(f"{count:,} games: {100 * cpu / float(seconds):.2f}% of a core")
    print(f"ratio: {used[1] / used[0]:.2f}x")


if __name__ == "__main__":
    main(*sys.argv[1:])
