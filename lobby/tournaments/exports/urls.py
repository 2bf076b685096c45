"""Under `/tournaments/ID/`."""

from django.urls import path

from lobby.tournaments.exports import cross_table, downloads, sheets

urlpatterns = [
    path("cross-table/", cross_table.page, name="tournament-cross-table"),
    path("print/", sheets.choices, name="tournament-print"),
    path("print/pairings/", sheets.pairings, name="tournament-print-pairings"),
    path("print/standings/", sheets.standings, name="tournament-print-standings"),
    path("print/certificates/", sheets.certificates, name="tournament-certificates"),
    path("results.csv", downloads.csv, name="tournament-csv"),
    path("results.trf", downloads.trf, name="tournament-trf"),
    path("games.<slug:extension>", downloads.games, name="tournament-games"),
]
