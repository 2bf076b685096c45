from typing import Any

from allauth.account import forms
from allauth.account.models import EmailAddress
from allauth.core import context
from allauth.socialaccount import forms as social_forms
from django.core.exceptions import ValidationError
from django.forms import CharField, TextInput
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.capacity import limits
from accounts.entry import invitations
from accounts.mail import outbox
from accounts.refusals import Refusal
from accounts.sign_in import guests
from site_settings.current import site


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


class Invited:
    """Asks first for a code, on a site that is by invitation."""

    fields: dict[str, Any]
    cleaned_data: dict[str, Any]

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if site().needs_invitation:
            code = CharField(
                label=_("Invitation code"),
                initial=invitations.offered(context.request),
                error_messages={"required": _("This site is by invitation. Ask for a code.")},
                widget=TextInput({"autocomplete": "off", "autocapitalize": "characters"}),
            )
            self.fields = {"invitation": code, **self.fields}

    def clean_invitation(self) -> str:
        try:
            return invitations.checked(context.request, self.cleaned_data["invitation"])
        except Refusal as refusal:
            raise ValidationError(refusal.message) from None

    def clean_username(self) -> Any:
        """Without a code, nobody learns which names are taken."""
        if "invitation" in self.fields and "invitation" not in self.cleaned_data:
            return self.cleaned_data["username"]
        return super().clean_username()  # type: ignore[misc]


class LoginForm(Plain, forms.LoginForm):
    def clean(self) -> Any:
        limits.spend("sign-ins by address", limits.address_of(context.request))
        return super().clean()

    def clean_login(self) -> str:
        # Failed attempts are counted for each name, so every spelling of it must count as one.
        return names.key_of(self.cleaned_data["login"])


class SignupForm(Invited, Plain, forms.SignupForm):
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


class SocialSignupForm(Invited, Plain, social_forms.SignupForm):
    pass
