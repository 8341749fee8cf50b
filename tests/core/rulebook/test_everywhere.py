import json
import runpy
import shutil
import subprocess
from pathlib import Path

import five_dice
from five_dice.core.rulebook.write_rules import write_spec
from five_dice.library.rule_sets import load_rules
from five_dice.site.python_bundles import built_in
from tests.core.rulebook.odd_rules import odd_rule_file
from tests.core.rulebook.test_rule_files import BASE, MISTAKES
from tests.core.rulebook.test_toml import TOO_MUCH, VALUES

SCRIPT = Path(__file__).with_name("read_everywhere.py")
BUILT_IN_FILES = Path(five_dice.__file__).parent.glob("library/builtin/*.toml")
# Only characters that have long been in Unicode: its two editions here need not be the same.
CODES = [*range(0x140), *range(0x391, 0x3A2), *range(0x400, 0x460), *range(0x660, 0x66A)]
CODES += [0x93E, 0x10D0, 0x1E9E, *range(0x2000, 0x2030), 0x2162, 0x3000, 0x4E00, 0xFB01, 0xFF13]


def parsed(output):
    return [json.loads(line) for line in output.strip().split("\n")]


def test_the_page_reads_refuses_and_explains_rules_as_the_commands_do(
    tmp_path, monkeypatch, capsys
):
    files = [path.read_text("utf-8") for path in BUILT_IN_FILES] + [
        write_spec(load_rules("kniffel").spec, comments=True)
    ]
    files += [*map(odd_rule_file, range(12)), *TOO_MUCH]
    files += [BASE + text for text, _ in MISTAKES] + [f"{BASE}throws = {v}" for v in VALUES]
    given = {
        "built_in": built_in(),
        "files": files,
        "characters": [chr(code) for code in [*CODES, 0x1D7D9, 0x1F3B2]],
    }
    (tmp_path / "input.json").write_text(json.dumps(given, ensure_ascii=False), "utf-8")
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(SCRIPT))
    native = parsed(capsys.readouterr().out)
    line = [shutil.which("node"), SCRIPT.parents[1] / "micropython.mjs", SCRIPT, "input.json"]
    done = subprocess.run(line, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert sum("answer" in reply for reply in native) > 120
    for ours, theirs in zip(native, parsed(done.stdout), strict=True):
        assert theirs == ours
