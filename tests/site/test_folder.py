import json

import pytest

from five_dice.site import folder
from five_dice.site.assembly import site_files


def contents(path):
    return {str(p.relative_to(path)): p.read_bytes() for p in path.rglob("*") if p.is_file()}


def test_building_again_replaces_only_its_own_files(command, tmp_path, monkeypatch):
    site = tmp_path / "deep" / "site"
    older = {"index.html": b"old", "app-old/game.js": b"old", "app-old/edited.js": b"old"}
    with monkeypatch.context() as patch:
        patch.setattr(folder, "site_files", lambda *_: older)
        assert command("build", site).status == 0
    theirs = {"CNAME": b"mine", "app-old/edited.js": b"mine now"}
    for name, data in theirs.items():
        (site / name).write_bytes(data)
    assert command("build", site).status == 0
    built = contents(site)
    assert built.items() > (site_files() | theirs).items()
    assert "app-old/game.js" not in built
    assert command("build", site).status == 0
    assert contents(site) == built


def test_a_preview_has_a_picture_if_the_address_is_known(command, tmp_path):
    assert command("build", tmp_path, "--address", "https://example.org/dice").status == 0
    page = (tmp_path / "challenge.html").read_text("utf-8")
    assert '"og:title" content="Challenge · Five Dice"' in page
    assert '"og:image" content="https://example.org/dice/icon-512.png"' in page
    assert (tmp_path / "icon-512.png").exists()


@pytest.mark.parametrize("name", ["index.html", folder.LEDGER])
@pytest.mark.parametrize("built_before", [False, True])
def test_a_file_that_it_did_not_write_stops_the_build(command, tmp_path, name, built_before):
    if built_before:
        command("build", tmp_path)
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    assert f"{name} is in the way" in command("build", tmp_path).refusal
    assert contents(tmp_path) == before


def test_it_never_reaches_outside_the_folder(command, tmp_path):
    site, outside = tmp_path / "site", tmp_path / "outside.txt"
    site.mkdir()
    outside.write_bytes(b"mine")
    listed = [[name, folder._checksum(b"mine")] for name in ("../outside.txt", str(outside))]
    (site / folder.LEDGER).write_text(json.dumps({"version": 1, "files": listed}))
    assert command("build", site).status == 0
    (site / "index.html").unlink()
    (site / "index.html").symlink_to(outside)
    assert "in the way" in command("build", site).refusal
    assert outside.read_bytes() == b"mine"
    assert "is a file" in command("build", outside).refusal


@pytest.mark.parametrize("name", ["serve", "build"])
def test_unknown_rules_are_refused_before_anything_is_written(command, tmp_path, name):
    folder = [tmp_path / "site"] if name == "build" else []
    assert "the nearest is yatzy" in command(name, *folder, "--rules", "yatzi").refusal
    assert contents(tmp_path) == {}
