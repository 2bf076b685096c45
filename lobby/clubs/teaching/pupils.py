"""What a leader does with a class list, and with the pupils who were made from one."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names, removal
from accounts.capacity import limits
from accounts.friends import lock_users
from accounts.membership.models import Club, Member
from accounts.models import User
from accounts.refusals import Refusal
from lobby.class_lists import cards, matching, players
from lobby.class_lists.models import MadePlayer
from lobby.class_lists.reading import lines
from lobby.clubs import chat, finding, joining, parting
from lobby.clubs.models import JoinRequest

MAX_PUPILS = 500


def _made_earlier(leader: User) -> QuerySet[MadePlayer]:
    """For the leader's tournaments. They can come into the class with the cards that they have."""
    return players.kept_by(leader, "").filter(user__is_active=True)


def _taken_keys(club: Club) -> set[str]:
    return set(map(names.key_of, players.pupils_of(club.pk).values_list("name", flat=True)))


def preview(club_id: str, leader: User, text: str) -> list[matching.Proposal]:
    club = finding.as_leader(club_id, leader.pk)
    limits.spend("class lists by user", leader.pk)
    return matching.propose(lines.read(text), _taken_keys(club), _made_earlier(leader))


def _adopt(club: Club, leader: User, user_ids: Sequence[int], taken: set[str]) -> list[MadePlayer]:
    lock_users(user_ids)
    coming = list(_made_earlier(leader).filter(user__in=user_ids).order_by("pk"))
    here = players.pupils_of(club.pk).filter(user__in=user_ids)
    if len(coming) + here.count() < len(set(user_ids)):
        raise players.not_kept()
    for player in coming:
        if names.key_of(player.name) in taken:
            player.name = lines.told_apart(player.name, taken)
        taken.add(names.key_of(player.name))
        player.maker, player.group = None, players.group_of_class(club.pk)
        player.save()
    adopted = [player.pk for player in coming]
    for request in JoinRequest.objects.filter(user__in=adopted):
        joining.drop_request(request.club, request.user_id)
    Member.objects.filter(user__in=adopted).delete()
    # A guest lasts a year from this day.
    User.objects.filter(pk__in=adopted).update(seen_on=timezone.localdate())
    parting.follow(club.pk, adopted)
    return coming


def add(
    club_id: str, leader: User, address: str, new: Sequence[str], known: Sequence[int] = ()
) -> list[MadePlayer]:
    """All of them or none. A name that is in the class already adds nobody."""
    finding.as_leader(club_id, leader.pk)
    if len(new) + len(known) > lines.MAX_NAMES:
        raise lines.too_long()
    new = [players.checked_name(name) for name in new]
    players.check_distinct(new)
    with finding.leading(club_id, leader) as club:
        taken = _taken_keys(club)
        new = [name for name in new if names.key_of(name) not in taken]
        coming = _adopt(club, leader, known, taken | set(map(names.key_of, new)))
        if len(taken) + len(coming) + len(new) > MAX_PUPILS:
            raise Refusal("room_full", _("A class can have {most} pupils."), most=MAX_PUPILS)
        joining.check_size(club, len(coming) + len(new))
        limits.spend("made players by address", address, len(new))
        coming += players.make(None, players.group_of_class(club.pk), new)
        Member.objects.bulk_create(
            Member(club=club, user=player.user, role=Member.Role.PUPIL) for player in coming
        )
        if coming and club.entry == Club.Entry.OPEN:
            Club.objects.filter(pk=club.pk).update(entry=Club.Entry.REQUEST)
        transaction.on_commit(lambda: chat.changed(club_id))
    return coming


def replace_card(club_id: str, leader: User, user_id: int, card: int | None) -> MadePlayer:
    among = players.pupils_of(club_id)
    with finding.leading(club_id, leader), players.holding(among, user_id) as player:
        cards.replace(player, card)
    return player


def rename(club_id: str, leader: User, user_id: int, name: str) -> MadePlayer:
    among = players.pupils_of(club_id)
    with finding.leading(club_id, leader), players.holding(among, user_id) as player:
        others = among.exclude(pk=user_id).values_list("name", flat=True)
        if names.key_of(name) in map(names.key_of, others):
            raise Refusal("name_taken", _("That name is taken."))
        players.rename(player, name)
    return player


def remove(club_id: str, leader: User, user_id: int) -> MadePlayer:
    """The player is deleted, since outside the class nothing would keep strangers away."""
    finding.as_leader(club_id, leader.pk)
    if (player := players.pupils_of(club_id).filter(user=user_id).first()) is None:
        raise players.not_kept()
    removal.remove(player.user)
    return player
