"""The tables of an empty database, made at once. Running each migration is far slower.

With no rows, our migrations and our libraries' change nothing but the tables' shape.
"""

from collections.abc import Iterable

from django.apps import apps
from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader


def create(loader: MigrationLoader, migrations: Iterable[tuple[str, str]]) -> None:
    """Leaves the database as these migrations, and those that they need, would."""
    graph, executor = loader.graph, MigrationExecutor(connection)
    executor.loader = loader
    order = list({key: None for target in migrations for key in graph.forwards_plan(target)})
    if any(apps.get_app_config(app).name in settings.CARO_PLUG_IN_APPS for app, _ in order):
        # A plug-in's migration may do anything.
        executor.migrate(order, plan=[(graph.nodes[key], False) for key in order])
        return
    with connection.schema_editor() as editor:
        for model in loader.project_state(order).apps.get_models():
            if model._meta.app_label in loader.migrated_apps and model._meta.can_migrate(
                connection
            ):
                editor.create_model(model)
        for key in order:
            executor.record_migration(graph.nodes[key])
    executor.check_replacements()
