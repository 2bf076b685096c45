"""The site's sockets."""

from channels.routing import URLRouter
from django.urls import path, re_path

from games.live.consumer import RoomConsumer
from games.live.socket import UnknownPath
from lobby.gateways.playpalace.consumer import PlayPalaceSocket
from lobby.gateways.ratel.consumer import RatelSocket
from lobby.live.consumer import LobbyConsumer

sockets = URLRouter(
    [
        path("ws/rooms/<str:room_id>/", RoomConsumer.as_asgi()),
        path("ws/lobby/", LobbyConsumer.as_asgi()),
        re_path(r"^ratel/?$", RatelSocket.as_asgi()),
        # PlayPalace's desktop client can name no path.
        re_path(r"^(?:playpalace/?)?$", PlayPalaceSocket.as_asgi()),
        re_path("", UnknownPath.as_asgi()),
    ]
)
