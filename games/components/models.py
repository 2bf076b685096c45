from django.db import models
from django.utils.translation import gettext_lazy as _

from games.components.config import read_config
from games.components.game import Component, make_game
from games.components.remote import RemoteTransport, check_url


class RemoteComponent(models.Model):
    """A component added in the admin. Whatever its config says, it is only ever called by HTTP."""

    #: The config's `id`.
    game_id = models.SlugField("id", max_length=40, unique=True, editable=False)
    url = models.CharField(_("address"), max_length=200, help_text="http://127.0.0.1:9090")
    config = models.TextField("config.json")
    page = models.TextField(blank=True, editable=False)
    enabled = models.BooleanField(_("enabled"), default=True)
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        verbose_name = _("HTTP component")
        verbose_name_plural = _("HTTP components")

    def __str__(self) -> str:
        return self.game_id

    def as_game(self) -> Component:
        """Raises `ValueError` if the address or the config is unusable."""
        check_url(self.url)
        config = read_config(self.config)
        return make_game(config, RemoteTransport(self.url, config.timeout), self.page)
