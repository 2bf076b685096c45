from django.urls import path

from accounts import endpoints, views

urlpatterns = [
    path("me/", views.settings_page, name="settings"),
    path("me/transfer/", views.make_transfer_link, name="make-transfer-link"),
    path("me/transfer/<slug:secret>/", views.transfer, name="transfer"),
    path("api/v1/guests/", endpoints.Guests.as_view()),
]
