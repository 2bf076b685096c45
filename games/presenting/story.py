"""A room in sentences, for those who play with no board."""

import msgspec

from games.models import Move
from games.presenting.reader import Reader
from games.presenting.rooms import game_events
from games.referee.table import Table
from games.rules import Event, Text

RECENT_CHANGES = 40


class Story(msgspec.Struct):
    seq: int
    position: list[Text]
    #: What has happened lately, oldest first.
    events: list[Text]


def story(table: Table, seat: int | None, reader: Reader) -> Story:
    if table.match is None:
        return Story(table.seq, [], [])
    game, state = table.game, table.match.state
    moves = Move.objects.filter(match=table.match.id, seq__lte=table.seq).order_by("-seq")
    stored = reversed(moves.values_list("events", flat=True)[:RECENT_CHANGES])
    events = [event for text in stored for event in msgspec.json.decode(text, type=list[Event])]
    told = [seen["text"] for seen in game_events(table, state, events, seat, reader)]
    return Story(
        table.seq, list(game.describe_view(game.view(state, seat))), list(filter(None, told))
    )
