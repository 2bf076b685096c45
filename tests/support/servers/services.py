"""Throw-away PostgreSQL, PgBouncer, Redis, Caddy, nginx and Apache servers on loopback."""

import itertools
import json
import os
import shutil
import signal
import socket
import ssl
import subprocess
import tempfile
from pathlib import Path

import psutil
import psycopg
import pytest
import trustme

from tests.support.waiting import eventually, free_port, is_listening

DEPLOY = Path(__file__).resolve().parents[3] / "deploy"


def program(name, *more_places):
    found = [*more_places, shutil.which(name)][0]
    if found is None:
        pytest.skip(f"{name} is not installed")
    return Path(found)


class Service:
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="caro-service-"))
        self.numbers = itertools.count()
        self.run_as = {}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=log, stderr=log, **self.run_as
            )
        eventually(self.is_ready)

    def is_ready(self):
        return is_listening(self.port)

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()


class Redis(Service):
    def command(self):
        address = ["--bind", "127.0.0.1", "--port", str(self.port)]
        return [program("redis-server"), *address, "--save", "", "--databases", "1000"]

    def new_database(self):
        return f"redis://127.0.0.1:{self.port}/{next(self.numbers)}"


class Postgres(Service):
    stop_signal = signal.SIGINT

    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
        initdb = program("initdb", *debian).resolve()
        super().__init__()
        self.server = initdb.with_name("postgres")
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            self.run_as = {"user": "nobody"}
            shutil.chown(self.folder, "nobody")
        options = ["--username=caro", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [initdb, "data", *options],
            cwd=self.folder,
            check=True,
            capture_output=True,
            **self.run_as,
        )

    def command(self):
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        # As for SQLite in the launcher: no test cuts the power.
        return [self.server, "-D", "data", *address, "-c", "fsync=off"]

    def url(self, database):
        return f"postgres://caro@127.0.0.1:{self.port}/{database}"

    def is_ready(self):
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self):
        name = f"site{next(self.numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class PgBouncer(Service):
    def __init__(self, postgres, mode):
        self.binary = program("pgbouncer", *Path("/usr/sbin").glob("pgbouncer"))
        super().__init__()
        self.postgres, self.run_as = postgres, postgres.run_as
        self.folder.chmod(0o755)
        # In turn, so that whatever leans on a session fails soon.
        (self.folder / "ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=caro\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            f"unix_socket_dir =\nauth_type = any\npool_mode = {mode}\nserver_round_robin = 1\n"
        )

    def command(self):
        return [self.binary, "ini"]

    def new_database(self):
        return self.postgres.new_database().replace(f":{self.postgres.port}/", f":{self.port}/")


class Proxy(Service):
    """Runs a file from deploy/ with TLS. Only its addresses and its certificate are changed."""

    name = "caro.test"

    def __init__(self, binary):
        self.binary = program(binary, *Path("/usr/sbin").glob(binary))
        super().__init__()
        self.plain_port, self.url = free_port(), f"https://{self.name}:{self.port}"
        authority = trustme.CA()
        issued = authority.issue_cert(self.name, "127.0.0.1")
        issued.cert_chain_pems[0].write_to_path(self.folder / "fullchain.pem")
        issued.private_key_pem.write_to_path(self.folder / "privkey.pem")
        self.trust = ssl.create_default_context()
        authority.configure_trust(self.trust)

    def before(self, server, changes=None):
        text = (DEPLOY / self.file).read_text()
        for old, new in {
            "/etc/letsencrypt/live/caro.example.org": str(self.folder),
            "https://caro.example.org": self.url,
            "caro.example.org": self.name,
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            **self.addresses(),
            **(changes or {}),
        }.items():
            assert old in text, old
            text = text.replace(old, new)
        (self.folder / "conf").write_text(self.whole_configuration(text))
        return self


class Nginx(Proxy):
    file = "nginx.conf"

    def __init__(self):
        super().__init__("nginx")

    def addresses(self):
        return {
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
        }

    def whole_configuration(self, site):
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        main = "daemon off; master_process off; pid pid; events {}"
        return f"{main} http {{ access_log off; {folders}\n{site} }}"

    def command(self):
        return [self.binary, "-p", self.folder, "-c", "conf", "-e", "stderr"]


class Apache(Proxy):
    file = "apache.conf"

    def __init__(self):
        super().__init__("apache2")

    def addresses(self):
        return {"*:80>": f"*:{self.plain_port}>", "*:443>": f"*:{self.port}>"}

    def whole_configuration(self, site):
        modules = ("mpm_event", "authz_core", "alias", "headers", "proxy", "proxy_http", "ssl")
        lines = [
            *(f"LoadModule {m}_module /usr/lib/apache2/modules/mod_{m}.so" for m in modules),
            *(f"Listen 127.0.0.1:{port}" for port in (self.plain_port, self.port)),
            *(["User nobody", "Group nogroup"] if os.geteuid() == 0 else []),
            *("ServerName localhost", "PidFile pid", "ErrorLog log", "DefaultRuntimeDir ."),
        ]
        return "\n".join([*lines, site])

    def command(self):
        # Apache stops by signalling its whole process group, so it needs one of its own.
        self.run_as = {"start_new_session": True}
        return [self.binary, "-d", self.folder, "-f", "conf", "-DFOREGROUND"]


class Caddy(Service):
    """Runs deploy/Caddyfile as compose.yaml does, with a certificate from its own authority."""

    name = Proxy.name

    def __init__(self):
        self.binary = program("caddy")
        super().__init__()
        self.plain_port, self.url = free_port(), f"https://{self.name}:{self.port}"

    def before(self, server):
        # These keep it on loopback, from every ACME server, and out of the system's trust store.
        options = f"""
            admin off
            local_certs
            skip_install_trust
            ocsp_stapling off
            default_bind 127.0.0.1
            http_port {self.plain_port}
            storage file_system {self.folder}
        """
        (self.folder / "Caddyfile").write_text(f"{{{options}}}\nimport {DEPLOY}/Caddyfile\n")
        folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(self.folder))
        variables = {"CARO_PUBLIC_URL": self.url, "UPSTREAM": f"127.0.0.1:{server.port}"}
        self.run_as = {"env": folders | variables}
        return self

    def command(self):
        self._check_stays_local()
        return [self.binary, "run", "--config", "Caddyfile"]

    def __enter__(self):
        super().__enter__()
        addresses = {each.laddr.ip for each in psutil.Process(self.process.pid).net_connections()}
        if addresses != {"127.0.0.1"}:
            self.__exit__()
            pytest.fail(f"Caddy has sockets at {addresses}")
        return self

    def _check_stays_local(self):
        adapt = [self.binary, "adapt", "--config", "Caddyfile"]
        whole = json.loads(subprocess.check_output(adapt, cwd=self.folder, **self.run_as))
        apps = whole["apps"]
        assert whole["admin"]["disabled"]
        assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False
        policies = apps["tls"]["automation"]["policies"]
        assert [policy["issuers"] for policy in policies] == [[{"module": "internal"}]]
        listening = [server["listen"] for server in apps["http"]["servers"].values()]
        assert listening == [[f"127.0.0.1:{self.port}"]]

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self.folder / "pki/authorities/local/root.crt")

    def is_ready(self):
        """It listens before it has made its certificate."""
        try:
            with socket.create_connection(("127.0.0.1", self.port)) as plain:
                self.trust.wrap_socket(plain, server_hostname=self.name).close()
        except OSError:
            return False
        return is_listening(self.plain_port)
