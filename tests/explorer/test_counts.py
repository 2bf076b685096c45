"""The explorer against a count that knows nothing of its keys."""

from collections import Counter, defaultdict
from random import Random

import msgspec
import pytest
from django.utils import timezone

from accounts.models import User
from games.five.explorer import engine_games, feeding, index, keys, reading
from games.five.explorer.models import Game, Step, Tally
from games.five.explorer.reading import Among
from games.five.study.positions import SIZES, Position
from games.models import Match, Player, Room
from games.models.rooms import new_id
from games.referee import privacy
from games.rules.caro import Caro
from games.rules.caro.board import coordinates, point_name
from games.rules.caro.model import State
from games.rules.caro.positions import follow
from tests.support.games import corpus

pytestmark = pytest.mark.django_db

SITE = Among("site")


def turned(point, size, symmetry):
    x, y = coordinates(point)
    for _ in range(symmetry % 4):
        x, y = y, size - 1 - x
    return point_name(size - 1 - x if symmetry >= 4 else x, y)


def store(moves, winner="black", rule="freestyle", size=15, black=0, users=(), **room):
    fields = {"options": {}, "private": False, "rated": False, "first": 0, "changed_at": 0}
    state = State(rule, size, 0, black, "play", tuple(moves))
    match = Match.objects.create(
        id=new_id(),
        room=Room.objects.create(id=new_id(), game=Caro.id, **fields | room),
        first=0,
        format_version=Caro.format_version,
        state=msgspec.json.encode(state).decode(),
        winners={"black": [black], "white": [1 - black], "draw": []}[winner],
        started_at=timezone.now(),
        ended_at=timezone.now(),
    )
    for seat, user in enumerate(users or (None, None)):
        Player.objects.create(match=match, seat=seat, user=user)
    return match.pk


def counts(moves="", among=SITE):
    found = reading.explore(Position(15, "freestyle", tuple(moves.split())), among).moves
    return {move.at: (move.black, move.white, move.draws) for move in found}


def brute_force(games):
    """Every image of every game is laid out, and each game is counted once for each point."""
    table = defaultdict(lambda: defaultdict(dict))
    for number, (rule, size, moves, winner) in enumerate(games):
        for symmetry in range(8):
            image = [turned(point, size, symmetry) for point in moves[: keys.DEPTH]]
            for n, point in enumerate(image):
                stones = frozenset(image[:n:2]), frozenset(image[1:n:2])
                table[rule, size, stones][point][number] = winner
    return table


def assert_counts_agree(games, depths):
    index.update_matches([store(m, winner, rule, size) for rule, size, m, winner in games])
    table = brute_force(games)
    asked = {(r, size, tuple(moves[:n])) for r, size, moves, _winner in games for n in depths}
    for rule, size, moves in asked:
        for symmetry in range(8):
            image = tuple(turned(point, size, symmetry) for point in moves)
            played = table[rule, size, (frozenset(image[::2]), frozenset(image[1::2]))]
            found = reading.explore(Position(size, rule, image), SITE).moves
            assert {
                point: +Counter(black=move.black, white=move.white, draw=move.draws)
                for move in found
                for point in (move.at, *move.same_as)
            } == {point: Counter(winners.values()) for point, winners in played.items()}
            reached = {number for winners in played.values() for number in winners}
            assert sum(move.games for move in found) == len(reached)


@pytest.fixture
def no_examples(monkeypatch):
    monkeypatch.setattr(reading, "_examples", lambda *asked: [])


@pytest.mark.slow
def test_seeded_games_are_counted_as_by_brute_force(no_examples):
    """Nine points, so that games often meet by another order or another turn."""
    random, games = Random(22), []
    for _ in range(120):
        rule, size = random.choice([("freestyle", 15), ("caro", 15), ("caro", 20), ("caro", 30)])
        middle = range((size - 2) // 2, (size + 3) // 2)
        points = [point_name(x, y) for x in middle for y in middle]
        moves = random.sample(points, min(len(points), random.randint(1, 7)))
        games.append((rule, size, moves, random.choice(["black", "white", "draw"])))
    assert_counts_agree(games, (0, 1, 2, 3, 5))


@pytest.mark.corpus
@pytest.mark.slow
@pytest.mark.sqlite_only
def test_the_corpus_is_counted_as_by_brute_force(no_examples):
    rows = corpus.rows("games.jsonl")
    games = [(r["rule"], r["size"], r["moves"], r["winner"] or "draw") for r in rows]
    assert_counts_agree(games, range(keys.DEPTH))


def test_a_corrected_voided_or_hidden_game_changes_the_counts():
    kept = store(["h8", "i9", "j8"])
    other = store(["h8", "g7", "f8"], origin_kind="tournament", origin_id="cup")
    for _ in range(2):
        index.update_matches([kept, other])
    assert counts("h8") == {"i9": (2, 0, 0)}
    Match.objects.filter(pk=kept).update(winners=[1])
    index.update_matches([kept])
    assert counts("h8 i7") == {"j8": (1, 1, 0)}

    privacy.hide_rooms("tournament", "cup")
    examples = reading.explore(Position(15, "freestyle"), SITE).examples
    assert [game.url for game in examples] == [f"/matches/{kept}/review/?move=0"]
    (job,) = feeding.take_games.jobs()
    index.update_matches(job.arguments["matches"])
    assert counts("h8") == {"i9": (0, 1, 0)}
    Match.objects.filter(pk=kept).update(reason="voided")
    index.update_matches([kept])
    assert [model.objects.count() for model in (Game, Step, Tally)] == [0, 0, 0]


def test_private_games_set_stones_and_what_follows_a_pass_are_left_out():
    opening = ["h8", "i9", "j8", "a1", "b3", "c5"]
    index.update_matches(
        [
            store(["a1", "b2"], private=True),
            store(["c3", "d4", "e6"], options={"start": ["c3", "d4"]}),
            store([*opening, "pass", "d7", "e9"], rule="renju"),
        ]
    )
    assert counts() == counts("c3") == {}
    assert list(counts("c3 d4").values()) == [(1, 0, 0)]
    assert Step.objects.count() == 1 + len(opening)


def test_one_player_can_be_asked_for_by_colour():
    lan, minh, other = (User.objects.create(username=name) for name in ("Lan", "Minh", "Khoa"))
    index.update_matches(
        [
            store(["h8"], users=[lan, minh]),
            store(["h9"], "white", users=[lan, minh], black=1),
            store(["i9"], users=[minh, other]),
        ]
    )
    assert counts(among=Among("player", lan.pk)) == {"h8": (1, 0, 0), "h9": (0, 1, 0)}
    assert list(counts(among=Among("player", lan.pk, "black"))) == ["h8"]
    (game,) = reading.explore(Position(15, "freestyle"), Among("player", lan.pk, "white")).examples
    assert (game.black, game.white, game.winner) == ("Minh", "Lan", "white")


@pytest.mark.slow
@pytest.mark.sqlite_only
@pytest.mark.parametrize("rule", ["freestyle", "standard", "renju", "caro", "caro-exact"])
def test_the_engines_games_are_legal_and_marked_as_its_own(rule):
    for size in SIZES:
        games = engine_games.read(rule, size)
        for winner, moves in games:
            standing = follow(size, rule, moves)
            assert standing.over
            assert winner == ("draw" if standing.drawn else ("white", "black")[len(moves) % 2])
        found = reading.explore(Position(size, rule), Among())
        assert sum(move.engine for move in found.moves) == len(games) >= 20
        assert {game.engine for game in found.examples} == {True}
