from django.urls import include, path, register_converter
from django.urls.converters import StringConverter

from accounts import typed_codes
from lobby.tournaments import codes
from lobby.tournaments.joining import api, code_pages, list_pages


class CodeConverter(StringConverter):
    """Matches a mistyped code too, but no other page: those have no digit."""

    regex = "[^/.]{2,20}"

    def to_python(self, value: str) -> str:
        code = typed_codes.tidy(value)
        if len(code) not in codes.LENGTHS or code.isalpha():
            raise ValueError(value)
        return value


register_converter(CodeConverter, "code")

pages = [
    path("qr.svg", code_pages.qr_code, name="tournament-qr"),
    path("poster/", code_pages.poster, name="tournament-poster"),
    path("players/", list_pages.players_page, name="tournament-players"),
    path("cards/", list_pages.cards_page, name="tournament-cards"),
]
in_api = [
    path("players/", api.Players.as_view()),
    path("players/preview/", api.Preview.as_view()),
    path("players/rename/", api.Rename.as_view()),
    path("cards/", api.Cards.as_view()),
    path("cards/replace/", api.ReplaceCard.as_view()),
]

urlpatterns = [
    path("join/", code_pages.join, name="tournament-code"),
    path("<code:code>", code_pages.join),
    path("<code:code>/", code_pages.join),
    path("tournaments/<str:tournament_id>/", include(pages)),
    path("api/v1/tournaments/<str:tournament_id>/", include(in_api)),
    path("api/v1/codes/<str:code>/", api.Code.as_view()),
]
