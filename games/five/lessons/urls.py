from django.urls import path

from games.five.lessons import api, pages

urlpatterns = [
    path("api/v1/lessons/<slug:lesson_id>/attempt/", api.Attempt.as_view()),
    path("lessons/", pages.index, name="lessons"),
    path("lessons/<slug:lesson_id>/", pages.one, name="lesson"),
]
