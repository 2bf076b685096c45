"""A dare's page, and the picture that a chat app shows beside its link."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.capacity import limits
from games.five.puzzles import choosing, dares
from games.five.puzzles.api.solving import dare_state
from games.five.puzzles.models import Dare
from games.five.puzzles.pages import context
from games.five.puzzles.problems.puzzle import Puzzle
from games.five.records.model import Record
from games.five.study.sharing import exports, pictures
from games.presenting.translator import Translator
from games.rules.caro import wording


def _words(dare: Dare, puzzle: Puzzle) -> tuple[str, str]:
    """The picture has black and white stones, and so does not speak of X and O."""
    with translation.override(dare.language):
        say = Translator().say
        values = {"side": say(wording.COLOURS[puzzle.solver]), "depth": puzzle.depth}
        goal = _("{side} wins in {depth}").format_map(values)
        if puzzle.kind == "defend":
            goal = _("{side} has only one defence").format_map(values)
        return goal, _("{name} dares you to find it.").format(name=dare.user.username)


@require_safe
@never_cache
def page(request: HttpRequest, dare_id: str) -> HttpResponse:
    dare = dares.find(dare_id)
    puzzle = choosing.find(dare.puzzle, None)
    return context.puzzle_page(
        request,
        puzzle,
        _("A dare from {name}").format(name=dare.user.username),
        "dare",
        dare=Translator().data(dare_state(request, dare)),
        words=_words(dare, puzzle),
        preview=reverse("puzzles:dare-preview", args=[dare.id]),
    )


@require_safe
def preview(request: HttpRequest, dare_id: str) -> HttpResponse:
    limits.spend("pictures by address", limits.address_of(request))
    dare = dares.find(dare_id)
    puzzle = choosing.find(dare.puzzle, None)
    record = Record(puzzle.size, puzzle.rule, puzzle.moves, None)
    response = HttpResponse(pictures.captioned(record, _words(dare, puzzle)), "image/png")
    patch_cache_control(response, max_age=exports.PREVIEW_SECONDS)
    return response
