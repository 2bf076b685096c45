from django.urls import path

from games.five.insight import api

urlpatterns = [
    path("api/v1/why_not/", api.WhyNotHere.as_view()),
    path("api/v1/threats/", api.StandingThreats.as_view()),
]
