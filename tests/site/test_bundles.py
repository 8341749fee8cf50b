import importlib.metadata
import json
import posixpath
import re
import subprocess
import sys

import pytest

from five_dice.site import app_folder, bytecode, python_bundles, style_sheets
from five_dice.site.assembly import site_files
from five_dice.site.pages import PAGES
from five_dice.site.runtime_files import _PATCHES, runtime_files
from five_dice.site.script_bundles import Scripts
from tests.games import ROOT

MODULES = {
    "ui/count.js": "let n = 0;\nexport function next() {\n  return ++n;\n}\n"
    "export const home = import.meta.url;\n",
    "later/more.js": 'import { next } from "../ui/count.js";\nexport const second = next();\n',
    "ui/lazy.js": 'export async function load() {\n  return import("../later/more.js");\n}\n',
    "pages/a/a-page.js": 'import {\n  home,\n  next as count,\n} from "../../ui/count.js";\n'
    'import { load } from "../../ui/lazy.js";\n'
    "console.log(count(), (await load()).second, count(), home);\n",
}


def test_bundles_share_their_modules_and_each_module_keeps_its_address(tmp_path):
    scripts = Scripts(MODULES)
    for entry in ("pages/a/a-page.js", *scripts.loaded_later()):
        (tmp_path / entry).parent.mkdir(parents=True)
        (tmp_path / entry).write_text(scripts.bundle(entry))
    (tmp_path / "package.json").write_text('{"type": "module"}')
    printed = subprocess.check_output(["node", tmp_path / "pages/a/a-page.js"], text=True)
    assert printed.split() == ["1", "2", "3", (tmp_path.resolve() / "ui/count.js").as_uri()]


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ('import { a } from "./a.js";\n', "in a circle"),
        ('import { b } from "./b.js";\n', "b.js does not exist"),
        ('import * as all from "./b.js";\n', "cannot be bundled"),
        ('import { gone } from "./ui/count.js";\n', "does not export gone"),
        ("export let changing = 1;\n", "cannot be bundled"),
    ],
)
def test_a_script_that_a_bundle_would_change_is_refused(source, why):
    with pytest.raises(ValueError, match=why):
        Scripts(MODULES | {"a.js": source}).bundle("a.js")


def test_a_page_gets_the_base_then_its_own_styles_and_each_sheet_once():
    sheets = {
        "styles/base.css": '@import "dice.css";\nbase ',
        "styles/dice.css": "dice ",
        "pages/a/a.css": '@import "../../styles/dice.css";\nown',
        "pages/b/b.css": "other",
    }
    assert style_sheets.joined(sheets, ["styles/base.css", "pages/a/a.css"]) == "dice base own"


def test_all_that_the_pages_link_to_is_in_the_site():
    files = site_files()
    for page in (name for name in files if name.endswith(".html")):
        links = re.findall(r'(?:href|src)="([^"#?]+)', files[page].decode())
        assert {"index.html"} < set(links) <= set(files), page


def test_no_script_links_to_the_folder_which_not_every_host_serves():
    scripts = "".join(app_folder.read_static().values())
    assert "index.html" in scripts
    assert re.findall(r""".*["`]\./(?:["?#]|\$\{).*""", scripts) == []


def test_every_module_for_the_browser_compiles_for_micropython():
    sources = python_bundles.sources(python_bundles.WORKER)
    for page in PAGES:
        sources |= python_bundles.sources(page.screen.__module__) if page.screen else {}
    assert "core/game/turn.py" in sources
    for name, source in sources.items():
        assert source == (ROOT / "src/five_dice" / name).read_text("utf-8")
        assert bytecode.compiled(posixpath.basename(name), source), name


@pytest.mark.parametrize("compiler_runs", [True, False])
def test_a_bundle_imports_with_or_without_the_compiler(compiler_runs, tmp_path, monkeypatch):
    if not compiler_runs:
        monkeypatch.setitem(sys.modules, "mpy_cross", None)  # as on Windows on ARM
        monkeypatch.setattr(bytecode, "compiled", bytecode.compiled.__wrapped__)
    sources = {"a/one.py": "from ..b.two import TWO\nprint(TWO)", "b/two.py": "TWO = 'två'"}
    bundle = tmp_path / ("bundle.mpy" if compiler_runs else "bundle.py")
    bundle.write_bytes(bytecode.packed(sources, "rules = 'given'"))
    (tmp_path / "script.py").write_text("import bundle, five_dice.a.one\nprint(bundle.rules)")
    command = ["node", ROOT / "tests/core/micropython.mjs", tmp_path / "script.py", bundle]
    assert subprocess.check_output(command, encoding="utf-8").split() == ["två", "given"]


def test_each_patch_finds_its_place_in_the_runtime():
    fetched = (ROOT / "src/five_dice/site/runtime/micropython.mjs").read_bytes()
    served = runtime_files()["micropython.js"]
    assert [(fetched.count(old), served.count(old)) for old in _PATCHES] == [(1, 0), (1, 0)]


def test_the_compiler_is_of_the_runtimes_release():
    pinned = json.loads((ROOT / "package.json").read_text())["dependencies"]
    release = pinned["@micropython/micropython-webassembly-pyscript"].partition("-")[0]
    assert importlib.metadata.version("mpy-cross").startswith(release)
