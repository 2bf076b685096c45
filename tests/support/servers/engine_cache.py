"""One compiled engine for every site and test, kept from run to run."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

from filelock import FileLock

FOLDER = Path(
    os.environ.setdefault("CARO_ENGINE_CACHE", str(Path(__file__).parents[3] / ".engine_cache"))
)
COMMAND = [sys.executable, "-m", "caro_site", "engine"]


@cache
def fill():
    FOLDER.mkdir(exist_ok=True)
    with FileLock(FOLDER / "filling.lock"):
        subprocess.run(COMMAND, input=b"END\n", check=True, cwd=Path(__file__).parents[3])
