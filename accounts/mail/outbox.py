"""Mail waits as a job until some process has handed it to the mail server.

The job says only what to send. The link is a secret, so it is made on sending and never stored.
"""

import logging
from contextlib import suppress
from smtplib import SMTPRecipientsRefused

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.mail import EmailMessage
from django.db import connection
from django.utils.translation import get_language

from accounts.capacity import limits
from accounts.mail import writing
from accounts.mail.writing import Kind
from accounts.refusals import Refusal
from jobs import tasks

LANE = tasks.Lane("mail", at_once=1, first_pause_ms=5000)

logger = logging.getLogger(__name__)


def _key(kind: Kind, address: EmailAddress) -> str:
    return f"{kind}:{address.pk}"


def queue(kind: Kind, address: EmailAddress) -> None:
    """Asking again while it waits has it tried at once, and still sends one."""
    if settings.CARO_HAS_MAIL:
        send.enqueue(
            kind=kind, address_id=address.pk, language=get_language(), key=_key(kind, address)
        )


def withdraw(address: EmailAddress) -> None:
    for kind in Kind:
        send.cancel(_key(kind, address))


def is_delayed(kind: Kind, address: EmailAddress) -> bool:
    return send.jobs().filter(key=_key(kind, address), failures__gt=0).exists()


@tasks.task("mail.send", lane=LANE)
def send(kind: str, address_id: int, language: str) -> None:
    if not settings.CARO_HAS_MAIL:
        raise tasks.RetryLater("CARO_EMAIL_URL is not set.")
    address = EmailAddress.objects.select_related("user").filter(pk=address_id).first()
    if address is None or (message := writing.message_for(Kind(kind), address, language)) is None:
        return
    hand_over(message, kind, address)


def hand_over(message: EmailMessage, kind: str, address: EmailAddress) -> None:
    """For a job of `LANE`. It raises if the mail should be tried again."""
    # Past this it waits, and is not dropped, so that nobody can bar another's address.
    limits.check("mails by recipient", recipient := (kind, address.email))
    if not connection.in_atomic_block:
        # A slow mail server must not hold one of the database's connections.
        connection.close()
    try:
        message.send()
    except SMTPRecipientsRefused as error:
        if all(code < 500 for code, _text in error.recipients.values()):
            raise
        logger.warning("Mail to user %s was refused, and is dropped: %r", address.user_id, error)
        return
    with suppress(Refusal):
        limits.spend("mails by recipient", recipient)
