import io
import subprocess
import sys
import zipfile

import pytest
import segno
from django.core.management import call_command

from accounts.pages.links import shareable_url
from caro_site.management.commands.serve import Command
from caro_site.serving import addresses
from tests.support.clients import Match, Visitor, place
from tests.support.servers.site import ROOT
from tests.support.waiting import eventually, free_port, is_listening

PYTHON = sys.executable


@pytest.mark.parametrize(
    "command",
    [
        [PYTHON, "-m", "caro_site", "--port", "{port}"],
        [PYTHON, "manage.py", "runserver", "--noreload", "{port}"],
        [PYTHON, "-m", "daphne", "--port", "{port}", "caro_site.asgi:application"],
    ],
    ids=["caro", "runserver", "daphne"],
)
@pytest.mark.slow
def test_each_way_of_starting_acts_on_deadlines_before_any_request(make_site, backend, command):
    site = make_site(**backend()).start(*command)
    Match(site, clock={"per_move": 2}).play("h8")
    site.stop()
    site.server.launch()
    assert eventually(lambda: site.sql("SELECT reason FROM games_match")[0][0], 30) == "aborted"


def test_a_wheel_serves_the_site_from_outside_the_checkout(make_site, backend, tmp_path):
    build = [PYTHON, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
        assert not [name for name in wheel.namelist() if name.startswith(("tests", "static"))]
    site = make_site(cwd=tmp_path / "installed", **backend()).start(
        PYTHON, "-m", "caro_site", "--port={port}"
    )
    assert f"Caro is at {site.server.url}/" in site.log

    visitor = Visitor(site.server, **{"Accept-Language": "vi"})
    page = visitor.get("/").text
    assert "Chơi với bạn" in page
    assert visitor.get(page.partition('stylesheet" href="')[2].partition('"')[0]).is_success
    socket = visitor.connect(visitor.create(opponent="hard"))
    socket.act(place("h8"))
    assert len(socket.until("state")["view"]["moves"]) == 2
    assert "Traceback" not in site.log


def test_the_secret_is_private_and_sign_ins_survive_a_restart(make_site, backend):
    site = make_site(**backend()).start()
    visitor = Visitor(site.server)
    room = visitor.create()
    site.server.kill()
    site.server.start()
    assert visitor.connect(room).state["you"] == 0
    assert (site.folder / "data/secret-key").stat().st_mode & 0o077 == 0
    assert "URLconf" not in visitor.get("/nowhere/").text


def test_several_ports_are_served_and_a_taken_one_is_named(make_site, backend):
    site, second = make_site(**backend()), free_port()
    site.start("serve", "--port={port}", f"--port={second}")
    assert is_listening(second)
    clash = make_site(**backend()).manage("serve", f"--port={second}")
    assert (clash.returncode, "Choose another --port" in clash.stderr) == (1, True)
    assert "Caro is at" not in clash.stdout


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CARO_PUBLIC_URL", "caro.example.org"),
        ("CARO_PUBLIC_URL", "https://example.org/caro"),
        ("CARO_RATE_LIMITS", "maybe"),
        ("CARO_DATA_DIR", __file__),
        ("DATABASE_URL", "mysql://localhost/caro"),
        ("REDIS_URL", "localhost:6379"),
    ],
)
@pytest.mark.own_database("The site stops before it opens one.")
def test_a_bad_setting_is_named_in_one_line(make_site, name, value):
    command = [PYTHON, "-m", "caro_site"]
    site = make_site(**{name: value})
    failed = subprocess.run(command, env=site.environment, cwd=ROOT, capture_output=True, text=True)
    assert (failed.returncode, failed.stderr.count("\n"), name in failed.stderr) == (1, 1, True)


def test_the_public_url_sets_hosts_cookies_and_links(make_site, backend):
    site = make_site(CARO_PUBLIC_URL="https://Caro.Example.org:8443/", **backend()).start()
    page = site.server.http.get(f"/rooms/{site.guest().create()}/")
    assert 'value="https://caro.example.org:8443/rooms/' in page.text
    assert all("Secure" in cookie for cookie in page.headers.get_list("set-cookie"))
    assert site.server.http.get("/", headers={"Host": "other.test"}).status_code == 400


def test_serving_the_network_shows_a_qr_code_and_shares_that_address(monkeypatch, settings, rf):
    monkeypatch.setattr(addresses, "on_the_network", lambda host: ["192.0.2.7"])
    settings.CARO_NETWORK_URL = ""
    shown, expected = io.StringIO(), io.StringIO()
    Command(stdout=shown).announce("0.0.0.0", 8000)
    segno.make_qr("http://192.0.2.7:8000/").terminal(expected, border=2)
    assert expected.getvalue() in shown.getvalue()
    request = rf.get("/", HTTP_HOST="127.0.0.1:8000")
    assert shareable_url(request, "/rooms/x/") == "http://192.0.2.7:8000/rooms/x/"


@pytest.mark.django_db
def test_the_migrations_match_the_models():
    call_command("makemigrations", check=True, dry_run=True, verbosity=0)
