"""The package, installed outside the checkout, serves a game that plays."""

import os
import re
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.games import ROOT

pytestmark = pytest.mark.offline


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """The files that git would keep, as they are now."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "source" / name)
    return tmp_path / "source"


def wheel_by_way_of_the_sdist(source):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", source.parent, cwd=source)
    return next(source.parent.glob("*.whl"))


def wheel_from_git_without_node(source):
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "test"]):
        run("git", *step, cwd=source)
    programs, folder = source.parent / "programs", source.parent / "from-git"
    programs.mkdir()
    for name in ("git", "sh", "uname"):
        (programs / name).symlink_to(shutil.which(name))
    command = ["wheel", "--no-deps", "--wheel-dir", folder, f"git+{source.as_uri()}"]
    run(sys.executable, "-m", "pip", *command, env=os.environ | {"PATH": str(programs)})
    return next(folder.glob("*.whl"))


def contents(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {one.filename: one.CRC for one in archive.infolist() if "-info/" not in one.filename}


def test_an_install_serves_a_game_that_plays(source, tmp_path, new_player):
    """Both ways of building give the same files, so installing one tests both."""
    wheel = wheel_by_way_of_the_sdist(source)
    assert contents(wheel_from_git_without_node(source)) == contents(wheel)
    venv.create(tmp_path / "empty", symlinks=True)
    programs = Path(tmp_path, "empty", "bin")
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", "--no-compile", wheel)
    shutil.rmtree(source)
    command = [programs / "five-dice", "--no-open", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            player = new_player(address=re.search(r"http://\S+", server.stdout.readline())[0]).win()
            player.button("Review").click()
            expect(player.page.locator(".summary")).to_contain_text("Won with", timeout=180_000)
        finally:
            server.terminate()
