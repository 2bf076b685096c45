"""The `caro` command."""

import asyncio
import os
import sys
from importlib import import_module

_OWN_FLAGS = ("-h", "--help", "--version")
#: These need no database, so they start without Django.
_STANDALONE = {"engine": "games.engine.gomocup", "record": "games.records.command"}


def run_command(argv: list[str]) -> None:
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    _prefer_uvloop()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "caro_site.settings")
    try:
        # Django would hide a bad setting behind "Unknown command".
        __import__(os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as error:
        sys.exit(f"caro: {error}")
    execute_from_command_line(argv)


def _prefer_uvloop() -> None:
    """Daphne makes its event loop as it is imported, from whatever policy is set by then."""
    if sys.platform != "win32" and sys.version_info < (3, 14):
        import uvloop

        asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())


def main() -> None:
    arguments = sys.argv[1:]
    if arguments and arguments[0] in _STANDALONE:
        import_module(_STANDALONE[arguments[0]]).main(arguments[1:])
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments = ["serve", *arguments]
    run_command(["caro", *arguments])
