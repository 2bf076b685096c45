"""The review page, the analysis board, and playing on from a position."""

from typing import Any

from asgiref.sync import async_to_sync
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.sign_in import guests
from games.five.records.model import Record
from games.five.records.tree import LONGEST_COMMENT
from games.five.study import access, positions, subjects
from games.five.study.forms import rule_choices
from games.models import Match
from games.pages.next_game import next_game
from games.presenting import replays
from games.presenting.levels import levels_of
from games.presenting.translator import Translator
from games.referee import commands, opening
from games.referee.judging.seating import NewRoom
from games.rules import Text
from games.rules.caro import Caro, wording
from games.rules.caro.model import CaroOptions
from games.rules.caro.openings.names import name_in
from games.rules.caro.positions import follow
from games.rules.codec import to_data
from games.rules.registry import all_games

#: The computer's strength for someone who was not playing it.
USUAL_LEVEL = "hard"


def describe(record: Record) -> dict[str, Any]:
    say = Translator().say
    names = {
        "black": record.black or say(wording.COLOURS["black"]),
        "white": record.white or say(wording.COLOURS["white"]),
    }
    if record.winner in names:
        outcome = Text("{player} wins", player=names[record.winner])
    else:
        outcome = Text("It is a draw") if record.winner else Text("No result")
    return names | {
        "outcome": say(outcome),
        "title": say(all_games()[Caro.id].title(CaroOptions(rule=record.rule))),
        "rule": say(wording.RULE_NAMES[record.rule]),
        "statement": say(wording.STATEMENTS[record.rule]),
        "length": len(record.moves),
    }


def _levels(played: str = "") -> dict[str, Any]:
    levels = [(level.name, Translator().say(level.short_label)) for level in levels_of(Caro())]
    return {"levels": levels, "usual_level": played or USUAL_LEVEL}


@require_safe
@never_cache
def review(request: HttpRequest, **key: str) -> HttpResponse:
    subject = subjects.find_finished(**key)
    access.check_not_playing(request)
    source, record, viewer = subject.source, subject.record, request.user.pk
    standing = follow(record.size, record.rule, record.moves)
    bots = [player.bot for player in source.players.all()] if isinstance(source, Match) else []
    side = subject.users.index(viewer) if viewer and viewer in subject.users else None
    room = replays.snapshot_of(source) if isinstance(source, Match) and side is not None else None
    line = standing.line if standing.won else None
    how_won = line and wording.how_won(record.size, record.rule, record.moves, line)
    context = _levels(max(bots, default="")) | {
        "next_game": next_game(room) if room else None,
        "source": source,
        "record": record,
        "about": describe(record),
        "how_won": how_won and Translator().say(how_won),
        "played": isinstance(source, Match),
        "own": viewer is not None and viewer == getattr(source, "owner_id", None),
        "rules": rule_choices(),
        "sizes": positions.SIZES,
        "to_study": reverse(f"{subject.kind}-study", args=[source.pk]),
        "files": f"{subject.kind}-file",
        "preview": reverse(f"{subject.kind}-preview", args=[source.pk]),
        "data": {
            "size": record.size,
            "rule": record.rule,
            "moves": record.moves,
            "opening": name_in(record.rule, record.size, record.moves),
            "line": to_data(line),
            "over": standing.over,
            "side": side,
            "url": reverse(f"{subject.kind}-review-api", args=[source.pk]),
        },
    }
    return render(request, "study/review.html", context)


def board_context(position: positions.Position) -> dict[str, Any]:
    """What the analysis board's template needs."""
    return _levels() | {
        "rules": rule_choices(),
        "sizes": positions.SIZES,
        "longest_comment": LONGEST_COMMENT,
        "outside_engines": settings.CARO_ENGINES,
        "data": Translator().data(positions.judge(position)),
    }


@require_safe
@never_cache
def analysis(request: HttpRequest) -> HttpResponse:
    access.check_not_playing(request)
    query = request.GET.copy()
    query.setdefault("rule", all_games()[Caro.id].preselected_options(get_language()).rule)
    position = positions.from_query(query)
    shown = {"size": position.size, "rule": position.rule, "moves": " ".join(position.moves)}
    context = board_context(position) | {"preview": reverse("position-preview", query=shown)}
    return render(request, "study/analysis.html", context)


@require_POST
def play_on(request: HttpRequest) -> HttpResponse:
    """The visitor takes the side to move, against the computer."""
    access.check_not_playing(request)
    position = positions.from_query(request.POST)
    room = NewRoom(
        game=Caro.id,
        options=to_data(CaroOptions(position.rule, position.size, start=position.moves)),
        clock=None,
        private=True,
        bots=[request.POST.get("level") or USUAL_LEVEL],
        first=len(position.moves) % 2,
    )
    user = guests.acting_user(request)
    snapshot = async_to_sync(opening.create)(user.pk, room)
    async_to_sync(commands.expect_socket)(snapshot, user.pk)
    return redirect("room", snapshot.id)
