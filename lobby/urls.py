from django.urls import path

from lobby import views

urlpatterns = [
    path("", views.home, name="home"),
    path("watch/", views.watch, name="watch"),
]
