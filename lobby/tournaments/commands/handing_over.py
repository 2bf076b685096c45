"""A guest who signs in to an account takes their tournaments with them."""

from django.db.models import Q

from accounts.models import Block, User
from games.models import Status
from games.models.rooms import UNFINISHED
from games.rules.registry import all_games
from lobby.class_lists.models import MadePlayer
from lobby.tournaments.commands.changing import changing
from lobby.tournaments.models import Entry, Tournament


def hand_over(guest: User, member: User) -> list[Tournament]:
    """Returns those in which the member now plays in the guest's stead.

    A place in a finished tournament stays the guest's, as their games do.
    """
    if MadePlayer.objects.filter(user=guest).exists():
        # A pupil's card may have been used in the browser that the teacher now signs in to.
        return []
    MadePlayer.objects.filter(maker=guest).update(maker=member)
    entered = Entry.objects.filter(user=guest, tournament__status__in=UNFINISHED)
    theirs = Q(pk__in=entered.values("tournament")) | Q(organisers=guest)
    rows = Tournament.objects.filter(theirs, game__in=all_games())
    moved = []
    for tournament_id in sorted(set(rows.values_list("pk", flat=True))):
        with changing(tournament_id) as tournament:
            if tournament.is_organised_by(guest.pk):
                tournament.organisers.add(member)
                tournament.organisers.remove(guest)
            if tournament.founder_id == guest.pk:
                tournament.founder = member
            if tournament.status != Status.FINISHED and _move_entry(tournament, guest, member):
                moved.append(tournament)
    return moved


def _move_entry(tournament: Tournament, guest: User, member: User) -> bool:
    entry = tournament.entries.filter(user=guest).exclude(status=Entry.Status.REMOVED)
    is_blocked = Block.objects.filter(blocker=tournament.founder_id, blocked=member).exists()
    if is_blocked or tournament.entries.filter(user=member).exists():
        entry.update(status=Entry.Status.WITHDRAWN)
        return False
    return bool(entry.update(user=member))
