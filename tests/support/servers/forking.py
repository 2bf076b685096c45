"""Runs the launcher in a fork of a process that has imported the libraries already.

Importing them is most of the cost of a start. What reads the settings is loaded after the fork.
"""

import multiprocessing
import os
import subprocess
import sys

from tests.support.servers import launcher

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.support.servers.preloaded"])


def _run(arguments, environment, cwd, stdout, stderr):
    for descriptor, path in ((1, stdout), (2, stderr)):
        with path.open("ab") as file:
            os.dup2(file.fileno(), descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    sys.path[:0] = filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))
    # A daemon to the tests, so that it cannot outlive them, but free to have children.
    multiprocessing.current_process().daemon = False
    sys.argv, sys.orig_argv = ["caro", *arguments], [*launcher.COMMAND, *arguments]
    launcher.main(arguments)


class Fork:
    """Behaves as a `subprocess.Popen` whose output is appended to two files."""

    def __init__(self, arguments, *, env, cwd, stdout, stderr):
        self.args = [str(argument) for argument in arguments]
        self._process = _forks.Process(
            target=_run, args=(self.args, env, cwd, stdout, stderr), daemon=True
        )
        self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)
