"""Who may ask the engine, and the asking."""

from contextlib import suppress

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
        if table.is_running and sum(seat.user is not None for seat in table.seats) > 1:
            message = _("Finish your timed game first. Review and analysis are closed until then.")
            raise Refusal("forbidden", message)


def _charge(budgets: dict[str, object]) -> None:
    for limit, who in budgets.items():
        # Others may have used up the budget meanwhile, but the work is done.
        with suppress(Refusal):
            limits.spend(limit, who)


def ask_engine(request: HttpRequest, query: Query) -> Findings:
    """Raises `analysis.Busy`, which costs the caller nothing. A refused position is counted."""
    budgets: dict[str, object] = {"analyses by address": limits.address_of(request)}
    if request.user.pk is not None:
        budgets["analyses by user"] = request.user.pk
    for limit, who in budgets.items():
        limits.check(limit, who)
    try:
        running_games.check_position(query.moves)
    except Refusal:
        _charge(budgets)
        raise
    findings = async_to_sync(analysis.analyse)(query)
    _charge(budgets)
    running_games.note_help(request.user.pk, Likeness(query.moves).copies)
    return findings
