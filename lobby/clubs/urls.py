from django.urls import include, path

from lobby.clubs import api
from lobby.clubs.pages import classroom, club, entering, homework, settings

one_club = [
    path("", club.club_page, name="club"),
    path("join/", entering.join, name="club-join"),
    path("leave/", entering.leave, name="club-leave"),
    path("members/", entering.members, name="club-members"),
    path("settings/", settings.change, name="club-settings"),
    path("delete/", settings.delete, name="club-delete"),
    path("class/", classroom.class_page, name="club-class"),
    path("class/cards/", classroom.cards_page, name="club-cards"),
    path("class/missed/", classroom.missed_wins, name="club-missed"),
    path("class/<int:pupil_id>/", classroom.pupil_page, name="club-pupil"),
    path("homework/", homework.new, name="club-new-homework"),
    path("homework/<int:homework_id>/", homework.homework_page, name="club-homework"),
    path("homework/<int:homework_id>/<int:number>/", homework.puzzle, name="club-puzzle"),
]
in_api = [
    path("", api.Clubs.as_view()),
    path("join/", api.JoinByCode.as_view()),
    path("<str:club_id>/", api.OneClub.as_view()),
    path("<str:club_id>/join/", api.Join.as_view()),
    path("<str:club_id>/leave/", api.Leave.as_view()),
    path("<str:club_id>/members/", api.Members.as_view()),
    path("<str:club_id>/pupils/", api.Pupils.as_view()),
]

urlpatterns = [
    path("clubs/", club.clubs, name="clubs"),
    path("clubs/new/", settings.new, name="new-club"),
    path("clubs/join/", entering.by_code, name="club-code"),
    path("clubs/<str:club_id>/", include(one_club)),
    path("api/v1/clubs/", include(in_api)),
]
