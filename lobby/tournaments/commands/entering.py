"""Entering, withdrawing and coming back, and what organisers can do about a player."""

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts import names, signals
from accounts.capacity import limits
from accounts.membership import meeting
from accounts.models import Block, User
from accounts.refusals import Refusal
from accounts.speech import word_filter
from games.models import Status
from games.rules.registry import all_games
from games.runtime.site_time import clock
from lobby.tournaments import systems, tables
from lobby.tournaments.commands import results
from lobby.tournaments.commands.changing import as_organiser, changing, check_unfinished, entry_in
from lobby.tournaments.director import advancing, stages
from lobby.tournaments.models import Entry, Ruling, System, Tournament

MAX_PLAYERS = 1000
MAX_IN_ROUND_ROBIN = 64
#: Once enough absent players are back for a round, it gives the rest this long.
_REGROUP_MS = 20_000


def field_size(tournament: Tournament) -> int:
    return tournament.entries.filter(Q(status=Entry.Status.ACTIVE) | Q(number__gt=0)).count()


def check_size(tournament: Tournament, players: int) -> None:
    most = MAX_IN_ROUND_ROBIN if tournament.system == System.ROUND_ROBIN else MAX_PLAYERS
    if players > most:
        raise Refusal("room_full", _("This tournament can have {most} players."), most=most)


def join(tournament_id: str, user: User, *, is_program: bool = False) -> None:
    """Also to come back after withdrawing, or after missing a game."""
    limits.spend("entries by user", user.pk)
    with changing(tournament_id) as tournament:
        entry = tournament.entries.filter(user=user).first()
        if entry and entry.status == Entry.Status.REMOVED:
            raise Refusal("forbidden", _("An organiser has removed you from this tournament."))
        if not entry and Block.objects.filter(blocker=tournament.founder_id, blocked=user).exists():
            raise Refusal("forbidden", _("You cannot enter this tournament."))
        entry = entry or Entry(tournament=tournament, user=user, status=Entry.Status.WITHDRAWN)
        entry.is_program = is_program
        admit(tournament, entry)


def admit(tournament: Tournament, entry: Entry) -> None:
    """Make active an entry that is new or was not. The tournament must be locked."""
    check_unfinished(tournament)
    if entry.user_id:
        meeting.require_entry(entry.user_id, tournament.club_id)
    if tournament.rated and User.objects.filter(pk=entry.user_id or 0, rated_closed=True).exists():
        raise Refusal("forbidden", _("Staff have closed rated play to this account."))
    if not tournament.bots and User.objects.filter(pk=entry.user_id or 0, is_bot=True).exists():
        raise Refusal("forbidden", _("This tournament is not open to bots."))
    if entry.number is None and not (entry.pk and entry.status == Entry.Status.ACTIVE):
        check_size(tournament, field_size(tournament) + 1)
        entry.rating = stages.ratings_of(tournament, [entry.user_id])[entry.user_id]
        if tournament.status == Status.PLAYING:
            if not takes_entries(tournament):
                raise Refusal("not_playing", _("It is too late to enter this tournament."))
            entry.number = stages.next_number(tournament)
    entry.status = Entry.Status.ACTIVE
    entry.save()
    if tournament.short_since and tournament.next_round_at:
        tournament.next_round_at = min(tournament.next_round_at, clock.peek() + _REGROUP_MS)
        advancing.wake(tournament.pk, tournament.next_round_at)


def takes_entries(tournament: Tournament) -> bool:
    if tournament.system == System.ARENA:
        return True
    if tournament.system == System.SWISS:
        return tournament.round < (tournament.rounds or 0)
    return systems.takes_late_entry(tables.load(tournament).crosstable)


def withdraw(tournament_id: str, user: User) -> None:
    """A game that has begun goes on."""
    limits.spend("entries by user", user.pk)
    with changing(tournament_id) as tournament:
        check_unfinished(tournament)
        entry = tournament.entries.filter(user=user).first()
        if entry is None:
            raise Refusal("not_seated", _("You have not entered this tournament."))
        if entry.status != Entry.Status.REMOVED:
            entry.status = Entry.Status.WITHDRAWN
            entry.save()


def withdraw_from_rated(user: User) -> None:
    """For someone to whom rated play has been closed."""
    entries = Entry.objects.filter(user=user).exclude(status=Entry.Status.REMOVED)
    rated = entries.filter(tournament__rated=True, tournament__game__in=all_games())
    unfinished = rated.exclude(tournament__status=Status.FINISHED)
    for tournament_id in list(unfinished.values_list("tournament", flat=True)):
        with changing(tournament_id):
            entries.filter(tournament=tournament_id).update(status=Entry.Status.WITHDRAWN)


def remove(tournament_id: str, user: User, entry_id: int) -> None:
    """Their results stand, they lose a game that they are playing, and they cannot come back."""
    with as_organiser(tournament_id, user) as tournament:
        check_unfinished(tournament)
        entry = entry_in(tournament, entry_id)
        if entry.status == Entry.Status.REMOVED:
            return
        entry.status = Entry.Status.REMOVED
        entry.save()
        tournament.rulings.create(by=user, kind=Ruling.Kind.REMOVE, entry=entry)
        running = tournament.pairings.select_for_update().filter(ended_at=None)
        for pairing in running.filter(Q(first=entry) | Q(second=entry)):
            lost = systems.Result(+(pairing.first != entry), +(pairing.first == entry), True)
            results.impose(tournament, pairing, (*tables.results_of(pairing), lost), user)


def restore(tournament_id: str, user: User, entry_id: int) -> None:
    """For someone who was removed or missed a game. A withdrawal is the player's own to undo."""
    with as_organiser(tournament_id, user) as tournament:
        entry = entry_in(tournament, entry_id)
        if entry.status == Entry.Status.WITHDRAWN:
            raise Refusal("forbidden", _("They withdrew, so only they can come back."))
        if entry.status != Entry.Status.ACTIVE:
            admit(tournament, entry)
            tournament.rulings.create(by=user, kind=Ruling.Kind.RESTORE, entry=entry)


def rename(tournament_id: str, user: User, entry_id: int, name: str) -> None:
    """In this tournament alone. An empty name gives them their own again."""
    name = names.tidy(name)
    try:
        if name:
            names.validate_name(name)
            word_filter.validate_clean(name)
    except ValidationError as error:
        raise Refusal("malformed", error.messages[0]) from None
    with as_organiser(tournament_id, user) as tournament:
        entry = entry_in(tournament, entry_id)
        if entry.user is None or entry.user.is_bot:
            raise Refusal("illegal", _("That player cannot be renamed."))
        others = tournament.entries.exclude(pk=entry.pk).values_list("alias", "user__username")
        if name and names.key_of(name) in {names.key_of(a or own or "") for a, own in others}:
            raise Refusal("name_taken", _("That name is taken."))
        if entry.alias != name:
            entry.alias = name
            entry.save()
            tournament.rulings.create(by=user, kind=Ruling.Kind.RENAME, entry=entry)
    # Their rooms show the name too.
    signals.appearance_changed.send(User, user=entry.user)
