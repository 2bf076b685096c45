from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _


class Entry(TextChoices):
    """Who gets in."""

    EVERYONE = "everyone", _("Everyone: visitors play as guests, with no sign-up")
    ACCOUNTS = "accounts", _("Accounts only: there are no guests, but anyone may sign up")
    INVITATION = "invitation", _("By invitation: signing up takes a code from you")


class PageKind(TextChoices):
    ABOUT = "about", _("About")
    TERMS = "terms", _("Terms")
    PRIVACY = "privacy", _("Privacy")
