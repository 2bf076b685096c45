"""How each user stands with others, as the friends page and the profiles show it."""

from collections.abc import Collection

from django.db.models import Q

from accounts.friends import Relation, relation_in
from accounts.models import Block, Friendship, User
from lobby.versions import version

Relations = dict[User, Relation]


def relations_of(user_ids: Collection[int]) -> dict[int, Relations]:
    found: dict[int, Relations] = {user_id: {} for user_id in user_ids}
    ties = Friendship.objects.filter(Q(asker__in=user_ids) | Q(asked__in=user_ids))
    for tie in ties.select_related("asker", "asked").order_by("pk"):
        for user_id in found.keys() & {tie.asker_id, tie.asked_id}:
            found[user_id][tie.other_than(user_id)] = relation_in(tie, user_id)
    blocks = Block.objects.filter(blocker__in=user_ids)
    for block in blocks.select_related("blocked").order_by("pk"):
        found[block.blocker_id][block.blocked] = "blocked"
    return found


def version_of(relations: Relations) -> str:
    """Changes whenever a page that shows them would."""
    shown = [(p.pk, p.username, p.avatar, p.is_active, kind) for p, kind in relations.items()]
    return version(shown)


def versions_of(user_ids: Collection[int]) -> dict[int, str]:
    return {user_id: version_of(found) for user_id, found in relations_of(user_ids).items()}
