from typing import Any

from asgiref.sync import async_to_sync
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from games.referee import commands, draft_store
from games.referee.judging import drafts, refusals


class OwnDraft(Struct):
    seq: int
    #: Null if the caller has none for this position.
    action: dict[str, Any] | None


class RoomDraft(Endpoint):
    @documented("get_draft", OwnDraft)
    def get(self, request: Request, room_id: str) -> Response:
        """The caller's draft for the present position."""
        user = self.signed_in()
        room = async_to_sync(commands.load)(room_id)
        if (seat := room.seat_of(user.pk)) is None:
            raise refusals.not_seated()
        return self.reply(OwnDraft(room.seq, drafts.standing(room, seat)))

    @documented("keep_draft", OwnDraft, body=drafts.Draft)
    def post(self, request: Request, room_id: str) -> Response:
        """Keep an action to be played if the caller's time runs out. Nobody else hears of it."""
        user = self.signed_in()
        draft = async_to_sync(draft_store.keep)(room_id, user.pk, self.body(drafts.Draft))
        return self.reply(OwnDraft(draft.seq, draft.action))
