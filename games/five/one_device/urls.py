from django.urls import path

from games.five.one_device import pages

urlpatterns = [
    path("one-device/", pages.play, name="one-device"),
    path("one-device/review/", pages.review, name="one-device-review"),
]
