"""An event's games as one SGF collection."""

from msgspec.structs import replace

from games.five.records import sgf
from games.five.study import subjects
from games.models import Match
from games.presenting.match_files import Format, Place
from games.presenting.translator import Translator
from games.rules.codec import read_state
from games.rules.registry import all_games


def _write(match: Match, place: Place, translator: Translator) -> str:
    record = subjects.of_match(match, translator).record
    if not record.moves:
        return ""
    black = read_state(all_games()[match.room.game], match.state).black
    named = replace(record, black=place.names[black], white=place.names[1 - black])
    day = f"{match.started_at:%Y-%m-%d}"
    return sgf.write(named, EV=place.event, RO=str(place.round), DT=day)


SGF = Format("SGF", "application/x-go-sgf; charset=utf-8", _write)
