"""Founding a club, changing its terms, and deleting it."""

import secrets
from typing import Annotated, Any, Literal

from django.db import transaction
from django.utils.translation import gettext_lazy as _
from msgspec import Meta, Struct

from accounts import names, removal, typed_codes
from accounts.capacity import limits
from accounts.friends import lock_users
from accounts.membership.models import Club, Member
from accounts.models import User
from accounts.refusals import Refusal
from accounts.speech import word_filter
from games.ids import new_id
from lobby.class_lists import players
from lobby.clubs import chat, finding, joining, parting
from lobby.clubs.teaching import homework
from lobby.tournaments.commands import moderating
from lobby.tournaments.models import Tournament

MAX_NAME, MAX_ABOUT = 60, 1000
MAX_LED = 20


class ClubTerms(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    about: Annotated[str, Meta(max_length=MAX_ABOUT)] = ""
    entry: Literal["open", "request", "code"] = "request"
    speech: Literal["free", "phrases", "nothing"] = "free"


def _checked(terms: ClubTerms) -> dict[str, Any]:
    name = names.printable(terms.name)
    if not 0 < len(name) <= MAX_NAME or not names.key_of(name):
        raise Refusal("malformed", _("A club's name has 1 to {most} characters."), most=MAX_NAME)
    about = "\n".join(map(names.printable, terms.about.strip().splitlines()))
    word_filter.require_clean(name)
    word_filter.require_clean(about)
    return {"name": name, "about": about, "entry": terms.entry, "speech": terms.speech}


def _new_code() -> str:
    while True:
        code = "".join(secrets.choice(typed_codes.ALPHABET) for _ in range(finding.CODE_LENGTH))
        if not Club.objects.filter(code=code).exists():
            return code


def found(user: User, terms: ClubTerms) -> Club:
    if user.is_guest:
        raise Refusal("forbidden", _("Sign up to found a club."))
    fields = _checked(terms)
    limits.spend("clubs by user", user.pk)
    with transaction.atomic():
        if not lock_users([user.pk]):
            raise Refusal.unavailable()
        led = Member.objects.filter(user=user, role=Member.Role.LEADER)
        if led.filter(club__name=fields["name"]).exists():
            raise Refusal("name_taken", _("You lead a club of that name already."))
        if led.count() >= MAX_LED:
            raise Refusal("rate_limited", _("You can lead {most} clubs."), most=MAX_LED)
        club = Club.objects.create(id=new_id(), code=_new_code(), **fields)
        joining.admit(club, user.pk, Member.Role.LEADER)
    return club


def change(club_id: str, user: User, terms: ClubTerms) -> None:
    fields = _checked(terms)
    with finding.leading(club_id, user) as club:
        if terms.entry == Club.Entry.OPEN and finding.has_class(club):
            raise Refusal("illegal", _("A club with a class cannot be open to anyone."))
        Club.objects.filter(pk=club.pk).update(**fields)
        transaction.on_commit(lambda: chat.changed(club_id, speech=terms.speech != club.speech))


def replace_code(club_id: str, user: User) -> None:
    with finding.leading(club_id, user) as club:
        club.code = _new_code()
        club.save(update_fields=["code"])


def delete(club_id: str) -> None:
    """With its pupils, tournaments and chat. Its games stay closed. The caller checks who asks."""
    # Leaving their rooms needs the writer, so it cannot be done while the club is held.
    for pupil in players.pupils_of(club_id):
        removal.remove(pupil.user)
    with finding.locked(club_id) as club:
        if players.pupils_of(club_id).exists():
            raise Refusal("stale", _("Pupils were added just now, so the club was not deleted."))
        for tournament_id in Tournament.objects.filter(club=club).values_list("pk", flat=True):
            moderating.delete(tournament_id)
        for user_id in club.requests.values_list("user", flat=True):
            joining.drop_request(club, user_id)
        for each in club.homework.all():
            homework.forget(each)
        members = list(club.members.values_list("user", flat=True))
        club.members.all().delete()
        club.delete()
        chat.forget(club_id)
        parting.follow(club_id, members)
