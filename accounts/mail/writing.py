"""A queued mail's words and its link, made at the moment of sending."""

from enum import StrEnum
from urllib.parse import urlsplit

from allauth.account.adapter import get_adapter
from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils import translation

from site_settings.current import site


class Kind(StrEnum):
    CONFIRMATION = "confirmation"
    PASSWORD_RESET = "password_reset"


def message_for(kind: Kind, address: EmailAddress, language: str) -> EmailMessage | None:
    """None if it has become pointless. No request has a say in where the link leads."""
    user = address.user
    if kind == Kind.CONFIRMATION and not address.verified:
        template, link = "email_confirmation", "activate_url"
        path = reverse("account_confirm_email", args=[EmailConfirmationHMAC(address).key])
    elif kind == Kind.PASSWORD_RESET and address.verified:
        template, link = "password_reset_key", "password_reset_url"
        key = [user_pk_to_url_str(user), default_token_generator.make_token(user)]
        path = reverse("account_reset_password_from_key", args=key)
    else:
        return None
    context = {
        "user": user,
        "username": user.username,
        "current_site": {"name": site().name, "domain": urlsplit(settings.CARO_PUBLIC_URL).netloc},
        link: settings.CARO_PUBLIC_URL + path,
    }
    with translation.override(language):
        return get_adapter().render_mail(f"account/email/{template}", address.email, context)
