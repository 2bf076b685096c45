"""docs/api.md lists the fields of every object that the API and the sockets carry."""

import re

import msgspec

from accounts.api.endpoints import Guest, NewGuest
from games.api import catalogue, drafts, me, rooms
from games.live.consumer import RoomConsumer
from games.presenting import frames, matches, replays, story
from games.referee import hints
from games.referee.judging import actions, seating
from lobby.chat import emotes, messages, topic
from lobby.inbox import contents
from lobby.live.consumer import LobbyConsumer
from lobby.matchmaking import challenge_api
from lobby.notifications import api as notifications
from lobby.notifications.bell import Bell
from lobby.profiles import friend_list
from tests.support.servers.site import ROOT

SENT = [NewGuest, seating.NewRoom, rooms.Join, actions.PlatformAction]
SENT += [RoomConsumer.frame_type, LobbyConsumer.frame_type]
RECEIVED = [Guest, me.Caller, catalogue.GameDescription, rooms.RoomPage, rooms.OpenChoice]
RECEIVED += [frames.Presence, story.Story, hints.Hint, matches.MatchRecord, replays.ReplayStep]
RECEIVED += [drafts.OwnDraft]
RECEIVED += [emotes.Emoted, topic.ChatRules]
SENT += [challenge_api.ChallengeAnswer, notifications.Seen, notifications.PushSubscription]
RECEIVED += [challenge_api.Answered, notifications.NotificationState, notifications.PushState, Bell]
RECEIVED += [replays.ReplayPosition, messages.Line, contents.Inbox, friend_list.Friend]


PAGE = (ROOT / "docs/api.md").read_text(encoding="utf-8")


def quoted(text):
    return re.findall(r"`(\w+)\??`", text)


def shapes_in(page):
    """The sets of fields that the page lists together, in braces or in a table."""
    for code in re.findall("`([^`\n]+)`", page):
        while inner := re.search(r"\{([^{}]*)\}", code):
            yield re.findall(r"(?:^|, )(\w+)", inner[1])
            code = code.replace(inner[0], "")
    for table in re.findall(r"(?:^\|.*\n)+", page, re.MULTILINE):
        heading, _, *rows = (line.split("|")[1:] for line in table.splitlines())
        if heading[0].strip() == "Field":
            yield [field for row in rows for field in quoted(row[0])]
        elif heading[1].strip() == "Fields":
            # What follows a colon describes the field's values.
            yield from (quoted(row[1].partition(":")[0]) for row in rows)


def undocumented(page):
    """An object's fields must be listed together, so another object's `id` does not count."""
    shapes = [set(shape) - {"type"} for shape in shapes_in(page)]
    kinds = [*SENT, *RECEIVED]
    _, schemas = msgspec.json.schema_components(kinds, schema_hook=lambda _: {"type": "string"})
    fields = {
        name: set(schema.get("properties", ())) - {"type"} for name, schema in schemas.items()
    }
    return {name: own for name, own in fields.items() if own and own not in shapes}


def test_every_field_is_documented():
    assert undocumented(PAGE) == {}


def test_a_field_with_a_common_name_is_missed_too():
    assert list(undocumented(PAGE.replace("{id, name, token}", "{name, token}"))) == ["Guest"]
