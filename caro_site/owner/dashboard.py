"""What the admin's first page says of backups, the disk and mail, and its two buttons."""

import shutil
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.core import mail
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.capacity import admission
from accounts.mail import outbox
from caro_site.backups import nightly
from jobs import tasks
from jobs.models import Job
from site_settings.current import site
from site_settings.models import Check

#: Those who may change the settings see this part of the page.
PERMISSION = "site_settings.change_sitesettings"
BACKUP_OVERDUE = timedelta(hours=36)
LOW_DISK_BYTES = 2**30
MAIL_CHECK_LASTS = timedelta(minutes=10)
#: The page waits for this check.
MAIL_CHECK_SECONDS = 3
_MAIL = "mail"


@dataclass(frozen=True)
class Reading:
    text: str
    is_bad: bool = False
    #: A path or an error, which is not translated.
    detail: str = ""


def backups() -> list[Reading]:
    last, found = Check.named(nightly.CHECK), []
    if last.failed_at:
        text = _("The last backup failed, {age} ago.").format(age=timesince(last.failed_at))
        found.append(Reading(text, True, last.error))
    if last.passed_at:
        text = _("The last good backup is {age} old.").format(age=timesince(last.passed_at))
        is_overdue = settings.CARO_BACKUPS and timezone.now() - last.passed_at > BACKUP_OVERDUE
        found.append(Reading(text, is_overdue, last.result))
    else:
        found.append(Reading(_("There is no backup yet.")))
    if nightly.is_under_way():
        found.append(Reading(_("A backup is being made.")))
    if not settings.CARO_BACKUPS:
        found.append(Reading(_("Nightly backups are off."), detail="CARO_BACKUPS=off"))
    return found


def disks() -> list[Reading]:
    folders: dict[int, Path] = {}
    for folder in filter(Path.is_dir, (settings.CARO_DATA_DIR, settings.CARO_BACKUP_DIR)):
        folders.setdefault(folder.stat().st_dev, folder)
    free = {folder: shutil.disk_usage(folder).free for folder in folders.values()}
    return [
        Reading(filesizeformat(size), size < LOW_DISK_BYTES, str(folder))
        for folder, size in free.items()
    ]


def _try_mail(*recipients: str) -> bool:
    """Signs in to the mail server, and with a recipient sends a mail too."""
    timeout = settings.EMAIL_TIMEOUT if recipients else MAIL_CHECK_SECONDS
    try:
        with admission.waiting(), mail.get_connection(timeout=timeout) as server:
            if recipients:
                subject, text = f"{site().name}: {_('Test mail')}", _("The site's mail works.")
                mail.send_mail(subject, text, None, list(recipients), connection=server)
    except (OSError, ValueError) as error:
        Check.failed(_MAIL, f"{type(error).__name__}: {error}")
        return False
    Check.passed(_MAIL)
    return True


def mail_server() -> list[Reading]:
    if not settings.CARO_HAS_MAIL:
        return [Reading(_("The site sends no mail until this is set:"), detail="CARO_EMAIL_URL")]
    last = Check.named(_MAIL)
    tried_at = last.failed_at or last.passed_at
    if tried_at is None or abs(timezone.now() - tried_at) > MAIL_CHECK_LASTS:
        _try_mail()
        last = Check.named(_MAIL)
    if last.failed_at:
        return [Reading(_("Mail does not work."), True, last.error)]
    # A server may let the site sign in, and still refuse its mail. A `Refusal` is our own limit.
    senders = [name for name, task in tasks.registry.items() if task.lane == outbox.LANE]
    failing = Job.objects.filter(task__in=senders, failures__gt=0, given_up_at=None)
    if stuck := failing.exclude(error__startswith="Refusal").last():
        return [Reading(_("Some mail cannot be sent."), True, stuck.error)]
    return [Reading(_("Mail works."))]


@require_POST
@permission_required(PERMISSION, raise_exception=True)
def back_up_now(request: HttpRequest) -> HttpResponse:
    nightly.ask_for_one()
    return redirect("admin:index")


@require_POST
@permission_required(PERMISSION, raise_exception=True)
def send_test_mail(request: HttpRequest) -> HttpResponse:
    address = request.POST.get("address", "").strip()
    try:
        validate_email(address)
    except ValidationError as error:
        messages.error(request, error.messages[0])
    else:
        if settings.CARO_HAS_MAIL and _try_mail(address):
            messages.success(
                request, _("A mail is on its way to {address}.").format(address=address)
            )
    return redirect("admin:index")
