from django.urls import path

from games.components import views

urlpatterns = [path("components/<slug:game_id>/page/", views.page, name="component-page")]
