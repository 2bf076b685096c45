"""Coming into a club, leaving it, and who leads it."""

from collections.abc import Callable
from functools import partial

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts import signals
from accounts.capacity import limits
from accounts.friends import lock_users
from accounts.membership import meeting
from accounts.membership.models import Club, Member
from accounts.models import Block, User
from accounts.refusals import Refusal
from games.rules import Text
from lobby.clubs import chat, finding, parting
from lobby.notifications.kinds import Kind
from lobby.notifications.notifying import notify, withdraw
from lobby.topics.feeds import users_changed

MAX_MEMBERS = 2000
MAX_REQUESTS = 200
#: That one person is in.
MAX_CLUBS = 50


def _key(club: Club, what: str, user_id: int) -> str:
    return f"club:{club.pk}:{what}:{user_id}"


def check_size(club: Club, coming: int) -> None:
    if club.members.count() + coming > MAX_MEMBERS:
        raise Refusal("room_full", _("A club can have {most} members."), most=MAX_MEMBERS)


def admit(club: Club, user_id: int, role: str = Member.Role.MEMBER) -> None:
    """The club and the user must be locked."""
    meeting.require_entry(user_id, None)
    check_size(club, 1)
    if Member.objects.filter(user=user_id).count() >= MAX_CLUBS:
        raise Refusal("rate_limited", _("A player can be in {most} clubs."), most=MAX_CLUBS)
    club.members.create(user_id=user_id, role=role)
    club.removals.filter(user=user_id).delete()
    drop_request(club, user_id)
    transaction.on_commit(lambda: signals.access_changed.send(User, user_id=user_id))
    transaction.on_commit(lambda: users_changed([user_id]))
    transaction.on_commit(lambda: chat.changed(club.pk))


def drop_request(club: Club, user_id: int) -> None:
    if club.requests.filter(user=user_id).delete()[0]:
        withdraw(_key(club, "request", user_id))


def needs_approval(club: Club, user_id: int | None) -> bool:
    """A code can be passed on, so nobody gets near a class unless a leader says so."""
    if club.entry == Club.Entry.REQUEST or finding.has_class(club):
        return True
    leaders = finding.leaders_of(club.pk).values("user")
    blocks = Block.objects.filter(blocker__in=leaders, blocked=user_id or 0)
    return club.removals.filter(user=user_id or 0).exists() or blocks.exists()


def join(club_id: str, user: User, code: str = "") -> None:
    """Or ask to. A repeat changes nothing."""
    limits.spend("club entries by user", user.pk)
    with finding.locked(club_id) as club:
        if not lock_users([user.pk]):
            raise Refusal.unavailable()
        if finding.role_in(club, user.pk) or club.requests.filter(user=user).exists():
            return
        meeting.require_entry(user.pk, None)
        if club.entry == Club.Entry.CODE and code != club.code:
            raise Refusal("not_found", _("No club has that code."))
        if needs_approval(club, user.pk):
            ask(club, user.pk)
        else:
            admit(club, user.pk)


def ask(club: Club, user_id: int) -> None:
    """The club and the user must be locked."""
    if club.requests.count() >= MAX_REQUESTS:
        raise Refusal("rate_limited", _("This club has too many requests waiting. Try later."))
    club.requests.get_or_create(user_id=user_id)
    notify(
        list(finding.leaders_of(club.pk).values_list("user", flat=True)),
        Kind.CLUB,
        key=_key(club, "request", user_id),
        text=Text("{player} asks to join {club}.", club=club.name),
        url=f"{club.get_absolute_url()}members/",
        sender=user_id,
    )


def answer(club_id: str, leader: User, user_id: int, *, accept: bool) -> None:
    with finding.leading(club_id, leader) as club:
        lock_users([user_id])
        if not club.requests.filter(user=user_id).exists():
            if bool(finding.role_in(club, user_id)) == accept:
                return
            raise Refusal("stale", _("That request is no longer open."))
        if not accept:
            drop_request(club, user_id)
            return
        admit(club, user_id)
        text = Text("You are now a member of {club}.", club=club.name)
        key = _key(club, "welcome", user_id)
        notify([user_id], Kind.CLUB, key=key, text=text, url=club.get_absolute_url())


def _check_not_last_leader(club: Club, member: Member) -> None:
    others = finding.leaders_of(club.pk).exclude(pk=member.pk)
    if member.role == Member.Role.LEADER and not others.exists():
        message = _("A club needs a leader. Name another one first, or delete the club.")
        raise Refusal("illegal", message)


def take_out(club: Club, member: Member) -> None:
    """The club must be locked."""
    member.delete()
    withdraw(_key(club, "welcome", member.user_id))
    _withdraw_requests_from(club, member.user_id)
    parting.follow(club.pk, [member.user_id])


def _withdraw_requests_from(club: Club, leader_id: int) -> None:
    for user_id in club.requests.values_list("user", flat=True):
        withdraw(_key(club, "request", user_id), [leader_id])


def leave(club_id: str, user: User) -> None:
    """Also takes back a request."""
    with finding.locked(club_id) as club:
        drop_request(club, user.pk)
        if (member := club.members.filter(user=user).first()) is None:
            return
        if member.role == Member.Role.PUPIL:
            raise Refusal("forbidden", _("Only a leader can take a pupil out of the class."))
        _check_not_last_leader(club, member)
        take_out(club, member)


def remove(club_id: str, leader: User, user_id: int) -> None:
    with finding.leading(club_id, leader) as club:
        lock_users([user_id])
        if (member := club.members.filter(user=user_id).first()) is None:
            return
        if member.role == Member.Role.PUPIL and member.user.is_guest:
            raise Refusal("illegal", _("Remove a pupil on the page of the class."))
        _check_not_last_leader(club, member)
        club.removals.get_or_create(user_id=user_id)
        take_out(club, member)


def appoint(club: Club, user_id: int, role: str) -> None:
    """The club must be locked."""
    if (member := club.members.filter(user=user_id).first()) is None:
        raise Refusal("not_found", _("That player is not in the club."))
    if member.user.is_guest or member.role == Member.Role.PUPIL:
        raise Refusal("illegal", _("A leader needs an account."))
    if member.role != role:
        _check_not_last_leader(club, member)
        member.role = role
        member.save(update_fields=["role"])
        _withdraw_requests_from(club, user_id)
        transaction.on_commit(lambda: chat.changed(club.pk))


def set_role(club_id: str, leader: User, user_id: int, role: str) -> None:
    with finding.leading(club_id, leader) as club:
        appoint(club, user_id, role)


#: What a leader can do about one person, by the name that forms and the API give it.
DEEDS: dict[str, Callable[[str, User, int], None]] = {
    "accept": partial(answer, accept=True),
    "decline": partial(answer, accept=False),
    "remove": remove,
    "promote": partial(set_role, role=Member.Role.LEADER),
    "demote": partial(set_role, role=Member.Role.MEMBER),
}
