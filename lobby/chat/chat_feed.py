"""Carries chat to its listeners on every process, and keeps what they have seen true.

Each process holds the latest lines of the chats that it serves. Whatever may have changed one of
them only marks that chat as stale. It is then read again, and each listener hears the difference.
"""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Protocol

import msgspec
from django.core.cache import cache
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from accounts.sign_in.identity import Identity
from games.runtime import background, database
from games.runtime.fan_out import in_turns
from games.runtime.relay import Bulletin, relay
from lobby.chat import chat_changes, emotes, messages, places

KIND = "chat"
EMOTE_KIND = "emote"
MAX_CHATS_PER_SOCKET = 10
#: Someone who comes back within this time is not announced again.
NOTICE_SECONDS = 600
#: In case news was lost.
REPAIR_SECONDS = 30
#: A chat with more listeners than this on one process is crowded.
CROWD = 100
_CHATS_PER_QUERY = 100


class Listener(Protocol):
    #: False if it is not told who comes into a crowded chat.
    hears_crowds_arrive: bool

    @property
    def identity(self) -> Identity: ...

    async def hear_rules(self, room_id: str | None, rules: places.Rules) -> None: ...

    async def hear_emote(self, emoted: emotes.Emoted) -> None: ...

    async def hear_history(self, room_id: str | None, lines: list[messages.Line]) -> None: ...

    async def hear(self, parcel: messages.Parcel, frame: str) -> None:
        """`frame` is the line as JSON, encoded once for all who share its language."""

    async def hear_change(self, change: chat_changes.Change) -> None: ...


@dataclass(slots=True)
class _OpenChat:
    listeners: set[Listener] = field(default_factory=set)
    #: Those who have yet to get the history.
    arriving: set[Listener] = field(default_factory=set)
    transcript: messages.Transcript = field(default_factory=dict)
    #: Oldest first.
    arrivals: messages.Arrivals = field(default_factory=dict)
    #: For showing. Whatever is said is checked against the database.
    rules: places.Rules | None = None
    rules_are_stale: bool = True


_chats: dict[str | None, _OpenChat] = {}
#: The chats to read again, each with those who wait for that.
_stale: dict[str | None, list[asyncio.Future[None]]] = {}
_wake = asyncio.Event()


def _group(room_id: str | None) -> str:
    return f"chat.{room_id or 'lobby'}"


def _notice(user_id: int, chat: places.Chat) -> messages.Parcel | None:
    is_news = cache.add(f"came:{chat.key or 'lobby'}:{user_id}", True, NOTICE_SECONDS)
    return messages.arrival(user_id, chat) if is_news else None


def is_crowded(room_id: str | None) -> bool:
    return room_id in _chats and len(_chats[room_id].listeners) > CROWD


async def _read_again(room_id: str | None) -> None:
    # A rule may depend on who has sat down.
    _chats[room_id].rules_are_stale = True
    read = asyncio.get_running_loop().create_future()
    _stale.setdefault(room_id, []).append(read)
    _wake.set()
    await read


async def listen(socket: Listener, room_id: str | None, joined: set[str | None]) -> None:
    if len(joined | {room_id}) > MAX_CHATS_PER_SOCKET:
        raise Refusal(
            "rate_limited", _("One socket can follow {most} chats."), most=MAX_CHATS_PER_SOCKET
        )
    user_id = socket.identity.user_id
    chat = await database.read(places.enter, room_id, user_id)
    joined.add(room_id)
    opened = _chats.setdefault(room_id, _OpenChat())
    opened.arriving.add(socket)
    relay.join(_group(room_id))
    # Someone comes into a crowded lobby every moment. They get what the others there have.
    if room_id is not None or not is_crowded(room_id):
        await _read_again(room_id)
    if socket not in opened.arriving or opened.rules is None:
        return
    opened.arriving.remove(socket)
    opened.listeners.add(socket)
    history = messages.history(opened.transcript, user_id, socket.identity.language)
    await socket.hear_rules(room_id, opened.rules)
    await socket.hear_history(room_id, history)
    if user_id and (notice := await database.run_blocking(_notice, user_id, chat)):
        await spread(notice)


