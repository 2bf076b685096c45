from django.urls import include, path

from games.five.study import api, imports, pages
from games.five.study.sharing import exports

_api = [
    path("matches/<slug:match_id>/review/", api.MatchReview.as_view(), name="match-review-api"),
    path("imports/<slug:import_id>/review/", api.ImportReview.as_view(), name="import-review-api"),
    path("positions/", api.Positions.as_view()),
    path("analysis/", api.Analysis.as_view()),
]

urlpatterns = [
    path("api/v1/", include(_api)),
    path("", include("games.five.study.saved.urls")),
    path("matches/<slug:match_id>/review/", pages.review, name="match-review"),
    path("matches/<slug:match_id>/game.<slug:extension>", exports.game_file, name="match-file"),
    path("matches/<slug:match_id>/preview.png", exports.preview, name="match-preview"),
    path("imports/", imports.import_games, name="imports"),
    path("imports/<slug:import_id>/", pages.review, name="import-review"),
    path("imports/<slug:import_id>/game.<slug:extension>", exports.game_file, name="import-file"),
    path("imports/<slug:import_id>/preview.png", exports.preview, name="import-preview"),
    path("imports/<slug:import_id>/rule/", imports.change_rule, name="import-rule"),
    path("imports/<slug:import_id>/size/", imports.change_size, name="import-size"),
    path("imports/<slug:import_id>/delete/", imports.delete, name="import-delete"),
    path("analysis/", pages.analysis, name="analysis"),
    path("analysis/game.<slug:extension>", exports.game_file, name="position-file"),
    path("analysis/preview.png", exports.preview, name="position-preview"),
    path("analysis/play/", pages.play_on, name="play-on"),
    path("players/<int:user_id>/games.<slug:extension>", exports.archive, name="archive"),
]
