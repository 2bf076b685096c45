"""Sounds and music. No audio crosses the socket: these name files that the clients have."""

from collections.abc import Sequence
from typing import Literal

from games.rules import Cue, Grid
from games.rules.grids import Sound
from lobby.gateways.playpalace import outgoing
from lobby.gateways.playpalace.outgoing import Packet, PlaySound

Scene = Literal["lobby", "waiting", "playing", "finished"]

TURN = PlaySound("game_pig/turn.ogg")
WIN = PlaySound("gamewin.ogg")
ATTENTION = PlaySound("notify.ogg")
#: For an event to which its game gives no cue.
ANYTHING = PlaySound("click.ogg")
NOTICES = {
    "joined": PlaySound("join.ogg"),
    "returned": PlaySound("join.ogg"),
    "freed": PlaySound("leave.ogg"),
    "replaced": PlaySound("leave.ogg"),
    "started": PlaySound("game_pig/roundstart.ogg"),
    "offered": ATTENTION,
}

_FILES: dict[Sound, str] = {
    "place": "game_chess/setdown.ogg",
    "roll": "game_pig/roll.ogg",
    "gain": "game_pig/bank.ogg",
    "loss": "game_pig/lose.ogg",
    "miss": "game_pirates/cannon1.ogg",
    "hit": "game_pirates/cannonhit1.ogg",
    "destroy": "game_pirates/cannonhit3.ogg",
}
_PLAYLIST = "table"
_TRACKS = ["game_pig/mus.ogg", "playersmus.ogg"]
_LOWEST_PITCH, _HIGHEST_PITCH = 75, 125


def of_cue(cue: Cue, grids: Sequence[Grid]) -> PlaySound:
    """Panned by its cell's column, and pitched by its row."""
    for grid in grids:
        for index, cell in enumerate(grid.cells):
            if cell.id == cue.cell:
                (row, column), rows = divmod(index, grid.width), len(grid.cells) // grid.width
                pan = (2 * column + 1 - grid.width) / max(1, grid.width - 1)
                drop = (_HIGHEST_PITCH - _LOWEST_PITCH) * row / max(1, rows - 1)
                return PlaySound(_FILES[cue.sound], round(100 * pan), round(_HIGHEST_PITCH - drop))
    return PlaySound(_FILES[cue.sound])


def background(scene: Scene, *, playlists: bool) -> list[Packet]:
    """Stops what was playing, and starts what goes with the scene."""
    packets: list[Packet] = [outgoing.StopMusic(), outgoing.StopAmbience()]
    if playlists:
        packets.append(outgoing.RemovePlaylist(_PLAYLIST))
    match scene:
        case "lobby":
            packets.append(outgoing.PlayMusic("mainmus.ogg"))
        case "waiting":
            packets.append(outgoing.PlayMusic("findgamemus.ogg"))
            packets.append(outgoing.PlayAmbience("battle/crowds/ambience_reserves_selections.ogg"))
        case "playing" if playlists:
            packets.append(outgoing.AddPlaylist(_PLAYLIST, _TRACKS, shuffle_tracks=True, repeats=0))
        case "playing":
            packets.append(outgoing.PlayMusic(_TRACKS[0]))
    return packets
