"""The site's settings, as the admin and the first start ask for them."""

import hashlib
import re
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import URLValidator, validate_email
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.speech.modes import Speech
from caro_site.owner import colours, logos
from games.presenting.translator import Translator
from games.rules.registry import all_games
from site_settings.choices import Entry
from site_settings.models import SiteSettings


@cache
def _zones() -> list[tuple[str, str]]:
    zones = sorted(available_timezones() - {"localtime"})
    return [(zone, zone.replace("_", " ")) for zone in zones]


def _games() -> list[tuple[str, str]]:
    return [(game.id, Translator().say(game.name)) for game in all_games().values()]


class SettingsForm(forms.ModelForm):
    name = forms.CharField(label=_("The site's name"), max_length=40)
    new_logo = forms.FileField(
        label=_("Logo"),
        required=False,
        help_text=_("PNG, JPEG, WebP or GIF, up to 1 MB."),
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp,image/gif"}),
    )
    remove_logo = forms.BooleanField(label=_("Remove the logo"), required=False)
    colour = forms.CharField(
        label=_("Colour"),
        required=False,
        help_text=_("It is made darker or lighter where text would be hard to read."),
        widget=forms.ColorInput,
    )
    language = forms.ChoiceField(
        label=_("Default language"),
        required=False,
        choices=[("", _("As each browser asks")), *settings.LANGUAGES],
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=_zones, widget=forms.Select({"lang": "en"})
    )
    games = forms.MultipleChoiceField(
        label=_("Games that appear"),
        choices=_games,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one game.")},
    )
    contact = forms.CharField(
        label=_("Contact"),
        max_length=200,
        required=False,
        help_text=_("An email address or a web address, for the foot of each page."),
    )
    entry = forms.ChoiceField(
        label=_("Who gets in"),
        choices=Entry.choices,
        widget=forms.RadioSelect,
        help_text=_("Those who already have an account or a class's card always get in."),
    )
    speech = forms.ChoiceField(
        label=_("What can be said"), choices=Speech.choices, widget=forms.RadioSelect
    )

    class Meta:
        model = SiteSettings
        fields: tuple[str, ...] = (
            *("name", "colour", "language", "time_zone"),
            *("contact", "entry", "speech", "word_filter"),
        )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.initial["colour"] = self.instance.colour or colours.USUAL
        self.initial["games"] = list(all_games().keys() - set(self.instance.hidden_games))

    def clean_name(self) -> str:
        """It goes into the subjects of mail, where a line break has no place."""
        if not (name := names.printable(self.cleaned_data["name"]).strip()):
            raise ValidationError(self.fields["name"].error_messages["required"])
        return name

    def clean_new_logo(self) -> bytes:
        upload = self.cleaned_data["new_logo"]
        return logos.re_encoded(upload) if upload else b""

    def clean_colour(self) -> str:
        colour: str = self.cleaned_data["colour"].lower()
        if not re.fullmatch("(#[0-9a-f]{6})?", colour):
            raise ValidationError(_("Write a colour like this: #1f6f43."))
        return "" if colour == colours.USUAL else colour

    def clean_contact(self) -> str:
        contact: str = self.cleaned_data["contact"].removeprefix("mailto:")
        try:
            if contact:
                (URLValidator(["http", "https"]) if "://" in contact else validate_email)(contact)
        except ValidationError:
            message = _("Give an email address, or a web address that starts with https://.")
            raise ValidationError(message) from None
        return contact

    def save(self, commit: bool = True) -> SiteSettings:
        row, logo = self.instance, self.cleaned_data["new_logo"]
        # A hidden game that is not installed just now stays hidden.
        row.hidden_games = sorted({*row.hidden_games, *all_games()} - {*self.cleaned_data["games"]})
        if logo or self.cleaned_data.get("remove_logo"):
            row.logo, row.logo_digest = logo, hashlib.sha256(logo).hexdigest()[:16] if logo else ""
        return super().save(commit)
