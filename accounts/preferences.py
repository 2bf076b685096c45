"""How someone likes the site to look and sound. Cookies keep these until there is a user."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User


class Preference(NamedTuple):
    label: Any
    #: The default comes first.
    values: dict[str, Any]

    def read(self, given: object) -> str:
        return given if isinstance(given, str) and given in self.values else next(iter(self.values))


PREFERENCES = {
    "theme": Preference(
        _("Theme"), {"auto": _("As the device"), "light": _("Light"), "dark": _("Dark")}
    ),
    "skin": Preference(_("Board"), {"paper": _("Paper, X and O"), "wood": _("Wood and stones")}),
    "sound": Preference(_("Sound"), {"on": _("On"), "off": _("Off")}),
    "confirm": Preference(
        _("Confirm each move"),
        {"touch": _("On a touch screen"), "always": _("Always"), "never": _("Never")},
    ),
}


def preferences_of(request: HttpRequest) -> dict[str, str]:
    saved = getattr(getattr(request, "user", None), "preferences", {})
    return {
        name: preference.read(saved.get(name) or request.COOKIES.get(f"caro_{name}"))
        for name, preference in PREFERENCES.items()
    }


def save(user: User, sent: Mapping[str, str]) -> None:
    allowed = {name: preference.values for name, preference in PREFERENCES.items()}
    for name, values in (allowed | {"language": dict(settings.LANGUAGES)}).items():
        if sent.get(name) in values:
            user.preferences[name] = sent[name]
    user.save(update_fields=["preferences"])
