from django.urls import include, path

from games.api import catalogue, drafts, matches, me, rooms
from games.pages import receipts, replays, views

api = [
    path("me/", me.Me.as_view()),
    path("me/rooms/", rooms.OwnRooms.as_view()),
    path("games/", catalogue.Games.as_view()),
    path("rooms/", rooms.Rooms.as_view()),
    path("rooms/<str:room_id>/", rooms.RoomDetail.as_view()),
    path("rooms/<str:room_id>/join/", rooms.RoomJoin.as_view()),
    path("rooms/<str:room_id>/choices/", rooms.RoomChoices.as_view()),
    path("rooms/<str:room_id>/story/", rooms.RoomStory.as_view()),
    path("rooms/<str:room_id>/hint/", rooms.RoomHint.as_view()),
    path("rooms/<str:room_id>/draft/", drafts.RoomDraft.as_view()),
    path("rooms/<str:room_id>/actions/", rooms.RoomActions.as_view()),
    path("matches/<str:match_id>/", matches.MatchDetail.as_view()),
    path("matches/<str:match_id>/steps/", matches.MatchSteps.as_view()),
    path("matches/<str:match_id>/positions/", matches.MatchPositions.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("new/<slug:game_id>/", views.new_room, name="new-room"),
    path("rooms/<str:room_id>/", views.room, name="room"),
    path("rooms/<str:room_id>/join/", views.join, name="join"),
    path("matches/<slug:match_id>/", replays.replay, name="replay"),
    path("matches/<slug:match_id>/afterwards/", replays.afterwards),
    path("matches/<slug:match_id>/receipt/", receipts.receipt, name="receipt"),
    path("rules/", views.rules, name="rules"),
    path("rules/<slug:game_id>/", views.rules, name="rules"),
]
