"""Moving a guest to another browser, such as out of a chat app's built-in one."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.capacity import limits
from accounts.models import TransferLink, User
from accounts.refusals import Refusal

LIFETIME_MINUTES = 10


def _spent() -> Refusal:
    return Refusal(
        "not_found", _("This link has been used or has expired. Make a new one where you play now.")
    )


def issue(guest: User, destination: str) -> str:
    if not guest.is_guest:
        raise Refusal("forbidden", _("You have an account. Sign in on the other browser instead."))
    limits.spend("links by user", guest.pk)
    TransferLink.objects.filter(user=guest).delete()
    return TransferLink.issue(guest, destination=destination)


def find(secret: str) -> TransferLink:
    link = TransferLink.objects.filter(
        digest=TransferLink.digest_of(secret),
        created_at__gt=timezone.now() - timedelta(minutes=LIFETIME_MINUTES),
        user__is_guest=True,
        user__is_active=True,
    ).first()
    if link is None:
        raise _spent()
    return link


def redeem(secret: str) -> TransferLink:
    link = find(secret)
    deleted, _kinds = TransferLink.objects.filter(pk=link.pk).delete()
    if not deleted:
        raise _spent()
    return link
