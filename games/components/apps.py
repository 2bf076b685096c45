from django.apps import AppConfig
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.components import folders


class ComponentsConfig(AppConfig):
    name = "games.components"
    verbose_name = _("Components")

    def ready(self) -> None:
        if settings.CARO_COMPONENTS_DIR:
            folders.add_all(settings.CARO_COMPONENTS_DIR)
