"""How someone likes the site to look and sound. Pages keep these in cookies."""

from typing import Any, NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _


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
    return {
        name: preference.read(request.COOKIES.get(f"caro_{name}"))
        for name, preference in PREFERENCES.items()
    }
