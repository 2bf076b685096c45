from django.urls import include, path

from lobby.pages import friends, home, manifest, personal_data, profiles, reports

urlpatterns = [
    path("", home.home, name="home"),
    path("watch/", home.watch, name="watch"),
    path("chat/", home.chat, name="chat"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("leaderboard/", profiles.leaderboard, name="leaderboard"),
    path("leaderboard/<slug:game_id>/", profiles.leaderboard, name="leaderboard"),
    path("friends/", friends.friends_page, name="friends"),
    path("players/<int:user_id>/", profiles.profile, name="profile"),
    path("players/<int:user_id>/relation/", friends.relate, name="relate"),
    path("players/<int:user_id>/report/", reports.report, name="report"),
    path("me/avatar/", profiles.choose_avatar, name="choose-avatar"),
    path("me/data/", personal_data.download, name="personal-data"),
    path("", include("lobby.class_lists.urls")),
]
