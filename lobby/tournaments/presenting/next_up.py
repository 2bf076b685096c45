"""The one tournament that the home page shows."""

from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from accounts.capacity.prepared import prepared
from accounts.membership import meeting
from games.models import Status
from games.presenting.translator import Translator
from games.rules.registry import all_games
from lobby.tournaments.models import Entry, Tournament
from lobby.tournaments.presenting import states

FACES = 3


@prepared
def _chosen(games: tuple[str, ...], is_pupil: bool, *, user_id: int) -> QuerySet[Tournament]:
    """The reader's own, though it be private. Else one that is running, or the soonest."""
    unfinished = Tournament.objects.filter(
        status__in=(Status.PLAYING, Status.WAITING), game__in=games
    )
    own = {"tournament": OuterRef("pk"), "user": user_id}
    entered = Entry.objects.filter(status__in=(Entry.Status.ACTIVE, Entry.Status.ABSENT), **own)
    organised = Tournament.organisers.through.objects.filter(**own)
    marked = unfinished.annotate(is_own=Exists(entered) | Exists(organised))
    soonest = ("-is_own", "status", F("starts_at").asc(nulls_last=True), "-created_at")
    in_own_club = Q(club__in=meeting.clubs_of(user_id).values("pk"))
    shown = in_own_club if is_pupil else in_own_club | Q(private=False) | Q(is_own=True)
    return marked.filter(shown).order_by(*soonest)[:1]


def _entries() -> QuerySet[Entry]:
    return Entry.objects.select_related("user").exclude(user=None).order_by("pk")


@prepared
def _first_entries(*, tournament_id: str) -> QuerySet[Entry]:
    return _entries().filter(tournament=tournament_id, status=Entry.Status.ACTIVE)[:FACES]


def _name(entry: Entry, tournament: Tournament) -> str:
    return str(Translator().data(states.name_of(entry, tournament.game)))


def next_up(user_id: int | None, pupil_of: str | None) -> dict[str, Any] | None:
    # No user has the id 0.
    if not (chosen := _chosen(tuple(all_games()), bool(pupil_of), user_id=user_id or 0)):
        return None
    (tournament,) = chosen
    first, winners = _first_entries(tournament_id=tournament.pk), []
    if tournament.previous_id:
        winners = list(_entries().filter(tournament=tournament.previous_id, rank=1)[:2])
    return {
        "tournament": tournament,
        "summary": states.summaries([tournament])[0],
        "avatars": [entry.user.avatar for entry in first if entry.user],
        "first_name": _name(first[0], tournament) if first else "",
        "winner": _name(winners[0], tournament) if len(winners) == 1 else "",
    }
