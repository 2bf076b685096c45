from django.urls import include, path

from lobby.tournaments import api
from lobby.tournaments.pages import event, listing, projector, settings

one_in_api = [
    path("", api.TournamentDetail.as_view()),
    path("join/", api.Join.as_view()),
    path("withdraw/", api.Withdraw.as_view()),
    path("rulings/", api.Rulings.as_view()),
    *(path(f"{name}/", view.as_view()) for name, view in api.ORGANISERS_ROUTES.items()),
]

urlpatterns = [
    path("tournaments/", listing.tournaments, name="tournaments"),
    path("tournaments/new/", settings.new, name="new-tournament"),
    path("tournaments/new/advice/", settings.advice, name="tournament-advice"),
    path("tournaments/<str:tournament_id>/", event.tournament_page, name="tournament"),
    path("tournaments/<str:tournament_id>/rulings/", event.rulings),
    path("tournaments/<str:tournament_id>/settings/", settings.change, name="tournament-settings"),
    path(
        "tournaments/<str:tournament_id>/organisers/",
        settings.organisers,
        name="tournament-organisers",
    ),
    path(
        "tournaments/<str:tournament_id>/projector/",
        projector.projector,
        name="tournament-projector",
    ),
    path("api/v1/tournaments/", api.Tournaments.as_view()),
    path("api/v1/tournaments/<str:tournament_id>/", include(one_in_api)),
    path("", include("lobby.tournaments.joining.urls")),
    path("tournaments/<str:tournament_id>/", include("lobby.tournaments.exports.urls")),
]
