from django.urls import path

from lobby.class_lists import api, pages

urlpatterns = [
    path("card/", pages.sign_in, name="card"),
    path("card/sign-out/", pages.sign_out, name="card-sign-out"),
    path("api/v1/cards/sign_in/", api.SignIn.as_view()),
]
