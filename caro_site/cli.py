"""The `caro` command."""

import asyncio
import io
import os
import sys
from importlib import import_module, metadata

USAGE = """\
usage: caro [COMMAND] [OPTIONS]

  serve            Serve the site. This is the default.
  createsuperuser  Make a staff user.
  backup FILE      Copy the site's data to a file.
  restore FILE     Load such a copy.
  new_game NAME    Write a small plug-in game to start from.
  check_game ID    Check an installed game against the game contract.
  record FILE      Read and convert a five-in-a-row game file.
  engine           Play five in a row by the Gomocup protocol.
  bot COMMAND      Put any Gomocup executable on a site, as a bot account.

`caro COMMAND --help` lists its options, `caro help` lists Django's commands too, and
`caro --version` prints the version. Settings are environment variables: see docs/hosting.md."""
#: These need no database, so they start without Django.
_STANDALONE = {
    "bot": "games.five.bot_client.command",
    "engine": "games.five.engine.gomocup",
    "record": "games.five.records.command",
    "new_game": "games.scaffold.command",
}


def run_command(argv: list[str]) -> None:
    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    _prefer_uvloop()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "caro_site.settings")
    try:
        # Django would hide a bad setting or catalog behind "Unknown command".
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(f"caro: {error}")
    except OSError as error:
        sys.exit(f"caro: cannot use CARO_DATA_DIR, which must be this user's own: {error}")
    execute_from_command_line(argv)


def _prefer_uvloop() -> None:
    """Daphne makes its event loop as it is imported, and Python is dropping loop policies."""
    if sys.platform != "win32":
        import uvloop

        usual, asyncio.new_event_loop = asyncio.new_event_loop, uvloop.new_event_loop
        try:
            import_module("daphne.server")
        finally:
            asyncio.new_event_loop = usual


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        # Windows writes to a file in its code page, which may lack the letters of a path or name.
        sys.stdout.reconfigure(errors="backslashreplace")
    first, *rest = sys.argv[1:] or ["serve"]
    if first in ("-h", "--help"):
        print(USAGE)
    elif first == "--version":
        print(f"caro {metadata.version('caro')}")
    elif first in _STANDALONE:
        import_module(_STANDALONE[first]).main(rest)
    elif first.startswith("-"):
        run_command(["caro", "serve", first, *rest])
    else:
        run_command(["caro", first, *rest])
