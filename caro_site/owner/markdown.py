"""The owner's Markdown as HTML that is safe to put in a page."""

from functools import lru_cache

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

#: No pictures, since a page must ask nothing of another host.
_TAGS = """
    a blockquote br code em h2 h3 h4 h5 h6 hr li ol p pre s strong table tbody td th thead tr ul
"""
_parser = MarkdownIt("js-default").disable("image")


@lru_cache(maxsize=8)
def as_html(text: str) -> SafeString:
    tokens = _parser.parse(text)
    headings = [token for token in tokens if token.type.startswith("heading_")]
    # The page has an h1 of its own, so the text's largest heading becomes an h2.
    shift = 2 - min((int(heading.tag[1]) for heading in headings), default=2)
    for heading in headings:
        heading.tag = f"h{min(6, int(heading.tag[1]) + shift)}"
    clean = nh3.clean(
        _parser.renderer.render(tokens, _parser.options, {}),
        tags=set(_TAGS.split()),
        attributes={"a": {"href", "title"}, "ol": {"start"}},
        url_schemes={"http", "https", "mailto", "tel"},
    )
    return mark_safe(clean)
