"""A friend's challenge is a notification while it is open. So is the answer to one that waited."""

from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.urls import reverse

from games.referee.judging.snapshot import RoomSnapshot
from games.rules import Text
from games.rules.registry import all_games
from jobs import tasks
from lobby.models import Challenge
from lobby.notifications import notifying
from lobby.notifications.kinds import Kind


def _key(challenge_id: int) -> str:
    return f"challenge:{challenge_id}"


def _game(challenge: Challenge) -> Text:
    return all_games()[challenge.game].name


def sent(challenge: Challenge) -> None:
    notifying.notify(
        [challenge.friend_id],
        Kind.CHALLENGE,
        key=_key(challenge.pk),
        text=Text("{player} challenges you to {game}.", game=_game(challenge)),
        # Its own address, so that any page which shows this challenge can mark it as seen.
        url=reverse("my-games", query={"challenge": challenge.pk}),
        sender=challenge.challenger_id,
    )
    lapse.enqueue(challenge_id=challenge.pk, key=challenge.pk, not_before=challenge.until)


def _tell_challenger(challenge: Challenge, text: Text, url: str) -> None:
    key, sender = f"{_key(challenge.pk)}:answer", challenge.friend_id
    notifying.notify(
        [challenge.challenger_id], Kind.CHALLENGE, key=key, text=text, url=url, sender=sender
    )


def declined(challenge: Challenge) -> None:
    notifying.withdraw(_key(challenge.pk))
    if challenge.correspondence:
        text = Text("{player} declined your challenge to {game}.", game=_game(challenge))
        _tell_challenger(challenge, text, reverse("my-games"))


def accepted(challenge: Challenge, room: RoomSnapshot) -> None:
    """A challenger who moves first is told that it is their turn, which is enough."""
    if room.seat_of(challenge.challenger_id) not in room.to_act:
        text = Text("{player} accepted your challenge to {game}.", game=_game(challenge))
        _tell_challenger(challenge, text, reverse("room", args=[room.id]))


@tasks.task("notifications.challenge_lapses", atomic=True)
def lapse(challenge_id: int) -> None:
    notifying.withdraw(_key(challenge_id))


@receiver(post_delete, sender=Challenge)
def withdrawn(instance: Challenge, **signal: Any) -> None:
    if instance.kind == Challenge.Kind.FRIEND:
        notifying.withdraw(_key(instance.pk))
        lapse.cancel(instance.pk)
