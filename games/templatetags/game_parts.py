"""Finds a game's own templates and scripts in its `assets` folders. Each is optional."""

from functools import cache
from typing import Any

from django import template
from django.contrib.staticfiles import finders
from django.template.loader import get_template, render_to_string
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.translation import gettext as _

from games.presenting.grid_boards import is_drawn
from games.presenting.levels import Level, levels_of
from games.presenting.translator import Translator, level_name
from games.rules import Character, Text
from games.rules.contract import AnyGame

register = template.Library()


@register.filter
def say(text: Text) -> str:
    return Translator().say(text)


@register.filter
def level(name: str) -> str:
    return say(level_name(name))


@register.filter
def levels(game: AnyGame) -> list[Level]:
    return levels_of(game)


@register.simple_tag
def game_part(game: AnyGame, name: str, **context: Any) -> str:
    """Renders games/ASSETS/NAME.html, or else the generic games/NAME.html."""
    names = [f"games/{game.assets}/{name}.html", f"games/{name}.html"]
    return render_to_string(names, {"game": game, **context})


@register.simple_tag
def game_template(game: AnyGame, name: str) -> str:
    """The path of games/ASSETS/NAME.html for `include`, or blank if the game has none."""
    path = f"games/{game.assets}/{name}.html"
    try:
        get_template(path)
    except template.TemplateDoesNotExist:
        return ""
    return path


@cache
def _has_file(path: str) -> bool:
    return bool(finders.find(path))


@register.simple_tag
def game_file(game: AnyGame, name: str) -> str:
    path = f"games/{game.assets}/{name}"
    return static(path) if _has_file(path) else ""


@register.simple_tag
def board_script(game: AnyGame, plain: bool) -> str:
    """The game's own board, or else the one drawn from its grids, or else the one of text."""
    if not plain and _has_file(own := f"games/{game.assets}/board.js"):
        return own
    return "js/grids/board.js" if not plain and is_drawn(game) else "js/room/plain-board.js"


@register.simple_tag
def face(game: AnyGame, character: Character) -> str:
    picture = '<svg class="pen face" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(picture, game_file(game, "faces.svg"), character.face)


@register.filter
def new_room_label(game: AnyGame) -> str:
    """A game with no options has no other rules to offer."""
    return _("Other rules") if game.options_type.__struct_fields__ else _("More options")
