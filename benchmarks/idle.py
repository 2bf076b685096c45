"""What a site that nobody visits writes to disk, beside release 0.1.0. Linux only.

python -m benchmarks.idle [SECONDS]

A resting site writes once in 10 minutes, so a shorter run may see nothing.
"""

import sys
import time
from contextlib import ExitStack

from benchmarks.peers import release
from benchmarks.servers import Deployment, deployment

#: For the work of starting, such as loading the engine.
SETTLING_SECONDS = 20
DAY_SECONDS = 24 * 3600


def _bytes_written(site: Deployment) -> int:
    (server,) = site.processes
    return sum(each.io_counters().write_bytes for each in (server, *server.children()))


def main(seconds: str = "610") -> None:
    with ExitStack() as stack:
        sites = [stack.enter_context(deployment(released=released)) for released in (True, False)]
        for site in sites:
            site.start("daphne")
        time.sleep(SETTLING_SECONDS)
        before = [(_bytes_written(site), site.cpu_seconds()) for site in sites]
        time.sleep(float(seconds))
        written = []
        for name, site, (earlier, cpu) in zip((release.NAME, "today"), sites, before, strict=True):
            written.append(_bytes_written(site) - earlier)
            a_day = written[-1] * DAY_SECONDS / float(seconds) / 1e6
            busy = 100 * (site.cpu_seconds() - cpu) / float(seconds)
            print(f"{name}: {written[-1]:,} bytes, or {a_day:,.1f} MB a day; {busy:.1f}% of a core")
    print(f"ratio: {written[1] / written[0]:.4f}x")


if __name__ == "__main__":
    main(*sys.argv[1:])
