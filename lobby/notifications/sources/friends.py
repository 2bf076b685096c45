"""A friend request is a notification for as long as it is open."""

from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver
from django.urls import reverse

from accounts import friends, signals
from accounts.models import Friendship
from games.rules import Text
from lobby.notifications import notifying
from lobby.notifications.kinds import Kind


def _key(user_ids: list[int]) -> str:
    return "friend:{}:{}".format(*sorted(user_ids))


@receiver(post_save, sender=Friendship)
def tell_of_request(instance: Friendship, created: bool, raw: bool, **signal: Any) -> None:
    if created and not raw and not instance.accepted:
        notifying.notify(
            [instance.asked_id],
            Kind.FRIEND,
            key=_key([instance.asker_id, instance.asked_id]),
            text=Text("{player} wants to be your friend."),
            url=reverse("friends"),
            sender=instance.asker_id,
        )


@receiver(signals.relations_changed)
def withdraw_if_answered(user_ids: list[int], **signal: Any) -> None:
    if not friends.tie_between(*user_ids).filter(accepted=False).exists():
        notifying.withdraw(_key(user_ids))
