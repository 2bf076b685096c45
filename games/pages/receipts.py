"""What the server saw of a match, for its players and for staff."""

from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from accounts.refusals import Refusal
from games.models import ConnectionEvent, Match, Move
from games.presenting import replays
from games.presenting.matches import action_as_seen, match_or_404, match_record
from games.presenting.story import sentences_of, stored_events
from games.presenting.translator import Translator
from games.referee.store import history

_WORDS: dict[str, Any] = {
    Move.Kind.WAKE: gettext_lazy("The game moved on by itself."),
    Move.Kind.CLOCK: gettext_lazy("A clock waited after an outage"),
    ConnectionEvent.Kind.CONNECTED: gettext_lazy("Connected."),
    ConnectionEvent.Kind.LEFT: gettext_lazy("Disconnected."),
    ConnectionEvent.Kind.SERVER_LOST: gettext_lazy("Cut off by a server failure."),
}


def _brief(action: Any) -> str:
    if isinstance(action, dict | list):
        return " ".join(map(_brief, action.values() if isinstance(action, dict) else action))
    return "" if action is None else str(action)


def _lines(match: Match, names: dict[int | None, str], viewer: int | None) -> list[dict[str, Any]]:
    snapshot = replays.snapshot_of(match)
    translator = Translator.at(snapshot)
    lines: list[dict[str, Any]] = []
    for move in history.of_match(match.id):
        told = sentences_of(snapshot, viewer, translator, stored_events(move.events))
        clocks = msgspec.json.decode(move.clocks)
        lines.append(
            {
                "at": move.at,
                "name": names.get(None if move.kind == Move.Kind.START else move.seat, ""),
                "words": " ".join(map(translator.say, told)) or _WORDS.get(move.kind),
                "action": _brief(action_as_seen(match, snapshot.state, move, viewer)),
                "clock": clocks[move.seat] / 1000 if clocks and move.seat is not None else None,
                "lag_credit": move.lag_credit,
            }
        )
    lines += (
        {"at": event.at, "name": names[event.seat], "words": _WORDS[event.kind], "clock": None}
        for event in match.connection_events.all()
    )
    return sorted(lines, key=lambda line: line["at"])


@require_safe
def receipt(request: HttpRequest, match_id: str) -> HttpResponse:
    user_id = request.user.pk
    match = match_or_404(match_id, user_id)
    record = match_record(match, user_id)
    viewer = next((s.seat for s in record.seats if user_id and s.user == user_id), None)
    if viewer is None and not request.user.has_perm("games.view_match"):
        raise Refusal("forbidden", _("Only its players and staff can see a match's receipt."))
    rated = [seat for seat in record.seats if seat.rating is not None]
    context = {
        "match": match,
        "lines": _lines(match, {seat.seat: seat.name or "" for seat in record.seats}, viewer),
        "rated": rated,
        "rating_sum": sum(seat.rating_change or 0 for seat in rated),
    }
    return render(request, "games/receipt.html", context)
