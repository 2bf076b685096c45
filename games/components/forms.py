"""The admin's form, which accepts only a component that every process can load."""

from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.components import stored
from games.components.config import MAX_PAGE_BYTES, read_page
from games.components.game import Component
from games.components.models import RemoteComponent
from games.models import Room
from games.rules.codec import read_options


def _fits_old_rooms(game: Component) -> bool:
    used = Room.objects.filter(game=game.id).order_by().values_list("options", flat=True)
    try:
        for options in used.distinct():
            read_options(game, options)
    except msgspec.ValidationError:
        return False
    return True


class RemoteComponentForm(forms.ModelForm):
    # A file, since a page may be larger than the site lets a form's text be.
    page_file = forms.FileField(label="page.html", required=False)
    remove_page = forms.BooleanField(label=_("Remove the page"), required=False)

    class Meta:
        model = RemoteComponent
        fields = ("url", "config", "enabled")

    def clean(self) -> dict[str, Any]:
        super().clean()
        sent, row = self.cleaned_data, self.instance
        if self.errors:
            return sent
        try:
            game = RemoteComponent(url=sent["url"], config=sent["config"]).as_game()
            if sent["page_file"]:
                row.page = read_page(sent["page_file"].read(MAX_PAGE_BYTES + 1))
            elif sent["remove_page"]:
                row.page = ""
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None
        self._check_id(game)
        row.game_id = game.id
        return sent

    def _check_id(self, game: Component) -> None:
        others = RemoteComponent.objects.exclude(pk=self.instance.pk)
        if stored.is_taken_elsewhere(game.id) or others.filter(game_id=game.id).exists():
            raise forms.ValidationError(gettext("Another game has this id."))
        if not _fits_old_rooms(game):
            raise forms.ValidationError(
                gettext("Rooms with this id have settings that no longer fit. Use a new id.")
            )
