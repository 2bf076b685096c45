"""Finding a tournament. A private one is private by its link, as a room is.

`lobby.clubs.guards` keeps all but members from every address of a club's tournament.
"""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.membership import meeting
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


def public(club_id: str | None = None) -> QuerySet[Tournament]:
    """Or a club's. The caller checks who is asking."""
    listed = Q(club=club_id) if club_id else Q(private=False)
    return Tournament.objects.filter(listed, game__in=all_games())


def open_to(user_id: int | None, club: str = "club") -> Q:
    """Keeps the tournaments that no club hides from the user."""
    circle = meeting.circle_of(user_id)
    in_own_clubs = Q(**{f"{club}__in": circle.clubs})
    return in_own_clubs | Q(**{club: None}) if circle.may_enter(None) else in_own_clubs
