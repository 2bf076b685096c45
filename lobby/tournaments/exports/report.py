"""What every export starts from: the tournament and its state, in the reader's language."""

from functools import cached_property
from typing import NamedTuple

from django.http import HttpRequest
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy
from msgspec.structs import replace

from accounts.capacity import limits
from games.models import Status
from games.presenting.translator import Translator
from games.rules import Text
from lobby.tournaments import finding, systems
from lobby.tournaments.models import System
from lobby.tournaments.presenting import states
from lobby.tournaments.presenting.shapes import StandingRow

_FRACTIONS = {0.25: "¼", 0.5: "½", 0.75: "¾"}


class Tiebreak(NamedTuple):
    heading: str | Promise
    meaning: Promise


TIEBREAKS = {
    "BH/C1": Tiebreak(
        "BH−1", gettext_lazy("Buchholz cut 1, the opponents' points without the lowest.")
    ),
    "BH": Tiebreak("BH", gettext_lazy("Buchholz, all the opponents' points.")),
    "SB": Tiebreak(
        "SB", gettext_lazy("Sonneborn-Berger, the points of those beaten, and half for a draw.")
    ),
    "DE": Tiebreak(
        pgettext_lazy("tie-break", "Direct"),
        gettext_lazy("The place in the games between those who are level."),
    ),
    "WIN": Tiebreak(pgettext_lazy("tie-break", "Wins"), gettext_lazy("The number of games won.")),
    "ROUND": Tiebreak(
        pgettext_lazy("tie-break", "Round"),
        gettext_lazy("The round reached. It decides the place, whatever the points."),
    ),
}


def figure(value: float) -> str:
    """Such as 1½."""
    whole, part = divmod(value, 1)
    return f"{int(whole) or ''}{_FRACTIONS[part]}" if part in _FRACTIONS else f"{value:g}"


class Line(NamedTuple):
    """A row of the standings, with its figures written out."""

    player: StandingRow
    points: str
    tiebreaks: list[str]


class Report:
    def __init__(self, request: HttpRequest, tournament_id: str) -> None:
        limits.spend("results by viewer", request.user.pk or limits.address_of(request))
        self.tournament = finding.find(tournament_id)
        self.state = states.for_reader(states.shared(self.tournament), request.user.pk, None)
        self.translator = Translator()
        self.is_finished = self.state.status == Status.FINISHED
        self.is_arena = self.state.system == System.ARENA
        self.tiebreaks = [TIEBREAKS[name] for name in self.tiebreak_names]

    @property
    def tiebreak_names(self) -> tuple[str, ...]:
        return systems.TIEBREAKS[self.state.system]  # type: ignore[index]

    def say(self, name: str | Text) -> str:
        return name if isinstance(name, str) else self.translator.say(name)

    @cached_property
    def names(self) -> dict[int, str]:
        """By number."""
        return {row.number: self.say(row.name) for row in self.state.standings}

    @cached_property
    def lines(self) -> list[Line]:
        return [
            Line(
                replace(row, name=self.names[row.number]),
                figure(row.points),
                # 0 is no place: the direct encounter was not needed, or decided nothing.
                [figure(v) if v or name != "DE" else "" for name, v in row.tiebreaks.items()],
            )
            for row in self.state.standings
        ]

    @property
    def terms(self) -> str:
        return f"{System(self.state.system).label} · {self.say(self.state.terms)}"

    @property
    def stage(self) -> str:
        if self.is_finished:
            return _("Final standings")
        if not self.state.round:
            return _("Not started")
        if self.is_arena:
            return _("Standings so far")
        is_running = any(pairing.points is None for pairing in self.state.pairings)
        words = _("During round {round}") if is_running else _("After round {round}")
        return words.format(round=self.state.round)
