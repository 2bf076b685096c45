from django.urls import include, path

from lobby.tournaments import api

one_in_api = [
    path("", api.TournamentDetail.as_view()),
    path("join/", api.Join.as_view()),
    path("withdraw/", api.Withdraw.as_view()),
    path("rulings/", api.Rulings.as_view()),
    *(path(f"{name}/", view.as_view()) for name, view in api.ORGANISERS_ROUTES.items()),
]

urlpatterns = [
    path("api/v1/tournaments/", api.Tournaments.as_view()),
    path("api/v1/tournaments/<str:tournament_id>/", include(one_in_api)),
]
