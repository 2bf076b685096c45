from django.apps import AppConfig
from django.conf import settings

from caro_site.database import superseded
from caro_site.serving import assets


class SiteConfig(AppConfig):
    name = "caro_site"

    def ready(self) -> None:
        superseded.refuse_at_first_connection()
        for sources, folder in settings.CARO_CATALOGS.items():
            assets.compile_translations(settings.CARO_DATA_DIR, sources, folder)
