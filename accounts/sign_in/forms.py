from typing import Any

from allauth.account import forms
from allauth.account.models import EmailAddress
from allauth.core import context
from allauth.socialaccount import forms as social_forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.capacity import limits
from accounts.mail import outbox
from accounts.sign_in import guests


class Plain:
    """Calls a username a name, and drops placeholders that repeat their labels."""

    fields: dict[str, Any]

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for key, field in self.fields.items():
            field.widget.attrs.pop("placeholder", None)
            field.help_text = ""
            if key in ("login", "username"):
                field.label = _("Name")


class LoginForm(Plain, forms.LoginForm):
    def clean(self) -> Any:
        limits.spend("sign-ins by address", limits.address_of(context.request))
        return super().clean()

    def clean_login(self) -> str:
        # Failed attempts are counted for each name, so every spelling of it must count as one.
        return names.key_of(self.cleaned_data["login"])


class SignupForm(Plain, forms.SignupForm):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.initial.setdefault("username", guests.shown_name(context.request))
        self.fields["password1"].help_text = _("At least 8 characters, and not a common password.")

    def clean(self) -> Any:
        limits.spend("sign-ups by address", limits.address_of(context.request))
        return super().clean()


class ResetPasswordForm(forms.ResetPasswordForm):
    def save(self, request: HttpRequest, **options: Any) -> str:
        """An address that nobody has confirmed may be a stranger's. The banned get a link too."""
        email: str = self.cleaned_data["email"]
        for address in EmailAddress.objects.filter(email=email.lower(), verified=True):
            outbox.queue(outbox.Kind.PASSWORD_RESET, address)
        return email


class SocialSignupForm(Plain, social_forms.SignupForm):
    pass
