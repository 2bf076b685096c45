"""Systems, containers and limits unlike a developer's."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack

import psutil
import pytest

from accounts.capacity import cores
from tests.support.clients import SHORT_GAME, Match, place
from tests.support.games.components import EXAMPLE
from tests.support.servers import engine_cache
from tests.support.servers.site import LAUNCHER, ROOT, SERVE
from tests.support.waiting import eventually


@pytest.mark.own_database("the database plays no part")
def test_every_module_loads_and_a_game_is_played_without_what_windows_lacks(make_site):
    engine_cache.fill()
    site = make_site(CARO_COMPONENTS_DIR=str(EXAMPLE.parent))
    with site.start(sys.executable, "-m", "tests.support.servers.as_on_windows", *SERVE).checked():
        assert Match(site).play(SHORT_GAME)["status"] == "finished"
    assert "an executable needs Linux, macOS or another Unix" in site.log
    assert "Traceback" not in site.log


@pytest.mark.own_database("the database plays no part")
def test_the_soft_limit_on_open_files_is_raised_and_reaching_the_hard_one_is_logged(make_site):
    limited = ["sh", "-c", 'ulimit -Sn 64 && ulimit -Hn 256 && exec "$@"', "sh"]
    site = make_site().start(*limited, *LAUNCHER, *SERVE)
    with ExitStack() as held:

        def hold(count):
            for _ in range(count):
                held.enter_context(socket.create_connection(("127.0.0.1", site.server.port)))

        hold(128)
        assert site.stranger().lobby().ask({"type": "subscribe", "topic": "site"}) is None
        assert "open files" not in site.log
        hold(128)
        eventually(lambda: "The limit of 256 open files is reached" in site.log)
    eventually(site.server.is_healthy)


@pytest.mark.slow
def test_daphne_runs_on_uvloop_in_a_python_without_loop_policies():
    program = """
import asyncio
del asyncio.set_event_loop_policy
from caro_site import cli
cli.run_command(["caro", "version"])
from twisted.internet import reactor
print(type(reactor._asyncioEventloop).__module__)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert printed.split()[-1] == "uvloop"


@pytest.mark.slow
def test_a_name_that_the_output_cannot_encode_stops_no_command():
    command = [sys.executable, "-m", "caro_site", "shell", "-v0", "-c", r"print('C\u1edd')"]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert printed.strip() == rb"C\u1edd"


@pytest.mark.parametrize(
    ("groups", "files", "processes", "share"),
    [
        pytest.param(None, {}, "", 16, id="no-control-groups"),
        pytest.param("0::/", {"cpu.max": "max 100000"}, "", 16, id="no-quota"),
        pytest.param("0::/", {"cpu.max": "150000 100000"}, "", 2, id="container"),
        pytest.param("0::/", {"cpu.max": "20000 100000"}, "", 1, id="part-of-a-core"),
        pytest.param(
            "0::/slice/caro",
            {"slice/caro/cpu.max": "max 100000", "slice/cpu.max": "300000 100000"},
            "",
            3,
            id="quota-above",
        ),
        pytest.param(
            "3:memory:/docker/1\n2:cpu,cpuacct:/docker/1",
            {"cpu/cpu.cfs_quota_us": "200000", "cpu/cpu.cfs_period_us": "100000"},
            "",
            2,
            id="first-version",
        ),
        pytest.param(
            "1:cpu:/",
            {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"},
            "5",
            3,
            id="five-processes",
        ),
        pytest.param("0::/", {"cpu.max": "200000 100000"}, "4", 1, id="more-processes-than-cores"),
    ],
)
def test_a_process_gets_its_share_of_the_quota(
    monkeypatch, tmp_path, groups, files, processes, share
):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: range(16), raising=False)
    monkeypatch.setenv(cores.PROCESSES, processes)
    texts = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (texts | ({"proc/self/cgroup": groups} if groups else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert cores.share(tmp_path) == share


@pytest.mark.own_database("workers need PostgreSQL and Redis")
def test_server_processes_share_the_cores_among_their_engines(make_site, postgres, redis):
    site = make_site(DATABASE_URL=postgres.new_database(), REDIS_URL=redis.new_database())
    person = site.start(*SERVE, "--workers=2").guest()
    sockets = [person.connect(person.create(bots=["8"])) for _ in range(6)]
    for player in sockets:
        player.send_act(place("h8"))
    for player in sockets:
        player.until(lambda frame: len(frame.get("view", {}).get("moves", ())) == 2)
    for server in psutil.Process(site.server.process.pid).children():
        workers = [child for child in server.children() if "spawn_main" in str(child.cmdline())]
        assert len(workers) <= max(1, os.cpu_count() // 2)
