"""What tournaments do when something happens to a user."""

from collections.abc import Collection, Iterable
from typing import Any

from django.contrib import messages
from django.contrib.auth.signals import user_logged_in
from django.db.models import Q, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import names, signals
from accounts.models import User
from accounts.sign_in import guests
from games.models.rooms import UNFINISHED, Room
from games.referee.store import event_names
from games.rules.registry import all_games
from games.runtime.site_time import clock
from lobby.chat import places
from lobby.class_lists import players
from lobby.class_lists.models import MadePlayer
from lobby.class_lists.reading.lines import told_apart
from lobby.tournaments.commands.changing import changing
from lobby.tournaments.commands.handing_over import hand_over
from lobby.tournaments.director import advancing
from lobby.tournaments.director.rooms import ORIGIN
from lobby.tournaments.models import Entry, Ruling, Tournament

_AFTER_LEAVING_MS = 10_000


def _tournaments_of(user: User, **only: Any) -> set[str]:
    theirs = Q(pk__in=Entry.objects.filter(user=user).values("tournament")) | Q(organisers=user)
    rows = Tournament.objects.filter(theirs, game__in=all_games(), **only)
    return set(rows.values_list("pk", flat=True))


def _aliases(ids: Collection[str], user_ids: Collection[int]) -> Iterable[tuple[str, int, str]]:
    entries = Entry.objects.filter(tournament__in=ids, user__in=user_ids).exclude(alias="")
    return entries.values_list("tournament", "user", "alias")


event_names.sources[ORIGIN] = _aliases


@places.speech_rule
def speech_in(room: Room) -> str | None:
    if room.origin_kind != ORIGIN:
        return None
    return Tournament.objects.filter(pk=room.origin_id).values_list("speech", flat=True).first()


@receiver(signals.appearance_changed)
def show_new_name(user: User, **signal: Any) -> None:
    for tournament_id in _tournaments_of(user):
        with changing(tournament_id):
            pass


def _set_alias(entries: QuerySet[Entry], user: User, name: str) -> None:
    """In those of the user's entries that have one. Someone else there may hold the name."""
    own = entries.filter(user=user, tournament__game__in=all_games()).exclude(alias="")
    tournament_ids = sorted(own.values_list("tournament", flat=True))
    for tournament_id in tournament_ids:
        with changing(tournament_id) as tournament:
            others = tournament.entries.exclude(user=user).values_list("alias", "user__username")
            taken = {names.key_of(alias or username or "") for alias, username in others}
            is_taken = bool(name) and names.key_of(name) in taken
            alias = told_apart(name, taken) if is_taken else name
            tournament.entries.filter(user=user).update(alias=alias)
    if tournament_ids:
        # Their rooms show the name too.
        signals.appearance_changed.send(User, user=user)


@receiver(players.renamed)
def follow_class_list(player: MadePlayer, before: str, **signal: Any) -> None:
    """A name that an organiser chose for one tournament stays."""
    ruled = Ruling.objects.filter(kind=Ruling.Kind.RENAME, entry__user=player.user)
    from_list = Entry.objects.filter(Q(alias=before) | ~Q(pk__in=ruled.values("entry")))
    _set_alias(from_list, player.user, player.name)


@receiver(signals.name_overruled)
def drop_aliases(user: User, **signal: Any) -> None:
    _set_alias(Entry.objects.all(), user, "")


@receiver(signals.leaving)
def withdraw_everywhere(user: User, **signal: Any) -> None:
    for tournament_id in _tournaments_of(user, status__in=UNFINISHED):
        with changing(tournament_id) as tournament:
            entries = tournament.entries.filter(user=user).exclude(status=Entry.Status.REMOVED)
            entries.update(status=Entry.Status.WITHDRAWN)
            # They may have been its last organiser. By then the ban or deletion is stored.
            advancing.wake(tournament_id, clock.peek() + _AFTER_LEAVING_MS)


@receiver(pre_delete, sender=User)
def show_as_anonymous(instance: User, **signal: Any) -> None:
    for tournament_id in sorted(_tournaments_of(instance)):
        with changing(tournament_id) as tournament:
            entries = tournament.entries.filter(user=instance)
            entries.update(alias="")
            entries.filter(status=Entry.Status.ACTIVE).update(status=Entry.Status.WITHDRAWN)


@receiver(user_logged_in)
def take_over_from_guest(request: HttpRequest, user: User, **signal: Any) -> None:
    """A guest who signs up stays the same user, and needs nothing."""
    guest = guests.guest_of(request)
    if guest and guest.pk != user.pk and user.is_active:
        for tournament in hand_over(guest, user):
            note = _("You now play in {tournament} as {name}.")
            messages.info(request, note.format(tournament=tournament.name, name=user.username))
