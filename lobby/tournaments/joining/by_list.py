"""What organisers do with a class list, and with the players whom they made from one."""

from collections.abc import Callable, Sequence

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from accounts import names
from accounts.capacity import limits
from accounts.membership import meeting
from accounts.membership.models import Club
from accounts.models import User
from accounts.refusals import Refusal
from games.models import Status
from lobby.class_lists import cards, matching, players
from lobby.class_lists.models import MadePlayer
from lobby.class_lists.reading import lines
from lobby.tournaments.commands import entering
from lobby.tournaments.commands.changing import as_organiser, check_organiser, check_unfinished
from lobby.tournaments.models import Entry, Tournament

MAX_CLASSES_OFFERED = 10


class Added(Struct):
    #: The users who have just been entered.
    entered: list[int]
    #: The names that were in the tournament before, and were left as they are.
    already: list[str]


def _group(tournament: Tournament) -> str:
    return f"tournament:{tournament.pk}"


def _kept(tournament: Tournament, user: User) -> QuerySet[MadePlayer]:
    """A co-organiser has a say over those who were made for this tournament, until it ends."""
    check_organiser(tournament, user)
    if tournament.club_id:
        is_leader = meeting.is_leader(user.pk, tournament.club_id)
        return players.pupils_of(tournament.club_id) if is_leader else MadePlayer.objects.none()
    return players.kept_by(user, "" if tournament.status == Status.FINISHED else _group(tournament))


def made_players(tournament: Tournament, user: User) -> QuerySet[MadePlayer]:
    """Those in the tournament whose cards this organiser may see."""
    entered = tournament.entries.exclude(user=None).values("user")
    return _kept(tournament, user).filter(user__in=entered).order_by("pk")


def _not_entered(tournament: Tournament, user: User) -> QuerySet[MadePlayer]:
    entered = tournament.entries.exclude(user=None).values("user")
    return _kept(tournament, user).filter(user__is_active=True).exclude(user__in=entered)


def _entered_keys(tournament: Tournament) -> set[str]:
    entries = tournament.entries.exclude(user=None)
    shown = [alias or own for alias, own in entries.values_list("alias", "user__username")]
    listed = MadePlayer.objects.filter(user__in=entries.values("user"))
    return {names.key_of(name) for name in (*shown, *listed.values_list("name", flat=True))}


def earlier_classes(
    tournament: Tournament, user: User
) -> Sequence[tuple[Tournament | Club, list[int]]]:
    """Its club, or this organiser's other tournaments, with the made players not in this one."""
    if tournament.club:
        pupils = list(_not_entered(tournament, user).order_by("pk").values_list("pk", flat=True))
        return [(tournament.club, pupils)] if pupils else []
    own = Tournament.objects.filter(organisers=user).order_by("-created_at")
    entries = Entry.objects.filter(
        tournament__in=own, user__in=_not_entered(tournament, user).values("user")
    ).exclude(status=Entry.Status.REMOVED)
    users: dict[str, list[int]] = {}
    for tournament_id, user_id in entries.order_by("pk").values_list("tournament", "user"):
        users.setdefault(tournament_id, []).append(user_id)
    return [(each, users[each.pk]) for each in own.filter(pk__in=users)[:MAX_CLASSES_OFFERED]]


def _propose(
    tournament: Tournament, user: User, read: Callable[[], list[lines.Line]]
) -> list[matching.Proposal]:
    earlier = _not_entered(tournament, user)
    check_unfinished(tournament)
    limits.spend("class lists by user", user.pk)
    return matching.propose(
        read(), _entered_keys(tournament), earlier, may_make=not tournament.club_id
    )


def preview(tournament: Tournament, user: User, text: str) -> list[matching.Proposal]:
    return _propose(tournament, user, lambda: lines.read(text))


def preview_name(tournament: Tournament, user: User, typed: str) -> matching.Proposal:
    """One name as it was typed, even if a list would take it for a title."""
    name = players.checked_name(lines.shortened(names.tidy(typed[: 4 * names.MAX_LENGTH])))
    return _propose(tournament, user, lambda: [lines.Line(1, name, name)])[0]


def enter(
    tournament: Tournament, user: User, address: str, new: Sequence[str], known: Sequence[int]
) -> Added:
    """Makes a player for each new name, and enters all of them or none. A repeat adds nobody."""
    check_organiser(tournament, user)
    if len(new) + len(known) > lines.MAX_NAMES:
        raise lines.too_long()
    new = [players.checked_name(name) for name in new]
    players.check_distinct(new)
    limits.spend("class lists by user", user.pk)
    with as_organiser(tournament.pk, user) as locked:
        check_unfinished(locked)
        taken = _entered_keys(locked)
        returning, already = _returning(locked, user, known)
        already += [name for name in new if names.key_of(name) in taken]
        new = [name for name in new if names.key_of(name) not in taken]
        if new and locked.club_id:
            message = _("“{name}” is not in the club's class. Add them there first.")
            raise Refusal("illegal", message, name=new[0])
        entering.check_size(locked, entering.field_size(locked) + len(new) + len(returning))
        limits.spend("made players by address", address, len(new))
        coming = [*returning, *players.make(user, _group(locked), new)]
        for player in coming:
            alias = player.name
            if names.key_of(alias) in taken:
                alias = lines.told_apart(alias, taken)
            taken.add(names.key_of(alias))
            entering.admit(locked, Entry(tournament=locked, user=player.user, alias=alias))
    # A guest lasts a year from this day, even one who never opens their card.
    User.objects.filter(pk__in=known).update(seen_on=timezone.localdate())
    return Added([player.pk for player in coming], already)


def _returning(
    tournament: Tournament, user: User, user_ids: Sequence[int]
) -> tuple[list[MadePlayer], list[str]]:
    """Those who are not entered yet, and the names of those who are."""
    coming = list(_not_entered(tournament, user).filter(user__in=user_ids).order_by("pk"))
    entered = list(made_players(tournament, user).filter(user__in=user_ids))
    if len(coming) + len(entered) < len(set(user_ids)):
        raise players.not_kept()
    return coming, [player.name for player in entered]


def replace_card(tournament: Tournament, user: User, user_id: int, card: int | None) -> MadePlayer:
    among = made_players(tournament, user)
    limits.spend("class lists by user", user.pk)
    with players.holding(among, user_id) as player:
        cards.replace(player, card)
    return player


def rename(tournament: Tournament, user: User, user_id: int, name: str) -> MadePlayer:
    """On the whole site, and not in this tournament alone."""
    among, name = made_players(tournament, user), players.checked_name(name)
    limits.spend("class lists by user", user.pk)
    entry = tournament.entries.filter(user__in=among.filter(user=user_id).values("user")).first()
    if entry is None:
        raise players.not_kept()
    entering.rename(tournament.pk, user, entry.pk, name)
    with players.holding(among, user_id) as player:
        players.rename(player, name)
    return player
