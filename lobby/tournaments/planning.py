"""How long games take, and so which system and how many rounds suit a tournament."""

from msgspec.structs import replace

from games.referee.judging.seating import read_clock
from games.rules import Increment, PerMove
from lobby.tournaments import systems, tables
from lobby.tournaments.models import System, Tournament

#: Each player's moves in a long game.
_MOVES = 25
_UNTIMED_SECONDS = 900
_USUAL_PAUSE_SECONDS = 60


def long_game_seconds(clock: dict[str, float] | None) -> float:
    match read_clock(clock):
        case Increment(initial=initial, increment=increment):
            return 2 * (initial + _MOVES * increment)
        case PerMove(per_move=per_move):
            # A move takes about half of what is allowed.
            return _MOVES * per_move
    return _UNTIMED_SECONDS


def _pause(tournament: Tournament) -> int:
    return _USUAL_PAUSE_SECONDS if tournament.pause is None else tournament.pause


def seconds_for(tournament: Tournament, rounds: int) -> float:
    playing = rounds * tournament.games * long_game_seconds(tournament.clock)
    return playing + (rounds - 1) * _pause(tournament)


def suggestion(tournament: Tournament, players: int) -> systems.Suggestion:
    pause, seconds = _pause(tournament), long_game_seconds(tournament.clock)
    minutes = None if tournament.is_correspondence else tournament.minutes
    return systems.suggest(players, minutes, seconds, tournament.games, pause)


def swiss_rounds(tournament: Tournament, players: int) -> int:
    """The organiser's number, or one for this field."""
    if tournament.rounds:
        return tournament.rounds
    suggested = suggestion(tournament, players)
    if suggested.system == System.SWISS:
        return suggested.rounds
    enough_for_a_winner = max(1, players - 1).bit_length()
    if suggested.system == System.ARENA:
        return enough_for_a_winner
    return max(enough_for_a_winner, systems.most_swiss_rounds(players))


def total_rounds(tournament: Tournament, players: int) -> int:
    field = tuple(systems.Entrant(number) for number in range(players))
    rounds = swiss_rounds(tournament, players)
    return systems.total_rounds(replace(tables.rules_of(tournament), entrants=field, rounds=rounds))


def has_too_many_rounds(tournament: Tournament, players: int) -> bool:
    """Whether a Swiss may run out of legal pairings, and end early."""
    most = max(systems.most_swiss_rounds(players), (players - 1).bit_length())
    return tournament.system == System.SWISS and players > 1 and (tournament.rounds or 0) > most
