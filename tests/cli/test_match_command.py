import sys

from five_dice.library.matching import match


def test_json_holds_what_the_library_finds(command):
    found = command("match", "Strong", "casual", "--games", 501, "--seed", 3, "--json").json
    series = match(["strong", "casual"], 501, seed=3)
    assert (found["games"], found["seed"]) == (502, 3)
    assert found["players"] == [
        {
            "name": player.name,
            "share": player.share,
            "share_interval": [player.share_interval.low, player.share_interval.high],
            "mean": player.mean,
        }
        for player in series.players
    ]
    shown = command("match", "strong, casual", "--games", 501, "--seed", 3).out
    assert "Five Dice: 502 matches, seed 3" in shown
    assert f"{series.players[0].share:.2%}" in shown


def test_a_bot_plays_and_its_prints_leave_the_json_whole(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "hasty.py").write_text(
        "def first(position):\n    print('hm')\n    return position.moves()[0]\n"
        "def broken(position):\n    return 1 / 0\n"
    )
    bot, club = command("match", "hasty:first", "club", "--games", 6, "--json").json["players"]
    assert (bot["name"], bot["share"], club["share"]) == ("hasty:first", 0, 1)
    failed = command("match", "club", "hasty.py:broken", "--games", 2)
    assert failed.status == 1
    assert "ZeroDivisionError: division by zero (hasty.py, line 5)" in failed.err
    assert "no function 'gone'" in command("match", "club", "hasty:gone", "--games", 2).refusal


def test_what_cannot_be_played_is_refused(command):
    assert "2 to 12 players" in command("match", "best", "--games", 2).refusal
    refusal = command("match", "best", "club", "--games", 2, "--target", 200).refusal
    assert "only the strategy 'target'" in refusal
    assert "five-dice match" in command("simulate", "--games", 2, "--strategy", "champion").refusal
