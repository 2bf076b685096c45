"""Release 0.1.0 as a peer, unpacked once from this repository's history.

It runs on today's libraries, which include all of its own, so a ratio compares only Caro's code.
"""

import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from filelock import FileLock
from platformdirs import user_cache_path

NAME, COMMIT = "0.1.0", "b2f06bb"
FOLDER = user_cache_path("caro-benchmarks") / COMMIT
ENGINE_CACHE = FOLDER / ".engine_cache"


def _unpack() -> None:
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=Path(__file__).parents[2])
    # Under another name until it is whole, in case this is interrupted.
    partial = Path(mkdtemp(dir=FOLDER.parent))
    subprocess.run(["tar", "-x"], input=archive, cwd=partial, check=True)
    partial.rename(FOLDER)


def _compile_engine() -> None:
    command = [sys.executable, "-m", "caro_site", "engine"]
    environment = {"CARO_ENGINE_CACHE": str(ENGINE_CACHE)}
    subprocess.run(command, input=b"END\n", cwd=FOLDER, env=environment, check=True)


@cache
def prepare() -> None:
    """Takes about a minute the first time."""
    FOLDER.parent.mkdir(parents=True, exist_ok=True)
    ready = FOLDER / ".ready"
    with FileLock(FOLDER.with_suffix(".lock")):
        if not FOLDER.exists():
            _unpack()
        if not ready.exists():
            _compile_engine()
            ready.touch()
