from django.urls import include, path

from games.five.puzzles.api import rushing, solving
from games.five.puzzles.pages import daring, views

app_name = "puzzles"

_api = [
    path("next/", solving.Next.as_view()),
    path("daily/", solving.Daily.as_view()),
    path("rush/", rushing.OwnRush.as_view()),
    path("rush/attempt/", rushing.AttemptInRush.as_view()),
    path("rush/stop/", rushing.StopRush.as_view()),
    path("dares/<slug:dare_id>/", solving.OneDare.as_view()),
    path("<slug:puzzle_id>/", solving.OnePuzzle.as_view()),
    path("<slug:puzzle_id>/attempt/", solving.Attempt.as_view()),
    path("<slug:puzzle_id>/hint/", solving.Hint.as_view()),
    path("<slug:puzzle_id>/give_up/", solving.GiveUp.as_view()),
    path("<slug:puzzle_id>/dare/", solving.NewDare.as_view()),
]

urlpatterns = [
    path("api/v1/puzzles/", include(_api)),
    path("puzzles/", views.daily, name="daily"),
    path("puzzles/rated/", views.rated, name="rated"),
    path("puzzles/rush/", views.rush_page, name="rush"),
    path("puzzles/missed/", views.missed, name="missed"),
    path("puzzles/days/", views.days, name="days"),
    path("puzzles/dares/<slug:dare_id>/", daring.page, name="dare"),
    path("puzzles/dares/<slug:dare_id>/preview.png", daring.preview, name="dare-preview"),
    path("puzzles/<slug:puzzle_id>/", views.one, name="puzzle"),
]
