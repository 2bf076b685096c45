import json
import re
import subprocess

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.templatetags.static import static

from caro_site.serving.assets import bundled, compressed_static
from caro_site.serving.bundling import SHARED, bundle_scripts, bundle_styles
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
    sizes = [(folder / "js/site.js").stat().st_size for folder in (served, tmp_path / "whole")]
    assert sizes[0] < sizes[1]
    assert parsed(served, tmp_path / "served") == parsed(tmp_path / "whole", tmp_path / "source")


def test_a_board_needs_only_its_own_script_and_the_sites():
    links = re.findall(r'href="([^"]+)"', preload("games/caro/board.js"))
    assert links == [static("games/caro/board.js"), static("js/site.js")]


EMPTY = dict.fromkeys(SHARED, "")
COUNTER = "const all = [];\nexport const next = () => all.push(0);"


def printed(node, folder, scripts, plug_in, tags=()):
    """What a script that is not bundled prints, on a page that has script tags for these."""
    sources = json.dumps([{"src": (folder / path).as_uri()} for path in tags])
    files = bundle_scripts(EMPTY | scripts) | {
        "page.js": f"globalThis.document = {{scripts: {sources}}}; await import('./plug-in.js');",
        "plug-in.js": plug_in,
        "vendor/library.mjs": "export default 1; export let name = 'library';",
        "package.json": '{"type": "module"}',
    }
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    return subprocess.check_output([node, folder / "page.js"], text=True).split()


def test_a_bundled_module_runs_once_however_it_is_reached(tmp_path, programs):
    scripts = {
        "js/count.js": COUNTER,
        "js/room/main.js": 'import * as count from "../count.js";\ncount.next();\n'
        'export const later = () => import("./late.js");',
        "js/room/late.js": 'import {\n  next as again,\n} from "../count.js";\n'
        "export default class Late { static count = again(); }",
    }
    plug_in = """
        import { later } from "./js/room/main.js";
        import { next } from "./js/count.js";
        console.log(`${(await later()).default.count} ${next()}`);
    """
    assert printed(programs("node"), tmp_path, scripts, plug_in) == ["2", "3"]


def test_a_bundled_module_keeps_its_address_and_its_libraries(tmp_path, programs):
    scripts = {
        "js/deep/part.js": 'import { name } from "../../vendor/library.mjs";\n'
        "console.log(name, import.meta.url);",
        "main.js": 'import "./js/deep/part.js";',
    }
    told = printed(programs("node"), tmp_path, scripts, 'import "./main.js";')
    assert told == ["library", (tmp_path / "js/deep/part.js").as_uri()]


@pytest.mark.parametrize(("tags", "told"), [([], []), (["js/site.js"], ["site"])])
def test_the_sites_script_runs_only_where_a_tag_names_it(tmp_path, programs, tags, told):
    scripts = {"js/site.js": 'console.log("site");', "js/count.js": COUNTER}
    assert printed(programs("node"), tmp_path, scripts, 'import "./js/count.js";', tags) == told


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("export let changing = 1;", "cannot have: export let"),
        ("export default 1;", "cannot have: export default"),
        ('import.meta.resolve("./a.svg");', "cannot have: import.meta"),
        ('import Board from "./storage.js";', "cannot have: import Board"),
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


def test_a_joined_stylesheet_still_finds_its_pictures():
    rule = 'a{background:url("%s"),url("data:,"),url("/top.svg"),url("#id")}'
    sheets = {"css/all.css": '@import "../game/a.css";', "game/a.css": rule % "a.svg"}
    assert bundle_styles(sheets)["css/all.css"] == rule % "./../game/a.svg"
