"""Serves a component's own web page, which the site does not trust."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from games.components.game import Component
from games.rules.registry import all_games

# The frame's own sandbox does nothing for someone who is lured to this address directly.
POLICY = (
    "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; "
    "style-src 'unsafe-inline'; img-src data:; font-src data:; media-src data:; "
    "form-action 'none'; base-uri 'none'; frame-ancestors 'self'"
)


@require_safe
@never_cache
@xframe_options_sameorigin
def page(request: HttpRequest, game_id: str) -> HttpResponse:
    game = all_games().get(game_id)
    if not isinstance(game, Component) or not game.page:
        raise Http404
    headers = {"Content-Security-Policy": POLICY, "X-DNS-Prefetch-Control": "off"}
    return HttpResponse(game.page, headers=headers)
