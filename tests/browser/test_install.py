"""The package, installed outside the checkout, serves a game that plays."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.games import ROOT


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


def as_wheel(source):
    run(sys.executable, "-m", "build", "--no-isolation", cwd=source)  # by way of the sdist
    return str(next(source.glob("dist/*.whl"))), os.environ


def as_git_url_without_node(source):
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "test"]):
        run("git", *step, cwd=source)
    programs = source.parent / "programs"
    programs.mkdir()
    for name in ("git", "sh", "uname"):
        (programs / name).symlink_to(shutil.which(name))
    return f"git+{source.as_uri()}", os.environ | {"PATH": str(programs)}


@pytest.mark.parametrize("package", [as_wheel, as_git_url_without_node])
def test_an_install_serves_a_game_that_plays(package, source, tmp_path, new_player):
    requirement, environment = package(source)
    run(sys.executable, "-m", "venv", tmp_path / "empty")
    programs = Path(tmp_path, "empty", "bin")
    run(programs / "pip", "install", "--no-compile", requirement, env=environment)
    shutil.rmtree(source)
    command = [programs / "five-dice", "--no-open", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            player = new_player(address=re.search(r"http://\S+", server.stdout.readline())[0]).win()
            player.button("Review").click()
            expect(player.page.locator(".answer")).to_contain_text("You won", timeout=180_000)
        finally:
            server.terminate()
