"""A Channels consumer as the tutorial would have it, on the site's own tables and rules."""

import os
from typing import Any

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "caro_site.settings"
django.setup()

from channels.db import database_sync_to_async  # noqa: E402
from channels.generic.websocket import AsyncJsonWebsocketConsumer  # noqa: E402
from django.conf import settings  # noqa: E402
from django.db import transaction  # noqa: E402
from django.utils import timezone  # noqa: E402

from accounts.sign_in.identity import bearer_of  # noqa: E402
from games.models import Move, Room, Seat  # noqa: E402
from games.rules import Chance, Context, codec  # noqa: E402
from games.rules.caro import Caro  # noqa: E402

GAME = Caro()
settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}


class Consumer(AsyncJsonWebsocketConsumer):
    async def connect(self) -> None:
        self.room = self.scope["path"].split("/")[3]
        self.seat = await self.find_seat()
        await self.channel_layer.group_add(self.room, self.channel_name)
        await self.accept()

    @database_sync_to_async
    def find_seat(self) -> int:
        user = bearer_of(dict(self.scope["headers"])[b"authorization"].decode())
        return Seat.objects.get(room=self.room, user=user).number

    async def receive_json(self, content: dict[str, Any]) -> None:
        await self.channel_layer.group_send(self.room, await self.play(content["action"]))

    @database_sync_to_async
    @transaction.atomic
    def play(self, action: dict[str, Any]) -> dict[str, Any]:
        room = Room.objects.select_for_update(of=["self"]).select_related("match").get(id=self.room)
        state = codec.read_state(GAME, room.match.state)
        assert self.seat in GAME.to_act(state)
        step = GAME.apply(state, self.seat, codec.read_action(GAME, action), Context(0, Chance()))
        room.seq += 1
        room.match.state = codec.write_json(step.state)
        room.save(update_fields=["seq"])
        room.match.save(update_fields=["state"])
        played = {"seat": self.seat, "action": codec.write_json(action), "at": timezone.now()}
        Move.objects.create(room=room, match=room.match, seq=room.seq, ply=0, **played)
        return {
            "type": "state",
            "seq": room.seq,
            "view": codec.to_data(GAME.view(step.state, None)),
        }

    async def state(self, frame: dict[str, Any]) -> None:
        await self.send_json(frame)


application = Consumer.as_asgi()
