"""Follows each match's end with a row, and kills its process at the moment that CRASH_AT names."""

import os
import signal

from django.apps import AppConfig
from django.db import connection, transaction


def reach(moment):
    if os.environ.get("CRASH_AT") == moment:
        os.kill(os.getpid(), signal.SIGKILL)


def follow_up(match_id):
    with connection.cursor() as cursor:
        cursor.execute("INSERT INTO follow_ups VALUES (%s)", [match_id])
    reach("work begun")
    transaction.on_commit(lambda: reach("work committed"))


class CrashingConfig(AppConfig):
    name = "crashing"

    def ready(self):
        from games import match_ended
        from jobs import tasks

        # So that its job is the only one.
        match_ended._listeners.clear()
        match_ended.listener("follow_up", wants=lambda match: True, atomic=True)(follow_up)
        tasks.enqueued.connect(lambda **signal: reach("match committed"), weak=False)
