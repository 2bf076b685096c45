"""Games of Caro that go through the referee in this process, with no server."""

from uuid import uuid4

from asgiref.sync import async_to_sync

from games.referee import commands, opening
from games.referee.judging.actions import Act
from tests.support.clients import place


def act(room, seat, action):
    return async_to_sync(commands.act)(room.id, room.seats[seat].user, Act(room.seq, action))[0]


def played(users, points, **settings):
    """The room, after these moves."""
    players = [user.pk for user in users]
    room = async_to_sync(opening.open_match)(uuid4().hex, players, "caro", **settings)
    for at in points.split():
        room = act(room, room.to_act[0], {"type": "pass"} if at == "pass" else place(at))
    return room
