"""Notifications by mail: one message for all that a user has not seen after a few minutes."""

from collections.abc import Collection, Sequence

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.entry import insiders
from accounts.mail import outbox
from games.runtime.site_time import clock
from jobs import tasks
from lobby.notifications import reading, wording
from lobby.notifications.models import Notification, OptIn
from site_settings.current import site

WAIT_MS = 5 * 60_000
#: After the mail that someone is waiting for, such as a password reset.
_RANK = 1
_SALT = "notifications.unsubscribe"


def queue(user_ids: Collection[int]) -> None:
    for user_id in user_ids if settings.CARO_HAS_MAIL else ():
        send.enqueue(user_id=user_id, key=user_id, not_before=clock.peek() + WAIT_MS, rank=_RANK)


def verified_address(user_id: int) -> EmailAddress | None:
    """None too on a site that sends no mail."""
    addresses = EmailAddress.objects.filter(user=user_id, verified=True, user__is_active=True)
    return addresses.order_by("-primary").first() if settings.CARO_HAS_MAIL else None


def unsubscribe_token(user_id: int) -> str:
    """It can only turn mail off, so it never expires."""
    return signing.Signer(salt=_SALT, sep=".").sign(str(user_id))


def user_of_token(token: str) -> int | None:
    try:
        return int(signing.Signer(salt=_SALT, sep=".").unsign(token))
    except signing.BadSignature:
        return None


def _message(address: EmailAddress, unseen: Sequence[Notification]) -> EmailMessage:
    root = settings.CARO_PUBLIC_URL
    way_out = root + reverse("unsubscribe", args=[unsubscribe_token(address.user_id)])
    items = [(wording.sentence(each), root + each.url) for each in unseen[: reading.MAX_LISTED]]
    subject = items[0][0]
    if len(unseen) > 1:
        subject = _("{count} notifications are waiting for you").format(count=len(unseen))
    context = {
        "items": items,
        "more": len(unseen) - len(items),
        "way_out": way_out,
        "choices": root + reverse("notifications"),
    }
    headers = {
        # RFC 8058: a mail program's own Unsubscribe button posts to this address.
        "List-Unsubscribe": f"<{way_out}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
    }
    subject = " ".join(f"{site().name}: {subject}".split())
    body = render_to_string("notifications/mail.txt", context).strip()
    return EmailMessage(subject, body, to=[address.email], headers=headers)


@tasks.task("notifications.mail", lane=outbox.LANE)
def send(user_id: int) -> None:
    row = OptIn.objects.filter(user=user_id)
    if (opt_in := row.first()) is None or (address := verified_address(user_id)) is None:
        return
    if not insiders.gets_in(address.user):
        return
    new = reading.newest_first(user_id).filter(pk__gt=opt_in.mailed_up_to)
    if not (unseen := list(new.filter(seen=False, kind__in=opt_in.mail))):
        return
    with translation.override(opt_in.reading_language):
        message = _message(address, unseen)
    outbox.hand_over(message, "notifications", address)
    row.update(mailed_up_to=unseen[0].pk)
