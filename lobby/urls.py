from django.urls import include, path

from lobby.bots import api as bot_api
from lobby.bots import pages as bot_pages
from lobby.matchmaking import challenge_api
from lobby.pages import friends, home, manifest, own_games, personal_data, profiles, reports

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
    path("me/games/", own_games.my_games, name="my-games"),
    path("api/v1/challenges/", challenge_api.Challenges.as_view()),
    path("api/v1/challenges/<int:challenge_id>/answer/", challenge_api.ChallengeAnswers.as_view()),
    path("bots/", bot_pages.bots_page, name="bots"),
    path("me/bot/", bot_pages.declare, name="declare-bot"),
    path("api/v1/bots/", bot_api.OnlineBots.as_view()),
    path("api/v1/me/bot/", bot_api.Declaration.as_view()),
    path("me/data/", personal_data.download, name="personal-data"),
    path("", include("lobby.class_lists.urls")),
    path("", include("lobby.clubs.urls")),
]
