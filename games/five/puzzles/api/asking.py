"""Asks the workers about a puzzle, for a request."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from asgiref.sync import async_to_sync
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.capacity import limits
from accounts.refusals import Refusal
from games.five.puzzles import workers
from games.five.puzzles.problems.puzzle import Puzzle
from games.rules.contract import Illegal

T = TypeVar("T")


def ask(
    request: HttpRequest,
    question: Callable[[Puzzle, Sequence[str]], Awaitable[T]],
    puzzle: Puzzle,
    moves: Sequence[str],
) -> T:
    limits.spend("puzzle moves by user", request.user.pk)
    limits.spend("puzzle moves by address", limits.address_of(request))
    try:
        return async_to_sync(question)(puzzle, moves)
    except Illegal as error:
        raise Refusal("illegal", error.reason) from None
    except workers.Busy:
        raise Refusal("unavailable", _("The site is busy. Try that again.")) from None
