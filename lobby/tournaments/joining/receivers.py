"""Where a player is due after signing in by card."""

from typing import Any

from django.db.models import Q
from django.dispatch import receiver
from django.urls import reverse

from accounts.models import User
from games.models import Seat, Status
from games.models.rooms import UNFINISHED
from lobby.class_lists import cards
from lobby.tournaments import finding
from lobby.tournaments.models import Entry, PairingGame


@receiver(cards.asking_where_to_go)
def game_or_tournament(user: User, **signal: Any) -> str | None:
    seats = Seat.objects.filter(user=user, unfinished=True)
    if game := PairingGame.objects.filter(room__in=seats.values("room")).order_by("pk").last():
        return reverse("room", args=[game.room_id])
    entries = Entry.objects.filter(user=user).exclude(status=Entry.Status.REMOVED)
    entries = entries.filter(finding.open_to(user.pk, "tournament__club"))
    # A pupil then belongs on their club's page.
    entries = entries.filter(Q(tournament__club=None) | Q(tournament__status__in=UNFINISHED))
    newest = entries.select_related("tournament").order_by("-pk")
    for status in (Status.PLAYING, Status.WAITING, Status.FINISHED):
        if entry := newest.filter(tournament__status=status).first():
            return entry.tournament.get_absolute_url()
    return None
