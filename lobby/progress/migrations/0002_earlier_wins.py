"""Ticks for wins that earlier releases stored. They kept takebacks, but no record of hints."""

import json

from django.db import migrations
from django.db.models import Exists, OuterRef

LEVELS = ("1", "easy", "3", "medium", "5", "6", "hard", "8")


def tick_earlier_wins(apps, schema_editor):
    Player = apps.get_model("games", "Player")
    Award, Win = apps.get_model("progress", "Award"), apps.get_model("progress", "Win")
    # A match from a set position, or a voided one, gave nobody points.
    won = Player.objects.filter(match=OuterRef("match"), points=1, user__isnull=False)
    beaten = Player.objects.filter(
        Exists(won), user=None, bot__in=LEVELS, match__room__game="caro", match__reason="five"
    )
    rows = beaten.annotate(winner=won.values("user")[:1]).order_by("match__ended_at")
    wins = []
    for user, level, match, text in rows.values_list(
        "winner", "bot", "match", "match__progress"
    ).iterator():
        progress = json.loads(text)
        if not progress.get("takebacks") and not progress.get("helped"):
            wins.append(Win(user_id=user, game="caro", level=level, match_id=match))
    Win.objects.bulk_create(wins, batch_size=500)
    awards = [
        Award(
            user_id=user,
            kind="ladder",
            subject=f"caro:{level}",
            points=5 * (LEVELS.index(level) + 1),
        )
        for user, level in sorted({(win.user_id, win.level) for win in wins})
    ]
    Award.objects.bulk_create(awards, batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("progress", "0001_initial")]

    operations = [migrations.RunPython(tick_earlier_wins, migrations.RunPython.noop)]
