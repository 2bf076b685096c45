from django.urls import path

from caro_site.owner import face, first_start
from site_settings.choices import PageKind

urlpatterns = [
    *(path(f"{kind}/", face.written_page, {"kind": kind}, name=kind.value) for kind in PageKind),
    path("site/colour.css", face.colour, name="site-colour"),
    path("site/logo-<slug:shape>.png", face.logo),
    path("favicon.ico", face.favicon),
    path("robots.txt", face.robots),
    path("setup/<slug:secret>/", first_start.set_up, name="setup"),
]
