"""The lobby socket's topics `tournament` and `whole_tournament`."""

from collections.abc import Hashable, Mapping
from typing import Any

from msgspec.structs import asdict, replace

from accounts.sign_in.identity import Identity
from games.presenting.translator import Translator
from games.runtime import database
from lobby.topics.feeds import Feed
from lobby.topics.registry import Subscribe, place_for, register
from lobby.tournaments.finding import find
from lobby.tournaments.models import Tournament
from lobby.tournaments.presenting import states
from lobby.tournaments.presenting.shapes import TournamentState

#: Above this many players, a frame has only the rows near the top and near its reader.
SMALL_FIELD = 64
_TOP_ROWS, _NEAR_ROWS, _TOP_BOARDS = 10, 5, 6
#: An arena's frame also has this many of its latest finished pairings.
_LATEST_RESULTS = 20
#: The clubs of tournaments that were followed lately. A tournament's club never changes.
_clubs: dict[str, str | None] = {}
_CLUBS_KEPT = 1000

#: The state and who is offline, or None once the tournament is deleted.
_Reading = tuple[states.Shared, list[int]] | None


def current(state: TournamentState) -> TournamentState:
    """With the pairings of the latest round alone, or an arena's latest."""
    pairings = [pairing for pairing in state.pairings if pairing.round == state.round]
    if state.rounds is None:
        finished = [pairing.id for pairing in pairings if pairing.points is not None]
        old = set(finished[:-_LATEST_RESULTS])
        pairings = [pairing for pairing in pairings if pairing.id not in old]
    return replace(state, pairings=pairings)


def excerpt(state: TournamentState) -> TournamentState:
    """What one of hundreds of phones needs of `current`."""
    if state.players <= SMALL_FIELD or state.organising:
        return state
    place = next((i for i, row in enumerate(state.standings) if row.number == state.you), 0)
    near = state.standings[max(_TOP_ROWS, place - _NEAR_ROWS) : place + _NEAR_ROWS + 1]
    top = [pairing for pairing in state.pairings if pairing.points is None][:_TOP_BOARDS]
    own = [p for p in state.pairings if state.you in p.numbers and p not in top]
    return replace(state, standings=state.standings[:_TOP_ROWS] + near, pairings=top + own)


async def followed_id(feed: Feed[str, Any], identity: Identity, request: Subscribe) -> str:
    """Hundreds subscribe at the end of each game, and only the first needs a query."""
    wanted = request.id or ""
    if not (feed.is_followed(wanted) and wanted in _clubs):
        tournament = await database.read(find, wanted)
        if len(_clubs) >= _CLUBS_KEPT:
            _clubs.clear()
        _clubs[wanted] = tournament.club_id
    if club_id := _clubs[wanted]:
        await place_for(identity, club_id)
    else:
        identity.circle.require_entry(None)
    return wanted


class TournamentFeed(Feed[str, _Reading]):
    open_to_pupils = True
    #: Players come and go without telling this feed.
    repair_seconds = 3
    #: Games come first, so a large tournament is sent less often.
    rest_ratio = 10
    sockets_at_once = 20

    def __init__(self, name: str, gap_seconds: float, *, whole: bool) -> None:
        super().__init__(name)
        self.gap_seconds, self._whole = gap_seconds, whole

    async def subject_for(self, identity: Identity, request: Subscribe) -> str:
        return await followed_id(self, identity, request)

    def read(self, subjects: set[str], now: int) -> Mapping[str, _Reading]:
        readings: dict[str, _Reading] = dict.fromkeys(subjects)
        for tournament in Tournament.objects.filter(pk__in=subjects):
            common = states.shared(tournament)
            common = common._replace(state=current(common.state))
            readings[tournament.pk] = common, states.offline_numbers(common)
        return readings

    def variant(self, value: _Reading, identity: Identity) -> Hashable:
        user_id = identity.user_id
        known = value and (
            user_id in value[0].numbers or states.is_organising(value[0].state, user_id)
        )
        return identity.language, user_id if known else None

    async def encode(self, value: _Reading, identity: Identity) -> str:
        fields: Mapping[str, object] = {"deleted": True}
        if value:
            state = states.for_reader(value[0], identity.user_id, value[1])
            fields = asdict(state if self._whole else excerpt(state))
        return Translator(identity.language).json({"type": self.name, **fields})


_feeds = (
    register(TournamentFeed("tournament", 0.3, whole=False)),
    register(TournamentFeed("whole_tournament", 1, whole=True)),
)


def changed(tournament_id: str) -> None:
    for feed in _feeds:
        feed.changed([tournament_id])
