import os
import re
import shutil
import subprocess
import sys

from babel.messages.pofile import read_po

from tests.support.servers.site import ROOT


def placeholders(text):
    return sorted(re.findall(r"\{\w+\}|%\(\w+\)[sd]", text))


def last_form(text):
    """Vietnamese has one form where English has a singular and a plural."""
    return text if isinstance(text, str) else text[-1]


def test_every_string_has_a_vietnamese_translation(tmp_path, programs):
    programs("xgettext")
    packages = ("accounts", "caro_site", "games", "jobs", "lobby", "site_settings")
    for name in (*packages, "static", "templates"):
        shutil.copytree(ROOT / name, tmp_path / name)
    command = [sys.executable, "-m", "caro_site", "update_translations"]
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "caro_site.settings"}
    subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
    catalogs = list(tmp_path.rglob("*.po"))
    assert len(catalogs) == 2
    for path in catalogs:
        with path.open("rb") as file:
            messages = [message for message in read_po(file) if message.id]
        pairs = [(last_form(message.id), last_form(message.string)) for message in messages]
        assert [english for english, vietnamese in pairs if not vietnamese] == []
        assert [message.id for message in messages if message.fuzzy] == []
        for english, vietnamese in pairs:
            assert placeholders(vietnamese) == placeholders(english)
