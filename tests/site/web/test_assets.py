import re
import subprocess

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.templatetags.static import static

from caro_site.serving.assets import bundled, compressed_static
from caro_site.serving.bundling import ENTRIES, bundle_scripts, bundle_styles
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
    scripts = {str(file.relative_to(source)): file.read_text() for file in source.rglob("*.js")}
    for path, text in bundle_scripts(scripts).items():
        (tmp_path / "whole" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "whole" / path).write_text(text)
    sizes = [
        (folder / "js/site.bundle.js").stat().st_size for folder in (served, tmp_path / "whole")
    ]
    assert sizes[0] < sizes[1]
    assert parsed(served, tmp_path / "served") == parsed(tmp_path / "whole", tmp_path / "source")


def test_all_that_a_script_imports_is_preloaded():
    links = re.findall(r'href="([^"]+)"', preload("games/caro/board.js"))
    wanted = ["games/caro/board.js", "games/caro/grid.js", "js/site.bundle.js"]
    assert set(map(static, wanted)) <= set(links)
    assert static("js/dom.js") not in links


EMPTY = {entry: "" for entries in ENTRIES.values() for entry in entries}


def test_a_bundled_module_runs_once_however_it_is_reached(tmp_path, programs):
    scripts = EMPTY | {
        "js/count.js": "const all = [];\nexport const next = () => all.push(0);",
        "js/site.js": 'import { next as first } from "./count.js";\nfirst();',
        "js/room/main.js": 'import * as count from "../count.js";\ncount.next();\n'
        'export const later = () => import("./late.js");',
        "js/room/late.js": 'import {\n  next,\n} from "../count.js";\nexport default next();',
    }
    plug_in = """
        import "./js/site.js";
        import { later } from "./js/room/main.js";
        import { next } from "./js/count.js";
        console.log(`${(await later()).default} ${next()}`);
    """
    files = bundle_scripts(scripts) | {"board.js": plug_in, "package.json": '{"type": "module"}'}
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    assert subprocess.check_output([programs("node"), tmp_path / "board.js"]) == b"3 4\n"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("export let changing = 1;", "cannot have: export let"),
        ("export default 1;", "cannot have: export default"),
        ('new URL("a.svg", import.meta.url);', "cannot have: import.meta"),
        ('import "./site.js";', "import each other"),
    ],
)
def test_a_module_that_a_bundle_would_change_is_refused(source, cause):
    with pytest.raises(ImproperlyConfigured, match=cause):
        bundle_scripts(EMPTY | {"js/site.js": source})


def test_imported_stylesheets_are_joined_in_order():
    sheets = {
        "css/all.css": '@import "b.css";\n@import "a.css";',
        "css/a.css": "a{}",
        "css/b.css": "b{}",
    }
    assert bundle_styles(sheets)["css/all.css"] == "b{}\na{}"
