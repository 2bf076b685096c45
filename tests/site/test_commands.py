"""What an operator types first, and the usual mistakes."""

import logging
import os
import subprocess
import sys
import tomllib

import pytest
import redis
from django.core.exceptions import ImproperlyConfigured

from caro_site import cli, environment
from caro_site.serving import log_filters
from tests.support.servers.site import ROOT
from tests.support.waiting import free_port


def test_the_version_is_caros_own(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["caro", "--version"])
    cli.main()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert capsys.readouterr().out == f"caro {project['version']}\n"


def test_staff_can_come_first_and_data_from_a_newer_version_is_refused(make_site, backend):
    site = make_site(**backend())
    made = site.manage("createsuperuser", "--noinput", "--username=boss", "--email=b@example.org")
    assert made.returncode == 0, made.stderr
    assert site.sql("SELECT count(*) FROM accounts_user WHERE is_superuser") == [(1,)]

    site.sql(
        "INSERT INTO django_migrations (app, name, applied) "
        "VALUES ('games', '9999_future', '2030-01-01')"
    )
    refused = site.manage("serve", "--port=0")
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert "games.9999_future is unknown" in refused.stderr


@pytest.mark.own_database("It is about one that does not answer.")
def test_a_misspelt_setting_and_services_that_are_down_are_each_named_in_a_line(make_site):
    nowhere = f"127.0.0.1:{free_port()}"
    refused = make_site().manage(
        "serve",
        "--port=0",
        CARO_PUBLIC_ULR="https://example.org",
        REDIS_URL=f"redis://{nowhere}",
        DATABASE_URL=f"postgres://caro:hush@{nowhere}/club",
    )
    setting, layer, database = refused.stderr.splitlines()
    assert "Did you mean CARO_PUBLIC_URL?" in setting
    assert "Cannot reach REDIS_URL" in layer
    assert "database club at 127.0.0.1 (see DATABASE_URL)" in database
    assert "refused" in database
    assert "hush" not in database


def test_a_lost_redis_is_logged_once_a_minute_and_other_errors_always():
    quieten = log_filters.RedisDown()

    def logged(second, error):
        record = logging.makeLogRecord({"created": second, "exc_info": (type(error), error, None)})
        return record if quieten.filter(record) else None

    lost = redis.ConnectionError("Connection refused.")
    first = logged(0, lost)
    assert "REDIS_URL: Connection refused." in first.getMessage()
    assert (first.exc_info, logged(59, lost)) == (None, None)
    assert logged(59, KeyError()).exc_info
    assert logged(60, lost)


@pytest.mark.parametrize("url", ["caro:hu/sh@host/caro", "caro:1#hush@host/caro", "caro@host"])
def test_a_malformed_database_url_is_refused_without_its_password(monkeypatch, tmp_path, url):
    monkeypatch.setenv("DATABASE_URL", f"postgres://{url}")
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL must") as caught:
        environment.database(tmp_path)
    assert "hu" not in str(caught.value)


@pytest.mark.own_database("Files and catalogs need none.")
def test_a_plug_ins_app_brings_files_and_catalogs_with_no_build_step(make_site, tmp_path):
    catalog = 'msgid "Wade"\nmsgstr "Lội"\n'
    for name, text in {
        "tide-1.0.dist-info/METADATA": "Name: tide\nVersion: 1.0\n",
        "tide-1.0.dist-info/entry_points.txt": "[caro.apps]\ntide = tide\n",
        "tide/__init__.py": "",
        "tide/static/games/tide/board.js": "first",
        "tide/locale/vi/LC_MESSAGES/django.po": catalog,
        "tide/locale/vi/LC_MESSAGES/djangojs.po": catalog,
    }.items():
        (file := tmp_path / "packages" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    page = (
        "{% load i18n static page_assets %}{% static 'games/tide/board.js' %} "
        "{% language 'vi' %}{% translate 'Wade' %} {% script_translations %}{% endlanguage %}"
    )
    script = f"from django.template import *; print(Template({page!r}).render(Context()))"
    site = make_site(PYTHONPATH=str(tmp_path / "packages"))

    def rendered():
        return site.manage("shell", "--no-imports", "-c", script).stdout.split(" ", 2)

    address, word, for_scripts = rendered()
    assert word == "Lội"
    assert '"Wade": "L\\u1ed9i"' in for_scripts
    (tmp_path / "packages/tide/static/games/tide/board.js").write_text("second")
    assert rendered()[0] != address


@pytest.mark.slow
def test_a_broken_catalog_stops_the_start_with_one_line_but_not_the_settings(tmp_path):
    for name, text in {
        "tide-1.0.dist-info/METADATA": "Name: tide\nVersion: 1.0\n",
        "tide-1.0.dist-info/entry_points.txt": "[caro.apps]\ntide = tide\n",
        "tide/__init__.py": "",
        "tide/locale/vi/LC_MESSAGES/django.po": "not a catalog\n",
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    variables = os.environ | {
        "PYTHONPATH": str(tmp_path),
        "CARO_DATA_DIR": str(tmp_path / "data"),
        "DJANGO_SETTINGS_MODULE": "caro_site.settings",
    }

    def python(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, env=variables, capture_output=True, text=True)

    assert python("-c", "import caro_site.settings").returncode == 0
    refused = python("-m", "caro_site", "check")
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert "Cannot compile the catalog" in refused.stderr
