"""Mail waits in the database until some process has handed it to the mail server."""

import logging
import threading
from contextlib import suppress
from datetime import datetime, timedelta
from smtplib import SMTPRecipientsRefused

from allauth.account.models import EmailAddress
from django.conf import settings
from django.db import Error, connection, transaction
from django.utils import timezone
from django.utils.translation import get_language

from accounts.capacity import limits
from accounts.mail import writing
from accounts.models import QueuedMail
from accounts.refusals import Refusal

POLL_SECONDS = 5
#: After this another process takes over a mail whose sender has died.
CLAIM = timedelta(minutes=2)
FIRST_PAUSE, LONGEST_PAUSE = timedelta(seconds=5), timedelta(minutes=10)
GIVE_UP_AFTER = timedelta(days=1)

logger = logging.getLogger(__name__)
_queued = threading.Event()


def queue(kind: QueuedMail.Kind, address: EmailAddress) -> None:
    """Asking again while it waits has it tried at once, and still sends one."""
    if not settings.CARO_HAS_MAIL:
        return
    now = timezone.now()
    mail = QueuedMail(
        kind=kind, address=address, language=get_language(), queued_at=now, due_at=now
    )
    QueuedMail.objects.bulk_create(
        [mail],
        update_conflicts=True,
        unique_fields=["address", "kind"],
        update_fields=["language", "queued_at", "due_at", "failures"],
    )
    transaction.on_commit(_queued.set)


def _claim_next(now: datetime) -> QueuedMail | None:
    due = QueuedMail.objects.filter(due_at__lte=now).select_related("address__user")
    while mail := due.order_by("due_at").first():
        if due.filter(pk=mail.pk).update(due_at=now + CLAIM):
            return mail
    return None


def _send(mail: QueuedMail) -> None:
    if message := writing.message_for(mail):
        # Past this it waits, and is not dropped, so that nobody can bar another's address.
        limits.check("mails by recipient", recipient := (mail.kind, mail.address.email))
        if not connection.in_atomic_block:
            connection.close()
        message.send()
        with suppress(Refusal):
            limits.spend("mails by recipient", recipient)


def _is_final(error: Exception) -> bool:
    refused = error.recipients.values() if isinstance(error, SMTPRecipientsRefused) else ()
    return any(code >= 500 for code, _text in refused)


def send_next() -> bool:
    """Whether any mail was due."""
    if (mail := _claim_next(timezone.now())) is None:
        return False
    row = QueuedMail.objects.filter(pk=mail.pk)
    try:
        _send(mail)
    except Exception as error:
        now = timezone.now()
        gives_up = _is_final(error) or now - mail.queued_at > GIVE_UP_AFTER
        logger.warning(
            "Mail to user %s was not sent, and %s: %r",
            mail.address.user_id,
            "is dropped" if gives_up else "will be tried again",
            error,
            exc_info=not isinstance(error, OSError | Refusal),
        )
        if not gives_up:
            pause = min(FIRST_PAUSE * 2 ** min(mail.failures, 16), LONGEST_PAUSE)
            row.update(failures=mail.failures + 1, due_at=now + pause)
            return True
    row.delete()
    return True


def _send_for_good() -> None:
    while True:
        _queued.clear()
        try:
            while send_next():
                pass
        except Error as error:
            logger.warning("The outbox could not be read: %r", error)
        connection.close()
        _queued.wait(POLL_SECONDS)


def start() -> None:
    if settings.CARO_HAS_MAIL:
        # A daemon, so that a hung mail server does not hold up a restart.
        threading.Thread(target=_send_for_good, name="caro-mail", daemon=True).start()
