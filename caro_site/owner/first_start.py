"""A site with no staff prints a link, which makes the first staff user and sets the site up."""

import secrets
from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import password_validation
from django.db import IntegrityError, transaction
from django.db.models import Exists, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from accounts import names
from accounts.entry import invitations
from accounts.models import Credential, User
from accounts.pages.time_zones import zone_name_of
from accounts.refusals import Refusal
from accounts.sign_in import guests
from caro_site.owner.forms import SettingsForm
from site_settings.choices import Entry
from site_settings.models import Invitation, SetupLink, SiteSettings

LIFETIME_HOURS = 24


def _staff() -> QuerySet[User]:
    return User.objects.filter(is_staff=True, is_active=True)


@transaction.atomic
def issue_link() -> str:
    """The path of a new link, which ends any older one. Blank if the site has staff."""
    if _staff().exists():
        return ""
    secret = secrets.token_urlsafe(24)
    SetupLink.objects.all().delete()
    SetupLink.objects.create(
        digest=Credential.digest_of(secret),
        expires_at=timezone.now() + timedelta(hours=LIFETIME_HOURS),
    )
    return reverse("setup", args=[secret])


def _link(secret: str) -> QuerySet[SetupLink]:
    digest, now = Credential.digest_of(secret), timezone.now()
    return SetupLink.objects.filter(~Exists(_staff()), digest=digest, expires_at__gt=now)


def _spent() -> Refusal:
    message = _(
        "This link has been used or has expired. "
        "If the site has no staff yet, start it again, and it prints a new one."
    )
    return Refusal("not_found", message)


class OwnerForm(forms.Form):
    username = forms.CharField(
        label=_("Your name"),
        max_length=names.MAX_LENGTH,
        validators=names.VALIDATORS,
        widget=forms.TextInput({"autocomplete": "username"}),
    )
    password1 = forms.CharField(
        label=_("Password"),
        strip=False,
        help_text=_("At least 8 characters, and not a common password."),
        validators=[password_validation.validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )
    password2 = forms.CharField(
        label=_("Password (again)"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )

    def __init__(self, data: Any = None, files: Any = None) -> None:
        super().__init__(data, files, label_suffix="")

    def clean_username(self) -> str:
        User(is_staff=True).check_name(name := self.cleaned_data["username"])
        return str(name)

    def clean_password2(self) -> str:
        again: str = self.cleaned_data["password2"]
        if self.cleaned_data.get("password1", again) != again:
            raise forms.ValidationError(_("You must type the same password each time."))
        return again


class FirstSettingsForm(SettingsForm):
    remove_logo = None  # type: ignore[assignment]
    field_order = ["name", "entry", "speech", "language", "time_zone", "games", "new_logo"]

    class Meta(SettingsForm.Meta):
        fields = tuple(name for name in SettingsForm.Meta.fields if name != "word_filter")

    def __init__(self, request: HttpRequest, *sent: Any) -> None:
        row = SiteSettings.objects.first() or SiteSettings()
        super().__init__(*sent, instance=row, label_suffix="")
        # A browser tells its zone only once it has loaded a page, and this may be its first.
        self._browsers_zone = zone_name_of(request) or "UTC"
        zone: Any = self.fields["time_zone"]
        zone.choices, zone.required = [("", _("That of this browser")), *zone.choices], False
        self.initial["time_zone"] = ""

    def clean_time_zone(self) -> str:
        return self.cleaned_data["time_zone"] or self._browsers_zone


def _make_owner(secret: str, account: OwnerForm, chosen: FirstSettingsForm) -> User:
    owner = User(username=account.cleaned_data["username"], is_staff=True, is_superuser=True)
    owner.set_password(account.cleaned_data["password1"])
    try:
        with transaction.atomic():
            was_unspent, _kinds = _link(secret).delete()
            if not was_unspent:
                raise _spent()
            owner.save()
            if chosen.save().entry == Entry.INVITATION:
                Invitation.objects.create(code=invitations.new_code())
    except IntegrityError:
        raise Refusal("name_taken", _("That name is taken.")) from None
    return owner


@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def set_up(request: HttpRequest, secret: str) -> HttpResponse:
    if not _link(secret).exists():
        raise _spent()
    sent: tuple[Any, ...] = (request.POST, request.FILES) if request.method == "POST" else ()
    account, chosen = OwnerForm(*sent), FirstSettingsForm(request, *sent)
    if not all([account.is_valid(), chosen.is_valid()]):
        context = {"account": account, "chosen": chosen, "outside": True}
        return render(request, "owner/first_start.html", context, status=400 if sent else 200)
    guests.sign_in(request, _make_owner(secret, account, chosen))
    if chosen.instance.entry == Entry.INVITATION:
        messages.success(request, _("Your site is ready. Give this code to those who may sign up."))
        return redirect("admin:site_settings_invitation_changelist")
    messages.success(request, _("Your site is ready."))
    return redirect("admin:index")
