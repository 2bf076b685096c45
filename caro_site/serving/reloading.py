"""In development, the site starts again when its code or a plug-in's is edited."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils import autoreload

from games.rules.registry import ENTRY_POINT_GROUP
from games.runtime import daphne_internals

STOP_SECONDS = 5


def _watch_plug_ins(sender: autoreload.BaseReloader, **signal: Any) -> None:
    """Django watches only what was imported, which leaves out a plug-in that failed to load."""
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        with suppress(ImportError):
            if (spec := find_spec(entry.module.partition(".")[0])) and spec.origin:
                sender.extra_files.add(Path(spec.origin))
                for folder in spec.submodule_search_locations or ():
                    sender.watch_dir(Path(folder), "**/*.py")


def serve_and_reload(serve: Callable[[], None]) -> None:
    stopped = threading.Event()

    def in_thread() -> None:
        try:
            serve()
        except CommandError as error:
            # This thread cannot end the process in any other way.
            print(error, file=sys.stderr, flush=True)
            os._exit(1)
        finally:
            stopped.set()

    autoreload.autoreload_started.connect(_watch_plug_ins)
    try:
        autoreload.run_with_reloader(in_thread)
    finally:
        # Or the server's thread would go on using the pools that Python shuts down as it exits.
        if daphne_internals.stop_from_another_thread():
            stopped.wait(STOP_SECONDS)
