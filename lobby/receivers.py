"""What the lobby does when something happens to a user or a room."""

from typing import Any

from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts import signals
from accounts.models import User
from games import match_ended
from games.models import Match, Player
from games.referee import opening
from games.referee.judging.snapshot import RoomSnapshot
from games.referee.store import saving
from games.runtime import background, database
from lobby.chat import chat_feed
from lobby.inbox import room_calls
from lobby.inbox.reminder_feed import reminder_feed
from lobby.matchmaking import arranging, challenges
from lobby.matchmaking.room_feed import own_rooms_feed
from lobby.models import ChatMessage
from lobby.profiles import online
from lobby.topics.feeds import users_changed
from site_settings import current

signals.asking_who_is_online.connect(online.some_names)


@receiver(signals.relations_changed)
def relations_changed(user_ids: list[int], **signal: Any) -> None:
    challenges.drop_between(user_ids)
    users_changed(user_ids)
    chat_feed.writers_changed.send(user_ids)


@receiver(signals.leaving)
def leaving(user: User, **signal: Any) -> None:
    challenges.drop_all_of(user.pk)


@receiver(signals.appearance_changed)
def renamed(user: User, **signal: Any) -> None:
    chat_feed.writers_changed.send([user.pk])


@receiver(signals.access_changed)
def banned_pardoned_or_deleted(user_id: int, **signal: Any) -> None:
    chat_feed.writers_changed.send([user_id])


@receiver(current.changed)
def site_changed(before: current.Site, after: current.Site, **signal: Any) -> None:
    if before.speech != after.speech:
        background.from_any_thread(chat_feed.mark_all_changed)


def _has_spectators_chat(match: Match) -> bool:
    return ChatMessage.objects.filter(room=match.room_id, hidden_during=match).exists()


@match_ended.listener("chat.show_spectators_lines", wants=_has_spectators_chat)
async def show_spectators_chat(match_id: str) -> None:
    """Players may read what spectators said once the match is over, and not if it is reopened."""
    room_id = Match.objects.filter(id=match_id).values_list("room", flat=True)
    chat_feed.chats_changed.send([await database.read(room_id.get)])


@receiver(opening.match_opening)
def call_players(room: RoomSnapshot, user_ids: list[int], **signal: Any) -> None:
    room_calls.store(dict.fromkeys(user_ids, room.id), room.changed_at, room.policy.no_show_seconds)


@receiver(saving.seated)
def seated(user_ids: list[int], **signal: Any) -> None:
    reminder_feed.seated.send(user_ids)
    own_rooms_feed.changed(user_ids)


def _stop_asking(match_id: str) -> None:
    players = Player.objects.filter(match=match_id, user__isnull=False)
    # A correspondence game takes nobody's attention.
    players = players.filter(match__room__correspondence=False)
    users = list(players.values_list("user", flat=True))
    if users and (concerned := arranging.withdraw_requests(users)):
        users_changed(concerned)


@receiver(post_save, sender=Match)
def match_started(instance: Match, created: bool, **signal: Any) -> None:
    if created:
        # Its players are written after it. A failure here must not fail the start.
        transaction.on_commit(lambda: _stop_asking(instance.pk), robust=True)
