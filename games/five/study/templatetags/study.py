from typing import Any

from django import template
from django.urls import reverse

from accounts.pages import links
from games.five.study.sharing.pictures import PREVIEW

register = template.Library()


@register.simple_tag
def file_links(route: str, game_id: str | None) -> list[tuple[str, str]]:
    labels = {"sgf": "SGF", "psq": "psq", "txt": "TXT", "png": "PNG"}
    key = [game_id] if game_id else []
    return [(label, reverse(route, args=[*key, end])) for end, label in labels.items()]


@register.inclusion_tag("study/preview_tags.html", takes_context=True)
def preview_tags(context: template.Context, path: str) -> dict[str, Any]:
    """What a chat app needs to show the picture at `path` beside a link."""
    width, height = PREVIEW
    return {"url": links.shareable_url(context["request"], path), "width": width, "height": height}
