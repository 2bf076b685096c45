from django.urls import include, path

from games.five.study.saved import api, commands, pages

_api = [
    path("", api.Studies.as_view()),
    path("sgf/", api.TreeFile.as_view()),
    path("<slug:study_id>/chapters/", api.Chapters.as_view(), name="chapters-api"),
    path(
        "<slug:study_id>/chapters/<int:chapter_id>/", api.OneChapter.as_view(), name="chapter-api"
    ),
]

_study = [
    path("", pages.chapter, name="study"),
    path("study.sgf", pages.sgf, name="study-file"),
    path("copy/", commands.copy, name="study-copy"),
    path("rename/", commands.rename, name="study-rename"),
    path("share/", commands.share, name="study-share"),
    path("delete/", commands.delete, name="study-delete"),
    path("chapters/", commands.add_chapter, name="chapter-add"),
    path("<int:chapter_id>/", pages.chapter, name="chapter"),
    path("<int:chapter_id>/chapter.sgf", pages.sgf, name="chapter-file"),
    path("<int:chapter_id>/change/", commands.change_chapter, name="chapter-change"),
    path("<int:chapter_id>/delete/", commands.delete_chapter, name="chapter-delete"),
]

urlpatterns = [
    path("api/v1/studies/", include(_api)),
    path("studies/", pages.listing, name="studies"),
    path("studies/new/", commands.create, name="study-new"),
    path("studies/<slug:study_id>/", include(_study)),
    path("matches/<slug:match_id>/study/", commands.from_game, name="match-study"),
    path("imports/<slug:import_id>/study/", commands.from_game, name="import-study"),
]
