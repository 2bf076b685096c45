from django.contrib import admin
from django.urls import include, path
from drf_spectacular.views import SpectacularJSONAPIView

from caro_site.web import api_reference, health, metrics, offline

urlpatterns = [
    path("", include("lobby.urls")),
    path("", include("lobby.tournaments.urls")),
    path("", include("lobby.progress.urls")),
    path("", include("lobby.notifications.urls")),
    path("", include("games.urls")),
    path("", include("games.components.urls")),
    path("", include("games.five.study.urls")),
    path("", include("games.five.explorer.urls")),
    path("", include("games.five.insight.urls")),
    path("", include("games.five.puzzles.urls")),
    path("", include("games.five.lessons.urls")),
    path("", include("games.five.one_device.urls")),
    path("", include("accounts.urls")),
    path("accounts/", include("allauth.urls")),
    path("admin/", admin.site.urls),
    path("api/schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("api/docs/", api_reference.page, name="api-docs"),
    path("", include("caro_site.owner.urls")),
    path("service-worker.js", offline.service_worker, name="service-worker"),
    path("offline/<slug:language>/", offline.notice, name="offline-notice"),
    path("offline/<slug:language>/pack.json", offline.pack, name="offline-pack"),
    path("healthz", health.healthz),
    path("metrics", metrics.scrape),
]

handler400 = "caro_site.web.errors.bad_request"
handler403 = "caro_site.web.errors.forbidden"
handler404 = "caro_site.web.errors.not_found"
handler500 = "caro_site.web.errors.server_error"
