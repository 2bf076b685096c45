"""A room in sentences, for those who play with no board, or cannot see it."""

from functools import partial

import msgspec
from django.db.models import QuerySet

from games.models import Move
from games.presenting.rooms import game_events
from games.presenting.translator import Translator
from games.referee.judging.snapshot import NOTICE, RoomSnapshot
from games.rules import Event, Text

RECENT_CHANGES = 40


class Story(msgspec.Struct):
    seq: int
    position: list[Text]
    #: What has happened lately, oldest first.
    events: list[Text]
    #: The seq of each of `events`.
    event_seqs: list[int] = []
    #: What the latest step that was not taken back did.
    last_move: list[Text] = []


def stored_events(text: str) -> list[Event]:
    return msgspec.json.decode(text, type=list[Event])


def _last_step(room: RoomSnapshot, newest_first: QuerySet[Move]) -> list[Event]:
    steps = newest_first.filter(kind__in=[Move.Kind.PLAY, Move.Kind.WAKE], ply=room.progress.ply)
    events = stored_events(steps.values_list("events", flat=True).first() or "[]")
    return [event for event in events if not event.type.startswith(NOTICE)]


def sentences_of(
    room: RoomSnapshot, seat: int | None, translator: Translator, events: list[Event]
) -> list[Text]:
    seen = game_events(room, room.state, events, seat, translator)
    return [event["text"] for event in seen if event["text"]]


def story(room: RoomSnapshot, seat: int | None, translator: Translator) -> Story:
    if room.match is None:
        return Story(room.seq, [], [])
    game, state = room.game, room.match.state
    sentences = partial(sentences_of, room, seat, translator)
    moves = Move.objects.filter(match=room.match.id, seq__lte=room.seq).order_by("-seq")
    stored = reversed(moves.values_list("seq", "events")[:RECENT_CHANGES])
    told = [(seq, sentence) for seq, text in stored for sentence in sentences(stored_events(text))]
    return Story(
        room.seq,
        list(game.describe_view(game.view(state, seat))),
        [sentence for _, sentence in told],
        [seq for seq, _ in told],
        sentences(_last_step(room, moves)),
    )
