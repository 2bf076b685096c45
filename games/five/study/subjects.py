"""A game to study, whether it was played here or imported."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.refusals import Refusal
from games.five.records import tree
from games.five.records.model import Record, Winner
from games.five.study.models import ImportedGame
from games.models import Match
from games.presenting.translator import Translator, absent_name
from games.referee.judging.snapshot import VOID_REASONS
from games.rules.caro import Caro
from games.rules.caro.model import CaroOptions, State
from games.rules.caro.openings import laid_out
from games.rules.caro.openings.names import name_in
from games.rules.caro.wording import OPENING_NAMES
from games.rules.codec import read_options, read_state
from games.rules.registry import all_games


@dataclass(frozen=True)
class Subject:
    source: Match | ImportedGame
    record: Record
    #: How many stones were laid out, not played to win, so that nobody is blamed for them.
    laid_out: int = 0
    #: The users who held Black and White.
    users: tuple[int | None, int | None] = (None, None)

    @property
    def kind(self) -> str:
        """The first word in the names of its routes."""
        return "match" if isinstance(self.source, Match) else "import"

    @property
    def ended_at(self) -> datetime | None:
        """None for an import, and for a match that is being played."""
        return self.source.ended_at if isinstance(self.source, Match) else None

    def whole(self) -> Record:
        """As a file has it: with a match's date, or an import's tree, which is loaded only now."""
        if isinstance(self.source, ImportedGame):
            return replace(self.record, tree=self.source.tree)
        return replace(self.record, date=timezone.localdate(self.source.started_at).isoformat())


def matches() -> QuerySet[Match]:
    played = Match.objects.filter(room__game=Caro.id)
    return played.select_related("room").prefetch_related("players__user")


def _winner(match: Match, black: int) -> Winner | None:
    if match.winners is None or match.reason in VOID_REASONS:
        return None
    return "draw" if not match.winners else "black" if black in match.winners else "white"


def _tree_of_opening(options: CaroOptions, state: State) -> str:
    """For SGF: the opening's names, and the offered fifth moves as labels. Blank if it has none."""
    kind = None if options.opening == "free" else OPENING_NAMES[options.opening].render()
    if not (
        called := ", ".join(filter(None, (kind, name_in(state.rule, state.size, state.moves))))
    ):
        return ""
    nodes = tree.of_moves(state.moves)
    nodes[0].other = {"ON": [called]}
    if state.fifths:
        nodes[4].labels = {at: str(number) for number, at in enumerate(state.fifths, 1)}
    return tree.pack(nodes)


def of_match(match: Match, translator: Translator) -> Subject:
    game = all_games()[Caro.id]
    state: State = read_state(game, match.state)
    options: CaroOptions = read_options(game, match.room.options)
    black, white = sorted(match.players.all(), key=lambda player: player.seat != state.black)
    names = [
        p.user.username if p.user else translator.say(absent_name(game.id, p.bot))
        for p in (black, white)
    ]
    winner = _winner(match, state.black)
    record = Record(state.size, state.rule, state.moves, winner, names[0], names[1])
    record = replace(record, tree=_tree_of_opening(options, state))
    return Subject(match, record, laid_out(options), (black.user_id, white.user_id))


def of_import(game: ImportedGame) -> Subject:
    return Subject(game, game.record())


def lookup(match_id: str | None, import_id: str | None) -> Subject | None:
    if import_id is not None:
        game = ImportedGame.objects.defer("tree").filter(id=import_id).first()
        return of_import(game) if game else None
    match = matches().filter(id=match_id).first()
    return of_match(match, Translator()) if match else None


def find(match_id: str | None = None, import_id: str | None = None) -> Subject:
    if subject := lookup(match_id, import_id):
        return subject
    raise Http404


def find_finished(**key: Any) -> Subject:
    subject = find(**key)
    if isinstance(subject.source, Match) and subject.source.ended_at is None:
        raise Refusal("not_playing", _("This game is still being played."))
    return subject
