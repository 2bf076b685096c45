"""The engines that the operator names in CARO_ENGINES, as they run inside a worker process."""

import logging
import os
import re
import shlex
import time
from collections.abc import Sequence
from functools import cache

from games.five.outside.program import Allowance, Failed, Program, Starting
from games.rules.caro.winning import Rule

MOST_ENGINES = 6
SECONDS_A_MOVE = 2.0
#: A worker is killed if a job overruns by 3 s.
_GRACE_SECONDS = 1.5

logger = logging.getLogger(__name__)


def read_setting(text: str) -> dict[str, list[str]]:
    """Commands by name. Raises `ValueError`."""
    commands = {}
    for entry in filter(str.strip, text.split(";")):
        name, _, command = (part.strip() for part in entry.partition("="))
        if not re.fullmatch(r"\w[\w .+-]{0,19}", name) or not command or name in commands:
            raise ValueError(f"{entry.strip()!r} must be NAME=COMMAND, with a short, new name")
        # A backslash is part of a path on Windows.
        commands[name] = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    if len(commands) > MOST_ENGINES:
        raise ValueError(f"it may name {MOST_ENGINES} engines at most")
    return commands


@cache
def programs() -> dict[str, Program]:
    commands = read_setting(os.environ.get("CARO_ENGINES", ""))
    return {name: Program(command) for name, command in commands.items()}


def best_move(name: str, rule: Rule, size: int, moves: Sequence[str], seconds: float) -> str | None:
    """None while that engine is starting, if it fails, or if the operator has removed it."""
    deadline = time.monotonic() + seconds
    if (program := programs().get(name)) is None:
        return None
    try:
        program.prepare(rule, size, seconds / 2, moves)
        return program.move(moves, Allowance(deadline - time.monotonic(), grace=_GRACE_SECONDS))
    except Starting:
        logger.warning("The engine %s gave no move, because it is still starting", name)
        return None
    except Failed as failure:
        logger.warning("The engine %s gave no move, because %s", name, failure)
        return None
