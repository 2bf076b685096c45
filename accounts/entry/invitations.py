"""The codes with which people sign up on a site that is by invitation."""

import secrets
from contextlib import suppress

from django.db.models import F, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import typed_codes
from accounts.capacity import limits
from accounts.pages import links
from accounts.pages.time_zones import site_zone
from accounts.refusals import Refusal
from site_settings.models import Invitation

#: There are 10^13 of them.
LENGTH = 10
_SESSION_KEY = "invitation"


def new_code() -> str:
    return "".join(secrets.choice(typed_codes.ALPHABET) for _ in range(LENGTH))


def as_shown(code: str) -> str:
    return f"{code[:5]}-{code[5:]}"


def link_for(request: HttpRequest, code: str) -> str:
    return links.shareable_url(request, f"{reverse('account_signup')}?invitation={as_shown(code)}")


def usable() -> QuerySet[Invitation]:
    return Invitation.objects.filter(
        Q(most_uses=None) | Q(uses__lt=F("most_uses")),
        Q(last_day=None) | Q(last_day__gte=timezone.localdate(timezone=site_zone())),
    )


def _unknown() -> Refusal:
    return Refusal("forbidden", _("That code is wrong, used up or out of date. Ask for a new one."))


def checked(request: HttpRequest, typed: str) -> str:
    """The code as it is stored."""
    address, code = limits.address_of(request), typed_codes.tidy(typed)
    limits.check("wrong invitations by address", address)
    if not usable().filter(code=code).exists():
        limits.spend("wrong invitations by address", address)
        raise _unknown()
    return code


def use(code: str) -> None:
    """In the transaction that makes the account. One statement, so that no use is had twice."""
    if not usable().filter(code=code).update(uses=F("uses") + 1):
        raise _unknown()


def offered(request: HttpRequest) -> str:
    """The code of the link that this browser followed. It outlasts a visit to Google."""
    if typed := request.GET.get("invitation", ""):
        with suppress(Refusal):
            request.session[_SESSION_KEY] = as_shown(checked(request, typed))
    return typed[: 2 * LENGTH] or request.session.get(_SESSION_KEY, "")