def stop_listening(socket: Listener, joined: set[str | None]) -> None:
    for room_id in joined:
        opened = _chats[room_id]
        opened.listeners.discard(socket)
        opened.arriving.discard(socket)
        if not opened.listeners and not opened.arriving:
            del _chats[room_id]
            relay.leave(_group(room_id))


async def _tell(parcel: messages.Parcel, listeners: Collection[Listener]) -> None:
    worded: dict[str, tuple[messages.Parcel, str]] = {}
    async for group in in_turns(listeners):
        for socket in group:
            if parcel.reaches(socket.identity.user_id):
                if (language := socket.identity.language) not in worded:
                    line = parcel.line.in_language(language)
                    frame = msgspec.json.encode(line).decode()
                    worded[language] = msgspec.structs.replace(parcel, line=line), frame
                await socket.hear(*worded[language])


async def _deliver(parcel: messages.Parcel) -> None:
    opened, line_id = _chats.get(parcel.line.room), parcel.line.id
    # A reading of the database may have found it first.
    if opened is None or line_id in opened.transcript:
        return
    if line_id is not None:
        opened.transcript[line_id] = parcel
        if len(opened.transcript) > messages.TRANSCRIPT:
            del opened.transcript[min(opened.transcript)]
    else:
        opened.arrivals.pop(parcel.line.user, None)
        opened.arrivals[parcel.line.user] = parcel
        if len(opened.arrivals) > messages.TRANSCRIPT:
            del opened.arrivals[next(iter(opened.arrivals))]
    to_all = line_id is not None or not is_crowded(parcel.line.room)
    await _tell(parcel, [each for each in opened.listeners if to_all or each.hears_crowds_arrive])


async def spread(parcel: messages.Parcel) -> None:
    relay.publish(_group(parcel.line.room), KIND, msgspec.json.encode(parcel))
    await _deliver(parcel)


async def _deliver_emote(gesture: emotes.Gesture) -> None:
    opened = _chats.get(gesture.room)
    async for group in in_turns(list(opened.listeners) if opened else []):
        for socket in group:
            if socket.identity.user_id not in gesture.hidden_from:
                await socket.hear_emote(gesture.in_language(socket.identity.language))


async def spread_emote(gesture: emotes.Gesture) -> None:
    relay.publish(_group(gesture.room), EMOTE_KIND, msgspec.json.encode(gesture))
    await _deliver_emote(gesture)


async def _mark_stale(room_ids: Collection[str | None]) -> None:
    for room_id in _chats.keys() & room_ids:
        _stale.setdefault(room_id, [])
        _wake.set()


async def _mark_changed(room_ids: Collection[str | None]) -> None:
    for room_id in _chats.keys() & room_ids:
        _chats[room_id].rules_are_stale = True
    await _mark_stale(room_ids)


async def mark_all_changed(_news: object = None) -> None:
    """In this process alone."""
    await _mark_changed(_chats)


async def _mark_lines_of(user_ids: Collection[int]) -> None:
    def has_any(opened: _OpenChat) -> bool:
        parcels = chain(opened.transcript.values(), opened.arrivals.values())
        return any(parcel.line.user in user_ids for parcel in parcels)

    await _mark_stale([room_id for room_id, opened in _chats.items() if has_any(opened)])


#: Takes the keys of the chats whose lines, readers or rules have changed.
chats_changed: Bulletin[str | None] = Bulletin("chat_stale", _mark_changed)
#: Takes the users whose names, or who may read them, have changed.
writers_changed: Bulletin[int] = Bulletin("chat_writers", _mark_lines_of)
_all_changed: Bulletin[None] = Bulletin("chat_rules", mark_all_changed)


def rules_changed() -> None:
    """From any thread, after the commit, for a change that may concern any chat."""
    _all_changed.send([])


