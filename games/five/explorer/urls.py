from django.urls import path

from games.five.explorer import api

urlpatterns = [path("api/v1/explorer/", api.Explorer.as_view())]
