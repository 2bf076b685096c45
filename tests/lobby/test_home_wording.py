from django.core.cache import caches
from msgspec import Struct

from games.rules.registry import all_games


class NoOptions(Struct, frozen=True):
    pass


def test_the_home_page_promises_no_rules_or_levels_that_a_game_lacks(db, client, monkeypatch):
    game = type(all_games()["four-in-a-row"])
    monkeypatch.setattr(game, "bot_levels", game.bot_levels[:1])
    monkeypatch.setattr(game, "options_type", NoOptions)
    monkeypatch.setattr(game, "statement", lambda self, options: self.tagline)
    monkeypatch.setattr(game, "title", lambda self, options: self.name)
    caches["template_fragments"].clear()
    page = client.get("/", {"game": game.id}).text
    caches["template_fragments"].clear()
    assert "Play the computer" in page
    assert "Other rules" not in page
    assert "Gentle to fierce" not in page
