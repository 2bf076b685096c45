"""The one tournament that the home page shows."""

from typing import Any

from django.db.models import Exists, F, OuterRef, Q

from accounts.membership import meeting
from games.models import Status
from games.presenting.translator import Translator
from games.rules.registry import all_games
from lobby.tournaments.models import Entry, Tournament
from lobby.tournaments.presenting import states

FACES = 3


def _choose(user_id: int | None, pupil_of: str | None) -> Tournament | None:
    """The reader's own, though it be private. Else one that is running, or the soonest."""
    unfinished = Tournament.objects.filter(
        status__in=(Status.PLAYING, Status.WAITING), game__in=all_games()
    )
    # No user has the id 0, whereas a null would find the house bot.
    own = {"tournament": OuterRef("pk"), "user": user_id or 0}
    entered = Entry.objects.filter(status__in=(Entry.Status.ACTIVE, Entry.Status.ABSENT), **own)
    organised = Tournament.organisers.through.objects.filter(**own)
    marked = unfinished.annotate(is_own=Exists(entered) | Exists(organised))
    soonest = ("-is_own", "status", F("starts_at").asc(nulls_last=True), "-created_at")
    in_own_club = Q(club__in=meeting.clubs_of(user_id).values("pk"))
    shown = in_own_club if pupil_of else in_own_club | Q(private=False) | Q(is_own=True)
    return marked.filter(shown).order_by(*soonest).first()


def _name(entry: Entry, tournament: Tournament) -> str:
    return str(Translator().data(states.name_of(entry, tournament.game)))


def next_up(user_id: int | None, pupil_of: str | None) -> dict[str, Any] | None:
    if (tournament := _choose(user_id, pupil_of)) is None:
        return None
    entries = Entry.objects.select_related("user").exclude(user=None).order_by("pk")
    first = list(entries.filter(tournament=tournament, status=Entry.Status.ACTIVE)[:FACES])
    last_time = entries.filter(tournament=tournament.previous_id, rank=1)
    winners = list(last_time[:2]) if tournament.previous_id else []
    return {
        "tournament": tournament,
        "summary": states.summaries([tournament])[0],
        "avatars": [entry.user.avatar for entry in first if entry.user],
        "first_name": _name(first[0], tournament) if first else "",
        "winner": _name(winners[0], tournament) if len(winners) == 1 else "",
    }
