"""The tables as they stood at a set of migrations, which may be older than the code."""

from collections.abc import Collection
from typing import Any

from django.apps import apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

from caro_site.backups.archive import BackupError
from caro_site.database import first_tables


def stored_fields(model: type[Model]) -> dict[str, Field]:
    """By column, without those that the database computes."""
    fields: list[Any] = [field for field in model._meta.local_fields if field.concrete]
    return {field.column: field for field in fields if not field.generated}


def applied_migrations() -> list[tuple[str, str]]:
    """Those of installed apps. A squashed migration stands for those that it replaces."""
    loader = MigrationLoader(connection)
    known = loader.graph.nodes
    replaced = {key for squashed in loader.replacements.values() for key in squashed.replaces}
    return sorted(
        key
        for key in loader.applied_migrations
        if key[0] in loader.migrated_apps and (key in known or key not in replaced)
    )


class Schema:
    def __init__(self, migrations: Collection[tuple[str, str]]) -> None:
        self._loader = loader = MigrationLoader(None)
        if not all(key in loader.graph.nodes for key in migrations):
            # They may have been squashed since.
            self._loader = loader = MigrationLoader(None, replace_migrations=False)
        for app, name in migrations:
            if (app, name) not in loader.graph.nodes:
                raise BackupError(
                    f"The data has the migration {app}.{name}, which is not installed here. "
                    "Upgrade Caro, or install the plug-in that it belongs to."
                )
        self._migrations = list(migrations)
        then = loader.project_state(self._migrations).apps.get_models(include_auto_created=True)
        now = apps.get_models(include_auto_created=True)
        models = [
            *(model for model in then if model._meta.app_label in loader.migrated_apps),
            *(model for model in now if model._meta.app_label in loader.unmigrated_apps),
        ]
        self.tables: dict[str, type[Model]] = {
            model._meta.db_table: model
            for model in models
            if model._meta.managed and not model._meta.proxy
        }

    def create(self) -> None:
        """Needs a database that has none of these tables."""
        first_tables.create(self._loader, self._migrations)
        with connection.schema_editor() as editor:
            for model in self.tables.values():
                options = model._meta
                if options.app_label in self._loader.unmigrated_apps and not options.auto_created:
                    editor.create_model(model)
