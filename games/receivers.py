"""What rooms do when something happens to a user."""

from typing import Any

from asgiref.sync import async_to_sync
from django.db import transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts import signals
from accounts.models import User
from accounts.refusals import Refusal
from games import listing
from games.live import access
from games.models import Presence, Room, Seat, Status
from games.referee import announcing, commands
from games.referee.store import batch_sql, revisions
from games.rules.registry import all_games
from games.runtime import background
from site_settings import current


@receiver(signals.appearance_changed)
def show_new_appearance(user: User, **signal: Any) -> None:
    _revise(_rooms_of(user.pk))


@receiver(signals.relations_changed)
def apply_blocks(user_ids: list[int], **signal: Any) -> None:
    """A block bears on who may sit together and on a rematch, and not on a running match."""
    rooms = Room.objects.filter(id__in=set().union(*map(_rooms_of, user_ids)))
    _revise(set(rooms.exclude(status=Status.PLAYING).values_list("id", flat=True)))


def _rooms_of(user_id: int) -> set[str]:
    recent = Room.objects.filter(presences__user=user_id).values_list("id", flat=True)
    return {*listing.unfinished_rooms_of(user_id).values_list("id", flat=True), *recent}


def _revise(room_ids: set[str]) -> None:
    revisions.revise(room_ids)
    transaction.on_commit(lambda: background.from_any_thread(announcing.announce_revised, room_ids))


@receiver(pre_delete, sender=User)
def show_as_anonymous(instance: User, **signal: Any) -> None:
    # No room may record their presence, or change their seat, until they are gone.
    seats, visits = Seat.objects.filter(user=instance), Presence.objects.filter(user=instance)
    batch_sql.lock_rooms(
        [*seats.values_list("room", flat=True), *visits.values_list("room", flat=True)]
    )
    show_new_appearance(instance)


@receiver(signals.leaving)
def withdraw_from_rooms(user: User, **signal: Any) -> None:
    for room_id in listing.unfinished_rooms_of(user.pk).values_list("id", flat=True):
        try:
            async_to_sync(commands.withdraw)(room_id, user.pk)
        except Refusal as refusal:
            # A room that cannot be read must not keep anyone from being banned or deleted.
            if refusal.code != "not_found":
                raise
    # Only its game can judge a room. The sweeper comes to these once that is installed again.
    unfinished = Room.objects.filter(seats__user=user, seats__unfinished=True)
    unfinished.exclude(game__in=all_games()).update(wake_at=0)


@receiver(signals.access_changed)
def check_sockets(user_id: int, **signal: Any) -> None:
    access.changed.send([user_id])


@receiver(current.changed)
def shut_outsiders_out(before: current.Site, after: current.Site, **signal: Any) -> None:
    if after.is_closed and not before.is_closed:
        background.from_any_thread(access.check_everyone)
