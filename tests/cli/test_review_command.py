import pytest

from five_dice import Move
from tests.games import fair_game, record_text

TEXT = "12344 keep 44, 44256 keep 44, 44413 fours\n23456 large run\n"


@pytest.fixture
def review(command, tmp_path):
    def run(data, *flags):
        (tmp_path / "game.txt").write_bytes(data if isinstance(data, bytes) else data.encode())
        return command("review", tmp_path / "game.txt", *flags)

    return run


@pytest.mark.parametrize("flags", [(), ("--target", "hard")])
@pytest.mark.parametrize(("more", "decisions"), [("", 4), ("66612", 4), ("66612 keep 6", 5)])
def test_an_unfinished_game_adds_up(review, strategy, flags, more, decisions):
    result = review(TEXT + more, "--json", *flags).json
    assert result["start"] == pytest.approx(0.535722 if flags else 245.9047, abs=1e-4)
    sheet, target = "fours=12, large run=40", "hard" if flags else None
    if more:
        ranked = strategy.advise("66612", 2, sheet, target)
        end = ranked[ranked.index(Move(keep=[6])) if "keep" in more else 0].value
    else:
        end = strategy.win_chance(target, sheet) if flags else strategy.odds(sheet=sheet).mean
    assert result["end"] == pytest.approx(end, abs=1e-3)
    assert result["start"] + result["luck"] - result["lost"] == pytest.approx(end, abs=1e-3)
    assert result["lost"] == pytest.approx(sum(d["lost"] for d in result["decisions"]))
    assert (result["total"], len(result["decisions"])) == (52, decisions)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings_read_alike(review, encoding):
    saved = ("Café\r\n" + TEXT.replace("\n", "\r\n")).encode(encoding)
    assert review(saved, "--json").json == review(TEXT, "--json").json


def test_a_whole_game_in_words(review, strategy):
    game = fair_game(strategy, 2)
    words = " ".join(review(record_text(game, 210), "--all").out.split())
    assert "Best play averages 245.9 The dice" in words
    assert f"Your score {game.total} " in words
    assert "%" not in words
    assert "Mistakes, costliest first" in words
    aimed = " ".join(review(record_text(game), "--target", 210).out.split())
    assert "Missed chances, costliest first" in aimed
    assert "points" not in aimed
    assert words.count("Played:") > 3 == review(record_text(game, 210)).out.count("Played:")


def test_json_gives_the_chance_lost_and_a_mistakes_parts_and_habit(review, strategy):
    line = "66661 keep 6666, 66661 keep 6666, 66661 three of a kind"
    plain, aimed = (review(head + line, "--json").json for head in ("", "target: 250\n"))
    assert set(plain) >= {"unit", "target", "start", "luck", "lost", "spent", "end", "total"}
    right, _, wrong = plain["decisions"]
    assert set(wrong) == {
        "round",
        "dice",
        "rolls_left",
        "move",
        "best",
        "luck",
        "lost",
        "spent",
        "mistake",
        "reason",
        "parts",
        "habit",
    }
    assert (right["parts"], right["habit"], right["reason"]) == (None, None, None)
    assert (wrong["parts"]["now"], wrong["habit"]) == (-1, "four-alike-low")
    assert sum(wrong["parts"].values()) == pytest.approx(wrong["lost"])
    ranked = strategy.advise("66661", 0, target=250)
    loss = ranked[ranked.index(Move(box="three-of-a-kind"))].loss
    assert aimed["unit"] == "points"
    assert [d["chance_lost"] for d in aimed["decisions"]] == pytest.approx([0, 0, loss])


def test_a_match_has_a_review_for_each_player(review):
    match = "Ben: 23456 large run\nAna: 23456 chance\nBen: 44413 keep 444\n"
    ben, ana = review(match, "--json").json["players"]
    assert (ben["name"], ben["total"], ana["name"], ana["total"]) == ("Ben", 40, "Ana", 20)
    assert ana["lost"] == review("23456 chance", "--json").json["lost"]
    assert review(match).out.count("The choices  ") == 2
    assert "leave out the target" in review(match, "--target", 200).refusal


def test_other_rules(review):
    assert review("rules: Yatzy\n33666 two pairs", "--json").json["total"] == 18
    assert review("33666 two pairs", "--json", "--rules", "yatzy").json["total"] == 18
    house = 'rule: base = "yacht"\nrule: boxes.chance.factor = 2\n12345 choice'
    assert review(house, "--json").json["total"] == 30
    assert "played under Yatzy" in review("rules: yatzy\n" + TEXT, "--rules", "yacht").refusal


def test_several_games(review):
    both = TEXT + "format 1\n11111 ones"
    assert "--game N" in review(both).refusal
    assert review(both, "--game", 2, "--json").json["total"] == 5


def test_refusals(review):
    assert "line 3: Fours is already filled" in review(TEXT + "44444 fours").refusal
    assert "1 MB" in review(TEXT + " " * 1_100_000).refusal
    assert "not a text file" in review(b"PK\3\4\0\0\0").refusal
