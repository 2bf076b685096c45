import re
import shutil
import subprocess

import pytest
from django.templatetags.static import static

from caro_site.serving.assets import bundled, compressed_static
from caro_site.templatetags.page_assets import preload
from tests.support.servers.site import ROOT

ESBUILD = ROOT / "node_modules/.bin/esbuild"


def test_a_static_file_that_moves_to_another_folder_is_served_from_there(tmp_path):
    source = tmp_path / "static"
    (source / "old").mkdir(parents=True)
    (source / "old/board.js").write_text("export {};")
    compressed_static(tmp_path, [source])
    (source / "old").rename(source / "new")
    assert (compressed_static(tmp_path, [source]) / "new/board.js").read_text() == "export {};"


@pytest.mark.usefixtures("programs")
def test_minifying_changes_no_script(tmp_path):
    """The minifier does not parse, and would misread a template inside a template."""
    if not ESBUILD.exists():
        pytest.skip("esbuild is not installed: run `npm install`")

    def parsed(folder, out):
        scripts = sorted(file.relative_to(folder) for file in folder.rglob("*.js"))
        command = [ESBUILD, *scripts, "--minify-whitespace", f"--outdir={out}"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return {script: (out / script).read_text() for script in scripts}

    source = bundled("static")
    served = compressed_static(tmp_path, [source])
    assert len((served / "js/site.js").read_bytes()) < len((source / "js/site.js").read_bytes())
    # Away from the project's own settings, which esbuild would apply to one side alone.
    copy = shutil.copytree(source, tmp_path / "copy")
    assert parsed(served, tmp_path / "served") == parsed(copy, tmp_path / "source")


def test_every_import_of_a_script_is_preloaded():
    source = (bundled("static") / "js/site.js").read_text()
    imports = re.findall(r'^import .*"\./(.+)";$', source, re.MULTILINE)
    assert len(imports) > 5
    assert [name for name in imports if static(f"js/{name}") not in preload("js/site.js")] == []
