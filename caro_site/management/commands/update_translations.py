import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import allauth
import django
from babel.messages.pofile import read_po
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.core.management.commands import makemessages

#: allauth has no Vietnamese, so our catalog covers the parts of it that the site shows.
ALLAUTH_SOURCES = """
    account/adapter.py account/fields.py account/forms.py
    templates/account/account_inactive.html templates/account/email_confirm.html
    templates/account/logout.html templates/account/password_change.html
    templates/account/password_reset_done.html templates/account/password_reset_from_key*.html
    templates/account/password_set.html templates/account/snippets/already_logged_in.html
    templates/account/verification_sent.html templates/account/email/base_message.txt
    templates/account/email/email_confirmation_*.txt
    templates/account/email/password_reset_key_*.txt
    templates/account/messages/*email*.txt templates/account/messages/password_*.txt
    templates/socialaccount/authentication_error.html templates/socialaccount/login.html
    templates/socialaccount/login_cancelled.html templates/account/*reauthenticate.html
    socialaccount/adapter.py templates/socialaccount/connections.html
    templates/socialaccount/messages/*.txt
"""
DJANGO_APPS = ("contrib/admin", "contrib/auth")
#: Django has Vietnamese for these, with English left in it.
HALF_TRANSLATED = ("Models in the %(name)s application", "superuser status")


def _lacking_in_django(app: str) -> Iterator[str]:
    """A call for each message that Django's own Vietnamese leaves in English."""
    locale = Path(django.__file__).parent / app / "locale"
    english, vietnamese = (
        read_po(BytesIO((locale / code / "LC_MESSAGES/django.po").read_bytes()))
        for code in ("en", "vi")
    )
    for message in english:
        known = vietnamese.get(message.id, message.context)
        is_done = known and any(known.string or "") and message.id not in HALF_TRANSLATED
        if not message.id or is_done:
            continue
        if message.pluralizable:
            yield f"ngettext({message.id[0]!r}, {message.id[1]!r}, 1)"
        elif message.context is None:
            yield f"gettext({message.id!r})"


@contextmanager
def libraries_sources_here() -> Iterator[None]:
    package = Path(allauth.__file__).parent
    with TemporaryDirectory(prefix="zz-libraries-", dir=".") as folder:
        for pattern in ALLAUTH_SOURCES.split():
            for source in package.glob(pattern):
                shutil.copyfile(source, Path(folder, "-".join(source.relative_to(package).parts)))
        calls = (call for app in DJANGO_APPS for call in _lacking_in_django(app))
        Path(folder, "django.py").write_text("\n".join(calls), encoding="utf-8")
        yield


class Extract(makemessages.Command):
    """Also finds the rules' `Text(...)` and the scripts' `t(...)`."""

    xgettext_options = [*makemessages.Command.xgettext_options, "--keyword=Text", "--keyword=t"]
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]


class Command(BaseCommand):
    help = "Brings the catalogs in caro_site/locale in line with the code. Needs GNU gettext."

    def handle(self, *args: Any, **options: Any) -> None:
        catalogs = Path("caro_site/locale").resolve()
        if not catalogs.is_dir():
            raise CommandError("Run this at the top of a checkout.")
        settings.LOCALE_PATHS = [catalogs]
        with libraries_sources_here():
            for domain in ("django", "djangojs"):
                call_command(
                    Extract(),
                    domain=domain,
                    all=True,
                    ignore_patterns=["tests", "node_modules", "docs", "benchmarks", "examples"],
                    no_location=True,
                    no_wrap=True,
                    no_obsolete=True,
                )
