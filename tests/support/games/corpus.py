"""Public games with known answers. They are not part of the project: CARO_CORPUS names them."""

import json
import os
from pathlib import Path

FOLDER = Path(os.environ["CARO_CORPUS"]) if os.environ.get("CARO_CORPUS") else None


def rows(name):
    return [json.loads(line) for line in (FOLDER / name).read_text(encoding="utf-8").splitlines()]
