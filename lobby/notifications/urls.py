from django.urls import path

from lobby.notifications import api, pages

urlpatterns = [
    path("api/v1/me/notifications/", api.Notifications.as_view()),
    path("api/v1/me/notifications/seen/", api.NotificationsSeen.as_view()),
    path("api/v1/me/push/", api.Push.as_view()),
    path("notifications/", pages.notifications, name="notifications"),
    path("notifications/choices/", pages.choose, name="choose-notifications"),
    path("notifications/unsubscribe/<str:token>/", pages.unsubscribe, name="unsubscribe"),
]
