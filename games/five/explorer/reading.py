"""What was played in a position."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple

from django.db.models import Count, F, Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from msgspec import Struct

from games.five.explorer import engine_games, index, keys
from games.five.explorer.keys import Shape
from games.five.explorer.models import Game, Step, Tally
from games.five.study.positions import Position
from games.presenting.translator import Translator
from games.referee import watching
from games.rules import Text
from games.rules.caro import Caro
from games.rules.caro.board import PASS

EXAMPLES = 5

Source = Literal["all", "site", "engine", "player", "imports"]


class Continuation(Struct):
    at: str
    games: int
    #: Wins for each colour, and draws. An import may have no result.
    black: int
    white: int
    draws: int
    #: How many of `games` the engine played against itself.
    engine: int
    #: Other points that are the same move, because the position is symmetrical.
    same_as: list[str]


class ExampleGame(Struct):
    black: str
    white: str
    winner: str | None
    date: date | None
    #: Opens the game at this position, turned as it was played.
    url: str
    engine: bool = False


class Exploration(Struct):
    #: The most played first.
    moves: list[Continuation]
    #: The latest few.
    examples: list[ExampleGame]
    #: Games are followed for this many moves.
    depth: int = keys.DEPTH


class Among(NamedTuple):
    source: Source = "all"
    #: The player, or the owner of the imports.
    user_id: int | None = None
    #: That the player held.
    colour: str | None = None


def _own_games(among: Among) -> QuerySet[Game]:
    if among.source == "imports":
        return Game.objects.filter(imported__owner=among.user_id or 0)
    seat = {"black": F("black_seat"), "white": 1 - F("black_seat")}.get(among.colour or "")
    held = Q(match__players__seat=seat) if seat else Q()
    return Game.objects.filter(held, match__players__user=among.user_id or 0)


def _stored(position: Position, among: Among) -> tuple[Shape, dict[int, Counter[str]], list[int]]:
    """The results by move, and the latest games."""
    shelf: keys.Shelf = "imports" if among.source == "imports" else "site"
    shape = Shape.after(shelf, position.rule, position.size, position.moves)
    steps = Step.objects.filter(position=shape.key)
    results: dict[int, Counter[str]] = defaultdict(Counter)
    if among.source in ("all", "site"):
        for tally in Tally.objects.filter(position=shape.key):
            results[tally.move].update(black=tally.black, white=tally.white, draw=tally.draws)
    else:
        steps = steps.filter(game__in=_own_games(among))
        for move, winner, count in steps.values_list("move", "game__winner").annotate(Count("pk")):
            results[move][winner] += count
    return shape, results, list(steps.order_by("-game").values_list("game", flat=True)[:EXAMPLES])


def _examples(game_ids: list[int], move: int, reader_id: int | None) -> Iterable[ExampleGame]:
    games = Game.objects.filter(pk__in=game_ids).order_by("-pk")
    latest = list(games.annotate(black=F("imported__black"), white=F("imported__white")))
    query = {"move": move}
    # Asked again, since a match that has just been hidden or voided is in the index for a moment.
    counted = index.counted_matches().filter(watching.visible_to(reader_id))
    counted = counted.defer("state", "progress").prefetch_related("players__user")
    matches = counted.in_bulk([game.match_id for game in latest if game.match_id])
    for game in latest:
        if game.imported_id:
            url = reverse("import-review", args=[game.imported_id], query=query)
            yield ExampleGame(game.black, game.white, game.winner or None, None, url)
        elif match := matches.get(game.match_id):
            names = Translator().names_of(Caro.id, match.players.all())
            black, white = names[game.black_seat], names[1 - game.black_seat]
            url = reverse("match-review", args=[match.pk], query=query)
            yield ExampleGame(black, white, game.winner, timezone.localdate(match.ended_at), url)


def _engine_example(position: Position, game: engine_games.EngineGame) -> ExampleGame:
    name, shown = Translator().say(Text("The engine")), len(position.moves)
    query = {"size": position.size, "rule": position.rule, "moves": " ".join(game.moves)}
    url = reverse("analysis", query=query | {"move": shown})
    return ExampleGame(name, name, game.winner, None, url, engine=True)


def explore(position: Position, among: Among, reader_id: int | None = None) -> Exploration:
    """A pupil gets the site's counts, but none of its games, since those name strangers."""
    if PASS in position.moves or len(position.moves) >= keys.DEPTH:
        return Exploration([], [])
    # By the points that make the move, since each shelf numbers its moves in its own way.
    results: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    by_engine: Counter[tuple[str, ...]] = Counter()
    examples: list[ExampleGame] = []
    if among.source != "engine":
        shape, stored, game_ids = _stored(position, among)
        for move, counts in stored.items():
            results[shape.points_of(move)].update(counts)
        examples += _examples(game_ids, len(position.moves), reader_id)
    if among.source in ("all", "engine"):
        shape = Shape.after("engine", position.rule, position.size, position.moves)
        for move, game in engine_games.by_position(position.rule, position.size).get(shape.key, ()):
            results[points := shape.points_of(move)][game.winner] += 1
            by_engine[points] += 1
            if len(examples) < EXAMPLES:
                examples.append(_engine_example(position, game))
    moves = [
        Continuation(at, n.total(), n["black"], n["white"], n["draw"], by_engine[at, *same], same)
        for (at, *same), n in results.items()
    ]
    moves.sort(key=lambda move: (-move.games, -move.black, -move.white, -move.engine, move.at))
    return Exploration(moves, examples)