async def _catch_up(
    room_id: str | None,
    before: messages.Transcript,
    after: messages.Transcript,
    arrivals_before: messages.Arrivals,
    arrivals_after: messages.Arrivals,
) -> None:
    opened = _chats[room_id]
    # Lines that were delivered during the reading may be missing from it.
    meanwhile = {pk: parcel for pk, parcel in opened.transcript.items() if pk not in before}
    difference = chat_changes.Difference(
        room_id, before | meanwhile, meanwhile | after, arrivals_before, arrivals_after
    )
    for user_id, (old, new) in difference.altered_arrivals.items():
        # Unless it was pushed out or announced anew during the reading.
        if opened.arrivals.get(user_id) is old:
            if new:
                opened.arrivals[user_id] = new
            else:
                del opened.arrivals[user_id]
    opened.transcript, listeners = meanwhile | after, list(opened.listeners)
    if difference.altered or difference.altered_arrivals:
        async for group in in_turns(listeners):
            for socket in group:
                if change := difference.seen_by(socket.identity.user_id, socket.identity.language):
                    await socket.hear_change(change)
    for parcel in difference.missed if listeners else ():
        await _tell(parcel, listeners)


async def _current_rules(chats: dict[str | None, _OpenChat]) -> dict[str | None, places.Rules]:
    """Rules cost queries for each chat, so only those that may have changed are read."""
    known = {
        key: opened.rules
        for key, opened in chats.items()
        if opened.rules and not opened.rules_are_stale
    }
    for opened in chats.values():
        opened.rules_are_stale = False
    try:
        return known | await database.read(places.rules_of, chats.keys() - known.keys())
    except Exception:
        for opened in chats.values():
            opened.rules_are_stale = True
        raise


async def _adopt_rules(room_id: str | None, opened: _OpenChat, rules: places.Rules) -> None:
    if rules != opened.rules:
        opened.rules = rules
        async for group in in_turns(list(opened.listeners)):
            for socket in group:
                await socket.hear_rules(room_id, rules)


async def _reread(room_ids: Collection[str | None]) -> None:
    chats = {key: (_chats[key], dict(_chats[key].transcript)) for key in _chats.keys() & room_ids}
    came = {key: dict(_chats[key].arrivals) for key in chats}
    rules = await _current_rules({key: opened for key, (opened, _before) in chats.items()})
    for room_id, (opened, _before) in chats.items():
        await _adopt_rules(room_id, opened, rules[room_id])
    found = await database.read(messages.transcripts, rules)
    came_now = await database.read(messages.arrivals_now, came)
    for room_id, (opened, before) in chats.items():
        if _chats.get(room_id) is opened:
            await _catch_up(room_id, before, found[room_id], came[room_id], came_now[room_id])


async def _serve() -> None:
    """One task reads, so a crowd shares one query and an older reading never follows a newer."""
    while True:
        await _wake.wait()
        _wake.clear()
        while batch := {key: _stale.pop(key) for key in list(islice(_stale, _CHATS_PER_QUERY))}:
            waiting = [read for reads in batch.values() for read in reads]
            try:
                await _reread(batch)
            except Exception:
                for read in (read for read in waiting if not read.done()):
                    read.set_exception(Refusal.unavailable())
                _wake.set()
                raise
            for read in (read for read in waiting if not read.done()):
                read.set_result(None)


async def _repair() -> None:
    """A few at a time, so that a thousand rooms' chats hold up no game."""
    keys = list(_chats)
    for first in range(0, len(keys), _CHATS_PER_QUERY):
        await asyncio.sleep(1 if first else 0)
        await _mark_stale(keys[first : first + _CHATS_PER_QUERY])


def start() -> None:
    relay.handlers[KIND] = lambda body: _deliver(msgspec.json.decode(body, type=messages.Parcel))
    relay.handlers[EMOTE_KIND] = lambda body: _deliver_emote(
        msgspec.json.decode(body, type=emotes.Gesture)
    )
    background.repeat(_serve, 0.5)
    background.repeat(_repair, REPAIR_SECONDS)
