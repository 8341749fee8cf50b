import errno
import os
import signal
import subprocess
import sys

import pytest

from five_dice import FiveDiceError
from five_dice.files import output_file
from tests.games import TINY

WRITE = """
import sys, time
from pathlib import Path
from five_dice.files import output_file
with output_file(Path(sys.argv[1])) as file:
    file.write(b"new\\n")
    if sys.argv[2:]:
        print("writing", flush=True)
        time.sleep(60)
"""


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def shell(line):
    variables = os.environ | {"PYTHON": sys.executable, "WRITE": WRITE}
    return subprocess.run(["sh", "-c", line], env=variables, capture_output=True, text=True)


@pytest.mark.parametrize(
    "target", ["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/5 5>>", "log.txt >>"]
)
def test_output_to_a_stream_is_added_to_its_log(target, tmp_path):
    (tmp_path / "log.txt").write_text("old\n")
    assert shell(f'"$PYTHON" -c "$WRITE" {target} log.txt').returncode == 0
    assert (tmp_path / "log.txt").read_text() == "old\nnew\n"


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_mode_and_the_links_to_it(mode, tmp_path):
    real, link = tmp_path / ("n" * 250), tmp_path / "link.csv"
    real.write_text("old")
    real.chmod(mode)
    link.symlink_to(real)
    with output_file(link) as file:
        file.write(b"new")
    assert (real.read_text(), real.stat().st_mode & 0o777, link.is_symlink()) == ("new", mode, True)
    assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL


def test_being_told_to_end_leaves_the_old_file_and_no_other(tmp_path):
    (tmp_path / "games.csv").write_text("old")
    line = [sys.executable, "-c", WRITE, "games.csv", "slowly"]
    with subprocess.Popen(line, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"writing\n"
        process.terminate()
    assert process.returncode == -signal.SIGTERM
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"games.csv": "old"}


@pytest.mark.parametrize(
    "line",
    [["rules"], ["review"], ["build"], ["simulate", "--games", 1, "--csv"], ["odds", "--plot"]],
    ids=lambda line: line[0],
)
def test_a_link_that_leads_to_itself_is_refused(command, tmp_path, line):
    (tmp_path / "loop.svg").symlink_to("loop.svg")
    assert "symbolic links" in command(*line, "loop.svg").refusal


def test_a_link_that_leads_to_itself_is_not_written_to(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(FiveDiceError, match="cannot write"), output_file(tmp_path / "loop"):
        pass


def test_a_tilde_is_a_home_folder_only_where_it_names_one(command, tmp_path, monkeypatch):
    assert "cannot read ~game.txt" in command("review", "~game.txt").refusal
    (tmp_path / "~tiny.toml").write_text(TINY)
    monkeypatch.setenv("HOME", str(tmp_path))
    for path in ("~tiny.toml", "~/~tiny.toml"):
        assert command("score", "11111", f"--rules={path}", "--json").json


@pytest.mark.parametrize(
    ("ending", "status", "complaint"),
    [
        ("55521 >&-", 1, "five-dice: cannot write to standard output: it is closed\n"),
        ("55521 1</dev/null", 1, "five-dice: cannot write to standard output: it is closed\n"),
        ("555 2>&- <&-", 2, ""),
    ],
)
def test_a_closed_stream_brings_no_traceback(ending, status, complaint):
    done = shell(f'"$PYTHON" -m five_dice score {ending}')
    assert (done.returncode, done.stdout, done.stderr) == (status, "", complaint)


def test_a_closed_pipe_on_windows_ends_quietly(command, monkeypatch):
    def refuse(_text):
        raise OSError(errno.EINVAL, "Invalid argument")

    command("score", "55521")  # all imports are done before the platform changes
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys.stdout, "write", refuse)
        assert command("score", "55521") == (141, "", "")


@pytest.mark.parametrize("escape", ["\x1b", "\x9b", "\x07", "\u202e"])
def test_no_text_of_a_user_can_steer_the_terminal(command, tmp_path, escape):
    written = f"\\u{ord(escape):04x}"
    keys = [f'"a{written}" = 1', f'[bonus]\n"throws{written}" = 1', f'[boxes."a{written}"]']
    lines = [["score", "55521", f"--x{escape}"], ["rules", f"a{escape}.toml"], ["score", escape]]
    for number, text in enumerate([*keys, f'base = "{written}"', f"# {escape}\n="]):
        (tmp_path / f"{number}{escape}.toml").write_text(text)
        lines.append(["rules", f"{number}{escape}.toml"])
    for line in lines:
        assert escape not in command(*line).refusal
