"""A made player gets into a closed site, and one who signs up is their own from then on."""

from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts import signals
from accounts.models import User
from lobby.class_lists import cards
from lobby.class_lists.models import MadePlayer


@receiver(post_save, sender=User)
def release(instance: User, created: bool, update_fields: Any, **signal: Any) -> None:
    if created or instance.is_guest or (update_fields and "is_guest" not in update_fields):
        return
    was_made, _kinds = MadePlayer.objects.filter(user=instance).delete()
    if was_made:
        # Their new password ends the sessions. Whoever held the card may have made a token too.
        cards.end_tokens(instance)


@receiver(signals.name_overruled)
def take_name_from_staff(user: User, **signal: Any) -> None:
    MadePlayer.objects.filter(user=user).update(name=user.username)


@receiver(signals.asking_who_holds_a_card)
def card_holders(user_ids: list[int], **signal: Any) -> list[int]:
    return list(MadePlayer.objects.filter(user__in=user_ids).values_list("user", flat=True))
