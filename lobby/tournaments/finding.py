"""Finding a tournament. A private one is private by its link, as a room is."""

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from games.models.rooms import ID_PATTERN
from games.rules.registry import all_games
from lobby.tournaments.models import Tournament


def find(tournament_id: str, among: QuerySet[Tournament] | None = None) -> Tournament:
    rows = Tournament.objects.all() if among is None else among
    is_id = ID_PATTERN.fullmatch(tournament_id)
    if is_id and (found := rows.filter(pk=tournament_id, game__in=all_games()).first()):
        return found
    raise Refusal("not_found", _("There is no such tournament."))


def public() -> QuerySet[Tournament]:
    return Tournament.objects.filter(private=False, game__in=all_games())
