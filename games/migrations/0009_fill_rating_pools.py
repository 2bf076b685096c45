from django.db import migrations
from django.db.models import OuterRef, Subquery

RULES = {"blocked": ("caro", "caro-exact"), "renju": ("renju",)}


def fill(apps, schema_editor):
    """Each new pool starts from the stored rating. Finished matches stay where they counted."""
    Room, Match, Player, Rating = (
        apps.get_model("games", name) for name in ("Room", "Match", "Player", "Rating")
    )
    rated = Player.objects.filter(
        user=OuterRef("user"), match__room__game=OuterRef("game"), rating_change__isnull=False
    )
    last = rated.order_by("-match__ended_at").values("match__ended_at")[:1]
    earned = Rating.objects.filter(rated_matches__gt=0)
    earned.update(last_rated_at=Subquery(last))
    stored = list(Rating.objects.filter(game="caro").exclude(value=1000).values_list("user", "value"))
    for pool, rules in RULES.items():
        for rule in rules:
            Room.objects.filter(game="caro", options__rule=rule).update(pool=pool)
        Match.objects.filter(room__game="caro", room__pool=pool, ended_at=None).update(pool=pool)
        Rating.objects.bulk_create(
            (Rating(user_id=user, game=f"caro:{pool}", value=value) for user, value in stored),
            batch_size=500,
        )


class Migration(migrations.Migration):
    dependencies = [("games", "0008_rating_pools")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
