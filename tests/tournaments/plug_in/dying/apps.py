"""Kills its process at its first write to a tournament: before the commit, or after it."""

import os
import re
import signal

from django.apps import AppConfig
from django.db import transaction
from django.db.backends.signals import connection_created

WRITE = re.compile(r'(INSERT INTO|UPDATE) "tournaments_')


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def watch(execute, sql, *arguments):
    result = execute(sql, *arguments)
    if WRITE.match(sql):
        if os.environ["DIE"] == "before":
            die()
        transaction.on_commit(die)
    return result


def watch_connection(connection, **signal):
    connection.execute_wrappers[:] = [watch]


class DyingConfig(AppConfig):
    name = "dying"

    def ready(self):
        if os.environ.get("DIE"):
            connection_created.connect(watch_connection)
