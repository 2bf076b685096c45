"""docs/api.md names every field that the API and the sockets carry."""

import re

import msgspec
import pytest

from accounts.api.endpoints import Guest, NewGuest
from games.api import catalogue, drafts, me, rooms
from games.live.consumer import RoomConsumer
from games.presenting import frames, matches, replays, story
from games.referee import hints
from games.referee.judging import actions, seating
from lobby.chat import messages
from lobby.inbox import contents
from lobby.live.consumer import LobbyConsumer
from lobby.profiles import friend_list
from tests.support.servers.site import ROOT

SENT = [NewGuest, seating.NewRoom, rooms.Join, actions.PlatformAction]
SENT += [RoomConsumer.frame_type, LobbyConsumer.frame_type]
RECEIVED = [Guest, me.Caller, catalogue.GameDescription, rooms.RoomPage, rooms.OpenChoice]
RECEIVED += [frames.Presence, story.Story, hints.Hint, matches.MatchRecord, replays.ReplayStep]
RECEIVED += [drafts.OwnDraft]
RECEIVED += [replays.ReplayPosition, messages.Line, contents.Inbox, friend_list.Friend]


@pytest.mark.parametrize("kinds", [SENT, RECEIVED])
def test_every_field_is_documented(kinds):
    quoted = re.findall("`([^`\n]+)`", (ROOT / "docs/api.md").read_text(encoding="utf-8"))
    named = set(re.findall(r"\w+", " ".join(quoted)))
    _, schemas = msgspec.json.schema_components(kinds, schema_hook=lambda _: {"type": "string"})
    fields = {field for schema in schemas.values() for field in schema.get("properties", ())}
    assert fields - named == set()
