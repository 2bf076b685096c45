"""`caro`, with a site clock that the test moves through the shared file CARO_TEST_CLOCK."""

import asyncio
import mmap
import os
import struct
import sys
import time
from datetime import timedelta
from functools import partial, wraps
from pathlib import Path

import django
from django.conf import settings
from django.utils import timezone

from caro_site import cli

#: Seconds that passed with the site up, with it down, and on the calendar alone.
SKEW = struct.Struct("ddd")
COMMAND = [sys.executable, "-m", "tests.support.servers.launcher"]


def shared_skew():
    with Path(os.environ["CARO_TEST_CLOCK"]).open("rb") as file:
        return mmap.mmap(file.fileno(), SKEW.size, access=mmap.ACCESS_READ)


def inject_calendar():
    skew, now = shared_skew(), timezone.now
    timezone.now = wraps(now)(lambda: now() + timedelta(seconds=SKEW.unpack_from(skew)[2]))


def inject_clock():
    from games.runtime.site_time import clock

    skew, read = shared_skew(), clock._read
    clock.wall = lambda: time.time() + SKEW.unpack_from(skew)[1]
    clock._read = lambda beat: read(beat) + round(1000 * SKEW.unpack_from(skew)[0])


def report_rounds():
    """A test asks for a round of background work by making a file, which goes when it is done."""
    from games.referee import sweeper
    from games.runtime import background

    folder, repeat = Path(os.environ["CARO_TEST_CLOCK"]).parent, background.repeat

    def repeat_and_report(work, *arguments, **options):
        request = folder / f"round-of-{getattr(work, '__name__', '')}"

        async def reported():
            asked = request.exists()
            await work()
            if asked:
                # A sweep only starts its visits.
                visits = set(sweeper._visiting)
                while visits:
                    await asyncio.sleep(0.01)
                    visits &= sweeper._visiting
                request.unlink(missing_ok=True)

        return repeat(wraps(work)(reported), *arguments, **options)

    background.repeat = repeat_and_report


def start_workers_late():
    """Most test sites never meet a bot, and loading the engine would double their cost."""
    from games.runtime.worker_pool import bot_turns

    bot_turns.warm_up = partial(asyncio.sleep, 0)


def push_to_loopback():
    from lobby.notifications.delivery import public_https, push
    from tests.support.servers.push import only_loopback

    public_https.is_public = only_loopback
    # Whatever waited for a silent service would then fail its test.
    push.TIMEOUT_SECONDS = 3600


def main(arguments):
    os.environ["DJANGO_SETTINGS_MODULE"] = "caro_site.settings"
    # Hashing real passwords would take most of the tests' time.
    if not os.environ.get("CARO_TEST_REAL_HASHES"):
        settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    if "init_command" in (options := settings.DATABASES["default"]["OPTIONS"]):
        # Flushing guards against a power cut alone. Tests kill processes, which loses no write.
        options["init_command"] += "; PRAGMA synchronous=OFF"
    if provider := os.environ.get("CARO_TEST_GOOGLE"):
        settings.SOCIALACCOUNT_PROVIDERS["google"].update(
            AUTHORIZE_URL=f"{provider}/authorize",
            ACCESS_TOKEN_URL=f"{provider}/token",
            IDENTITY_URL=f"{provider}/userinfo",
            CERTS_URL=f"{provider}/certs",
        )
    # Setting up imports Daphne, which would choose another event loop than the real site's.
    cli._prefer_uvloop()
    # Before the models take `timezone.now` as a default.
    inject_calendar()
    django.setup()
    inject_clock()
    report_rounds()
    start_workers_late()
    if os.environ.get("CARO_TEST_PUSH"):
        push_to_loopback()
    cli.run_command(["caro", *arguments])


if __name__ == "__main__":
    main(sys.argv[1:])
