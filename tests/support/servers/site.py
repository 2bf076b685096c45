"""The real site, in processes of its own."""

import os
import re
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psycopg

from tests.support.clients import Person, Visitor, http_client
from tests.support.servers import head_start, launcher
from tests.support.servers.forking import Fork
from tests.support.servers.launcher import SKEW
from tests.support.waiting import eventually, free_port

ROOT = Path(__file__).resolve().parents[3]
PLUGINS = Path(__file__).parents[1] / "plugins"
LAUNCHER = launcher.COMMAND
#: What Python prints in a worker that was just starting when a test killed its server.
ORPHANED_WORKER = re.compile(
    r"Traceback.*\n(?:  .*\n)*.*pickle\.load\(from_parent\)\n(?:  .*\n)*"
    r"(?:EOFError|FileNotFoundError|_pickle\.UnpicklingError)"
)
SERVE = ("serve", "--port={port}")


class Server:
    """One process of a site. `serve` is forked. Any other command starts from cold."""

    def __init__(self, site, command):
        self.site, self.port = site, free_port()
        self.command = [str(part).format(port=self.port) for part in command or SERVE]
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = http_client(self.url)

    def launch(self):
        log_file, where = self.site.log_file, {"env": self.site.environment, "cwd": self.site.cwd}
        if self.command[0] == "serve":
            head_start.give(self.site)
            self.process = Fork(self.command, stdout=log_file, stderr=log_file, **where)
        else:
            with log_file.open("ab") as log:
                self.process = subprocess.Popen(self.command, stdout=log, stderr=log, **where)

    def start(self):
        self.launch()
        eventually(self.is_healthy, 60)
        return self

    def is_healthy(self):
        assert self.process.poll() is None, self.site.log
        try:
            return self.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False

    def kill(self):
        self.process.kill()
        self.process.wait()


class Site:
    #: False in a quick run, whose sites behave as they do during the engine's first compile.
    has_engine = True

    def __init__(self, folder, *, cwd=ROOT, **environment):
        folder.mkdir(exist_ok=True)
        self.folder, self.cwd, self.servers, self.sockets = folder, cwd, [], []
        self.log_file, self.clock_file = folder / "log", folder / "clock"
        self.clock_file.write_bytes(SKEW.pack(0, 0, 0))
        self.expected_errors, self._log_checked_to = False, 0
        self.log_file.touch()
        self.environment = {
            **{k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"},
            "CARO_BACKUPS": "off",
            "CARO_DATA_DIR": str(folder / "data"),
            "CARO_RATE_LIMITS": "off",
            "CARO_TEST_CLOCK": str(self.clock_file),
            "PYTHONPATH": str(PLUGINS),
            **environment,
        }

    def __enter__(self):
        return self

    def __exit__(self, error_type, *details):
        self.stop()
        if error_type is None:
            self.check_log()

    def add_server(self, *command):
        self.servers.append(Server(self, command))
        return self.servers[-1].start()

    def start(self, *command):
        self.add_server(*command)
        return self

    def stop(self):
        for server in self.servers:
            server.kill()
        self.close_sockets()

    def close_sockets(self):
        while self.sockets:
            self.sockets.pop().close()

    def check_log(self):
        """Fails if the site has logged a fault, since the last check, that no test asked for."""
        news = self.log[self._log_checked_to :]
        self._log_checked_to += len(news)
        assert self.expected_errors or "Traceback" not in news, news

    @contextmanager
    def checked(self):
        """One test's use of a site that others use too."""
        if self.expected_errors:
            # What the last test provoked may have been logged after its end.
            self.check_log()
        self.expected_errors = False
        yield
        self.close_sockets()
        self.check_log()

    @property
    def server(self):
        return self.servers[0]

    @property
    def log(self):
        return ORPHANED_WORKER.sub("", self.log_file.read_text(encoding="utf-8", errors="replace"))

    def _skew_by(self, *seconds):
        with self.clock_file.open("r+b") as file:
            skews = SKEW.unpack(file.read())
            file.seek(0)
            file.write(SKEW.pack(*map(sum, zip(skews, seconds, strict=True))))

    def advance(self, seconds=0, *, down=0):
        self._skew_by(seconds, down, 0)

    def move_calendar(self, **duration):
        """Changes the date and the time of day. Game clocks and jobs do not notice."""
        self._skew_by(0, 0, timedelta(**duration).total_seconds())

    def now(self):
        return datetime.now(UTC) + timedelta(seconds=SKEW.unpack(self.clock_file.read_bytes())[2])

    def await_rounds(self, *names):
        """Returns when each of these repeated functions has run from start to end."""
        requests = [self.folder / f"round-of-{name}" for name in names]
        for request in requests:
            request.touch()
        eventually(lambda: not any(request.exists() for request in requests))

    def sweep(self):
        """Returns when the sweeper has acted on every deadline and absence that is due."""
        self.await_rounds("sweep_deadlines", "sweep_absences")

    def guest(self, name=None, server=None):
        stranger = self.stranger(server)
        made = stranger.post("guests/", {"name": name} if name else {}, status=201)
        return Person(stranger.server, **made)

    def member(self, name=None, server=None):
        """An account, with a token, and with its browser as `.browser`."""
        return Visitor(server or self.server).sign_up(name).program()

    def stranger(self, server=None):
        return Person(server or self.server)

    def manage(self, *arguments, **environment):
        with TemporaryDirectory() as folder:
            out, errors = Path(folder, "out"), Path(folder, "errors")
            environment = self.environment | environment
            status = Fork(arguments, env=environment, cwd=ROOT, stdout=out, stderr=errors).wait()
            printed = (file.read_text(encoding="utf-8") for file in (out, errors))
            return subprocess.CompletedProcess(arguments, status, *printed)

    def sql(self, statement):
        if url := self.environment.get("DATABASE_URL"):
            connection = psycopg.connect(url, autocommit=True)
        else:
            connection = sqlite3.connect(self.folder / "data/caro.sqlite3", isolation_level=None)
        with closing(connection):
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []
