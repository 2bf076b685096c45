"""A client of /ratel."""

from google.protobuf.json_format import MessageToDict

from lobby.gateways.ratel import ratel_pb2 as pb
from tests.support.clients import Socket
from tests.support.names import random_tag
from tests.support.waiting import PATIENCE


def nickname():
    return random_tag()


class Ratel(Socket):
    """Frames are read as `{"type": member, field: value}`. A field left off the wire is absent."""

    def __init__(self, server, name="", headers=None):
        super().__init__(server, "/ratel", headers)
        self.id = self.expect("client_connect")["client_id"]
        assert self.receive() == {"type": "nickname_set"}
        self.name = nickname() if name == "" else name
        if self.name is not None:
            self.request("set_nickname", nickname=self.name).expect("show_options")

    def request(self, member, **fields):
        self.send(pb.Request(**{member: fields}).SerializeToString())
        return self

    def receive(self, seconds=PATIENCE):
        self.raw = self.ws.recv(seconds)
        fields = MessageToDict(pb.Response.FromString(self.raw), preserving_proto_field_name=True)
        ((member, values),) = fields.items()
        self.heard.append({"type": member, **values})
        return self.heard[-1]

    def expect(self, *members):
        """The last of the next frames, which must be exactly these."""
        frames = [self.receive() for _ in members]
        assert [frame["type"] for frame in frames] == list(members), frames
        return frames[-1]

    def rooms(self):
        """Also shows that nothing else was on its way."""
        return self.request("get_rooms").expect("show_rooms").get("rooms", [])

    def number_of(self, owner):
        (room,) = (room for room in self.rooms() if room["room_owner"].startswith(owner))
        return room["room_id"]

    def create(self):
        return self.request("create_room").expect("room_create_success")["id"]

    def join(self, number):
        return self.request("join_room", room_id=number).joined()

    def joined(self):
        return self.expect("room_join_success", "game_starting")

    def move(self, row, col):
        return self.request("game_move", row=row, col=col)

    def stone(self):
        stone = self.expect("game_move_success")
        return stone["row"], stone["col"], stone["piece"]


def pair(site, other_server=None):
    """Black and White in a new game, and its room's number."""
    black, white = Ratel(site.server), Ratel(other_server or site.server)
    number = black.create()
    white.join(number)
    black.joined()
    return black, white, number


def play(players, points, watchers=()):
    for index, (row, col) in enumerate(points):
        players[index % 2].move(row, col)
        for client in (*players, *watchers):
            assert client.stone()[:2] == (row, col)


#: Black wins along the top row, while White plays down the left column.
EDGE_GAME = [(0, 0), (1, 0), (0, 1), (2, 0), (0, 2), (3, 0), (0, 3), (4, 0), (0, 4)]
