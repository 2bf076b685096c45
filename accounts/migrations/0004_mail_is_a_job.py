from django.db import migrations


def make_jobs_of_waiting_mail(apps, schema_editor):
    Job = apps.get_model("jobs", "Job")
    Job.objects.bulk_create(
        Job(
            task="mail.send",
            key=f"{mail.kind}:{mail.address_id}",
            arguments={"kind": mail.kind, "address_id": mail.address_id, "language": mail.language},
            due_at=0,
            failures=mail.failures,
        )
        for mail in apps.get_model("accounts", "QueuedMail").objects.order_by("due_at")
    )


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_look_keys_of_stored_names"), ("jobs", "0001_initial")]

    operations = [
        migrations.RunPython(make_jobs_of_waiting_mail),
        migrations.DeleteModel(name="QueuedMail"),
    ]
