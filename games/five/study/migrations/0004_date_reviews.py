from django.db import migrations
from django.db.models import OuterRef, Subquery


def date_reviews(apps, schema_editor):
    ended = apps.get_model("games", "Match").objects.filter(pk=OuterRef("match")).values("ended_at")
    apps.get_model("study", "Review").objects.update(match_ended_at=Subquery(ended))


class Migration(migrations.Migration):
    dependencies = [("study", "0003_review_queue")]

    operations = [migrations.RunPython(date_reviews, migrations.RunPython.noop)]
