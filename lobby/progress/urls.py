from django.urls import path

from lobby.progress import views

urlpatterns = [
    path("me/streak/", views.streak, name="streak"),
    path("matches/<str:match_id>/ladder/", views.after_a_win, name="ladder-win"),
]
