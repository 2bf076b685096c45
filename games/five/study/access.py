"""Who may ask the engine, and the asking."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from asgiref.sync import async_to_sync
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.capacity import limits
from accounts.refusals import Refusal
from games import listing
from games.five.engine.questions import Findings, Query
from games.five.study import analysis, running_games
from games.five.study.likeness import Likeness
from games.models import Room, Status

#: The kinds of help. Each has a rate limit by address, and one by user.
ANALYSES, LOOK_UPS = "analyses", "look-ups"


def check_not_playing(request: HttpRequest) -> None:
    if request.user.pk is None:
        return
    timed = Room.objects.filter(
        seats__user=request.user.pk,
        status=Status.PLAYING,
        clock__isnull=False,
        # Such a game closes the engine only for its own positions.
        correspondence=False,
    )
    for table in listing.snapshots_in_order(timed.values_list("id", flat=True)):
        has_company = sum(seat.user is not None for seat in table.seats) > 1
        # A match of three or more goes on without someone who has left it or is out.
        if table.is_running and has_company and table.seat_of(request.user.pk) in table.voters:
            message = _("Finish your timed game first. Review and analysis are closed until then.")
            raise Refusal("forbidden", message)


def _charge(budgets: dict[str, object], cost: int) -> None:
    for limit, who in budgets.items():
        # Others may have used up the budget meanwhile, but the work is done.
        with suppress(Refusal):
            limits.spend(limit, who, cost)


@contextmanager
def helping(request: HttpRequest, moves: Sequence[str], work: str, cost: int = 1) -> Iterator[None]:
    """Around any help with a position. A refused position is counted, and a busy engine is not."""
    budgets: dict[str, object] = {f"{work} by address": limits.address_of(request)}
    if request.user.pk is not None:
        budgets[f"{work} by user"] = request.user.pk
    for limit, who in budgets.items():
        limits.check(limit, who)
    try:
        running_games.check_position(moves)
        yield
    except Refusal as refusal:
        if refusal.code != "unavailable":
            _charge(budgets, cost)
        raise
    _charge(budgets, cost)
    running_games.note_help(request.user.pk, Likeness(moves).copies)


def ask_engine(request: HttpRequest, query: Query, cost: int = 1) -> Findings:
    """Raises `analysis.Busy`."""
    with helping(request, query.moves, ANALYSES, cost):
        return async_to_sync(analysis.analyse)(query)
