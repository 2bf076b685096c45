"""What the form says of a system, for the players and the time at hand."""

import math

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import Struct

from lobby.tournaments import planning, systems
from lobby.tournaments.commands import entering
from lobby.tournaments.commands.setting_up import ARENA_MINUTES, Terms
from lobby.tournaments.models import System, Tournament


class Advice(Struct):
    #: The one that suits best.
    system: str
    suggestion: str
    #: The rest is about the system that was chosen.
    length: str
    warning: str
    offers_round_robin: bool


def _in_rounds(rounds: int) -> str:
    return ngettext("{count} round", "{count} rounds", rounds).format(count=rounds)


def _length(tournament: Tournament, players: int) -> str:
    if tournament.system == System.ARENA:
        return _("As set, it lasts {minutes} min.").format(
            minutes=tournament.minutes or ARENA_MINUTES
        )
    rounds = planning.total_rounds(tournament, players)
    minutes = math.ceil(planning.seconds_for(tournament, rounds) / 60)
    if tournament.is_correspondence:
        return _("As set, it has {rounds} and takes up to about {days} days.").format(
            rounds=_in_rounds(rounds), days=math.ceil(minutes / (24 * 60))
        )
    return _("As set, it has {rounds} and takes up to about {minutes} min.").format(
        rounds=_in_rounds(rounds), minutes=minutes
    )


def advice_on(terms: Terms, players: int) -> Advice:
    planned = ("system", "clock", "rounds", "minutes", "games", "cycles", "pause")
    tournament = Tournament(**{name: getattr(terms, name) for name in planned})
    best = planning.suggestion(tournament, players)
    name, warning = System(best.system).label, ""
    plan = f"{name}, {_in_rounds(best.rounds)}" if best.rounds else name
    fits_round_robin = players <= entering.MAX_IN_ROUND_ROBIN
    if too_many := planning.has_too_many_rounds(tournament, players):
        warning = _(
            "{players} players may run out of new opponents after round {round}, "
            "and the Swiss would then end early."
        ).format(players=players, round=systems.most_swiss_rounds(players))
    elif terms.system == System.ROUND_ROBIN and not fits_round_robin:
        warning = _("This tournament can have {most} players.")
        warning = warning.format(most=entering.MAX_IN_ROUND_ROBIN)
    return Advice(
        system=best.system,
        suggestion=_("Suggested for {players} players: {plan}.").format(players=players, plan=plan),
        length=_length(tournament, players),
        warning=warning,
        offers_round_robin=too_many and fits_round_robin,
    )
