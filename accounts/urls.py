from django.urls import path

from accounts.api import endpoints
from accounts.pages import account_views, views
from accounts.sign_in import views as auth_views

urlpatterns = [
    path("me/", views.settings_page, name="settings"),
    path("me/transfer/", views.make_transfer_link, name="make-transfer-link"),
    path("me/transfer/<slug:secret>/", views.transfer, name="transfer"),
    path("me/guest/", account_views.become_guest),
    path("me/preferences/", account_views.save_preferences),
    path("me/tokens/", account_views.tokens, name="tokens"),
    path("me/delete/", account_views.delete_account, name="delete-account"),
    path("language/", account_views.set_language, name="set_language"),
    # These stand before allauth's own.
    path("accounts/signup/", auth_views.SignUp.as_view()),
    path("accounts/logout/", auth_views.sign_out),
    path("accounts/confirm-email/<str:key>/", auth_views.confirm_email),
    path("api/v1/guests/", endpoints.Guests.as_view()),
]
