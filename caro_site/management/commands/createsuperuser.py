from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from caro_site.database import database_setup


class Command(createsuperuser.Command):
    help = "Makes a staff user, and the database too if the site has never been served."

    def execute(self, *args: Any, **options: Any) -> Any:
        with database_setup.explained():
            database_setup.migrate()
        return super().execute(*args, **options)
