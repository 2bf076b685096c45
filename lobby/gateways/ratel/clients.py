"""Who is behind each socket: an id, and a guest who lasts as a player only while it is open."""

import secrets
from contextlib import suppress

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest

from accounts import names, reserved_names
from accounts.models import User
from accounts.refusals import Refusal
from accounts.sign_in import guests
from games import listing
from games.referee import commands
from games.referee.judging.snapshot import RoomSnapshot
from games.runtime import database, processes
from games.runtime.processes import PROCESS_ID
from lobby.models import RatelClient

CHECK_SECONDS = 5
#: In UTF-16 units, as the client counts.
MAX_NICKNAME = 10
_TIDY_SUFFIXES = 20
#: Ids are positive int32s. Sockets count up to this, and the site's other users lie above it.
_IDS = 10**9


def id_of(row: int) -> int:
    return row % _IDS or _IDS


def ids_at(room: RoomSnapshot) -> list[int]:
    """By seat. A computer's is negative."""
    users = [held.user for held in room.seats]
    rows = dict(RatelClient.objects.filter(user__in=users).values_list("user", "pk"))
    return [
        -1 - seat if user is None else id_of(rows[user]) if user in rows else _IDS + id_of(user)
        for seat, user in enumerate(users)
    ]


@transaction.atomic
def record(row: int | None, user_id: int | None, now: int) -> int:
    processes.register(now)
    client = RatelClient(pk=row, user_id=user_id, process_id=PROCESS_ID)
    client.save()
    return int(client.pk)


def release(row: int) -> None:
    RatelClient.objects.filter(pk=row).update(process=None)


def length_of(nickname: str) -> int:
    return len(nickname.encode("utf-16-le")) // 2


def is_acceptable(nickname: str) -> bool:
    try:
        names.validate_name(nickname)
    except ValidationError:
        return False
    return length_of(nickname) <= MAX_NICKNAME and not reserved_names.is_reserved(nickname)


def _free_name(nickname: str, user_id: int | None) -> str:
    wanted = [nickname, *(f"{nickname} {number}" for number in range(2, _TIDY_SUFFIXES))]
    free = User.objects.free_names(wanted, user_id)
    return free[0] if free else f"{nickname} {secrets.randbelow(10**6)}"


def name_guest(request: HttpRequest, user_id: int | None, nickname: str | None) -> User:
    """Make or rename the socket's guest. With no nickname, they get a generated name."""

    def attempt() -> User:
        name = nickname and _free_name(nickname, user_id)
        if user_id is None:
            return guests.create_guest(request, name)
        guest = User.objects.get(pk=user_id)
        if name and name != guest.username:
            guests.rename(guest, name)
        return guest

    try:
        return attempt()
    except Refusal as refusal:
        if refusal.code != "name_taken":
            raise
    return attempt()


def _stranded() -> list[tuple[int, list[tuple[str, str | None]]]]:
    return [
        (row, list(listing.unfinished_rooms_of(user).values_list("id", "match")) if user else [])
        for row, user in RatelClient.objects.filter(process=None).values_list("pk", "user")
    ]


async def call_off_stranded() -> None:
    """A client cannot say who it was, so whatever a lost socket left behind cannot go on."""
    for row, rooms in await database.read(_stranded):
        for room_id, match_id in rooms:
            with suppress(Refusal):
                await commands.abort(room_id, match_id)
        await database.write(RatelClient.objects.filter(pk=row).delete)
