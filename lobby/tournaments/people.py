"""One person's tournaments, for the rest of the site."""

from typing import Any

from django.db.models import Case, Count, Exists, F, OuterRef, Q, QuerySet, Subquery, When

from accounts.models import User
from games.models.rooms import UNFINISHED
from games.rules.registry import all_games
from lobby.tournaments import finding
from lobby.tournaments.models import Entry, Ruling, Tournament

PLACES_ON_PROFILE = 20


def places(player: User, viewer_id: int | None) -> QuerySet[Entry]:
    """In finished tournaments, the latest first. Each has the number of players as `field`."""
    ranked = Entry.objects.exclude(rank=None)
    field = ranked.filter(tournament=OuterRef("tournament")).values("tournament")
    own = ranked.filter(user=player, tournament__game__in=all_games())
    own = own.filter(finding.open_to(viewer_id, "tournament__club"))
    if viewer_id != player.pk:
        own = own.filter(Q(tournament__private=False) | Q(tournament__club__isnull=False))
    counted = own.annotate(field=Subquery(field.annotate(count=Count("pk")).values("count")))
    return counted.select_related("tournament").order_by("-tournament__ended_at")[
        :PLACES_ON_PROFILE
    ]


def is_involved(*, unfinished_only: bool = False) -> Q:
    """A condition on users: they have entered or organise a tournament."""
    stage = {"tournament__status__in": UNFINISHED} if unfinished_only else {}
    entered = Entry.objects.filter(user=OuterRef("pk"), **stage)
    organising = Tournament.organisers.through.objects.filter(user=OuterRef("pk"), **stage)
    return Q(Exists(entered)) | Q(Exists(organising))


def personal_data(user: User) -> dict[str, Any]:
    entries = Entry.objects.filter(user=user).order_by("pk")
    organised = Tournament.objects.filter(organisers=user).order_by("created_at")
    rulings = Ruling.objects.filter(
        Q(by=user)
        | Q(entry__in=entries)
        | Q(pairing__first__in=entries)
        | Q(pairing__second__in=entries)
    )
    about_entry = ("tournament", "alias", "number", "rating", "status", "rank", "points")
    about_ruling = ("tournament", "kind", "pairing", "before", "after", "at")
    is_own = Case(When(by=user, then=True), default=False)
    return {
        "entered": entries.values(*about_entry, name=F("tournament__name")),
        "organised": organised.values(
            "id", "name", "game", "system", "status", "time_zone", "created_at"
        ),
        "rulings": rulings.order_by("pk").values(*about_ruling, by_you=is_own),
    }
