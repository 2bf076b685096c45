"""A process that answers each line of JSON on stdin with a bot's action, until stdin closes."""

import os
import signal
import sys
import time
from random import Random
from typing import Any

import msgspec

from games.rules.contract import Thinking
from games.rules.registry import all_games


class Question(msgspec.Struct):
    game: str
    view: Any
    seat: int
    level: str
    #: Wall clock, which unlike the monotonic one means the same in every process.
    answer_by: float


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    # A stray print in a game must not be taken for an answer.
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    for line in sys.stdin.buffer:
        question = msgspec.json.decode(line, type=Question)
        deadline = time.monotonic() + question.answer_by - time.time()
        thinking = Thinking(question.level, Random(), deadline)
        action = all_games()[question.game].bot(question.view, question.seat, thinking)
        try:
            answers.write(msgspec.json.encode(action) + b"\n")
            answers.flush()
        except BrokenPipeError:
            os._exit(0)


if __name__ == "__main__":
    main()
