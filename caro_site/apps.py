from django.apps import AppConfig

from caro_site.database import superseded


class SiteConfig(AppConfig):
    name = "caro_site"

    def ready(self) -> None:
        superseded.refuse_at_first_connection()
