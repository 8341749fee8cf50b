import contextlib
import functools
import json
import random

import pytest

import five_dice
from five_dice.core.app.stored.challenge import read_challenge
from five_dice.core.errors import FiveDiceError
from five_dice.library.rule_sets import BUILT_IN
from tests.core.app.challenge.friends import Friend, packed, unpacked
from tests.core.app.together.devices import damaged_copies
from tests.games import ROOT

SAMPLES = ROOT / "tests/stored"
HOUSE = SAMPLES / "rules-1.toml"


@functools.cache
def chain(rules="five-dice"):
    """The link after each of twelve players."""
    links = [Friend("Ana").challenge(rules)]
    for number in range(2, 13):
        links.append(Friend(f"Friend {number}").answer(links[-1]))
    return links


@pytest.mark.parametrize("rules", [*BUILT_IN, HOUSE])
def test_a_challenge_goes_there_and_back_under_any_rules(rules):
    ana, ben = Friend("Ana"), Friend("Ben")
    invitation = ben.open(ana.challenge(rules))["invitation"]
    assert (invitation["heading"], invitation["to_beat"]) == ("Ana challenges you", ana.total)
    assert ana.open(ben.play().ending["link"])["ending"]["result"] == ben.ending["result"]
    assert (ana.ending["answers"], ben.ending["answers"]) == (False, True)
    assert ana.past == ben.past == [["Ana", "Ben"]]
    assert sorted(ben.items) == ["challenge-name", f"past-match:{ben.id}"]


def test_each_game_is_reviewed_alone_for_the_target_that_its_player_had():
    ana, ben, cy, dee = map(Friend, ["Ana", "Ben", "Cy", "Dee"])
    first = ana.challenge(target=170)
    dee.open(ben.answer(first))
    dee.open(cy.answer(first))
    totals = [player["total"] for player in dee.play().ending["card"]["players"]]
    reviews = [five_dice.review(record) for record in dee.ending["solo"]]
    assert [review.total for review in reviews] == totals
    targets = [170, totals[0] + 1, totals[0] + 1, max(totals[:3]) + 1]
    assert [review.target for review in reviews] == targets
    assert reviews[0].lost == pytest.approx(five_dice.review(ana.record).lost)


def test_the_senders_sheet_fills_in_round_by_round():
    ana, ben = Friend("Ana"), Friend("Ben")
    ben.open(ana.challenge())
    before = set()
    for done in range(13):
        playing = ben.play(min(done, 1)).shown["playing"]
        theirs, mine = (
            [
                f": {row['label']} {points}"
                for row, points in zip(playing["rows"], player["column"], strict=True)
                if row["box"] and points is not None
            ]
            for player in playing["players"]
        )
        heading, (_, seat, written) = playing["lines"]
        assert (len(theirs), len(mine), heading[0]) == (done, done, f"Beat {ana.total}")
        assert (seat, {written}) == (0, set(theirs) - before) or not done
        before = set(theirs)


def test_there_is_one_try_whatever_is_opened_and_when():
    ben, links = Friend("Ben"), chain()
    ben.storage.texts |= {"match": "in play", "best": "low"}
    ben.open(links[0])
    board = ben.play(3).do("hold", die=0)["playing"]["board"]
    for link in links[0], links[2], links[1]:
        assert ben.new_tab().open(link)["playing"]["board"] == board
    assert ben.ask("challenge.waiting") == [
        {"id": ben.id, "heading": "Ana challenges you", "state": "Five Dice, round 4"}
    ]
    assert ben.do("decline")["playing"]["board"] == ben.do("begin", name="")["playing"]["board"]
    ending = ben.play().ending
    for link in links[0], links[2], ending["link"]:
        assert ben.new_tab().open(link)["ending"] == ending
    assert ben.past == [["Ana", "Ben", "Friend 2", "Friend 3"]]
    assert ben.ask("challenge.waiting") == []
    assert (ben.items["match"], ben.items["best"]) == ("in play", "low")


def test_a_tab_that_another_has_overtaken_makes_no_move():
    ben = Friend("Ben")
    ben.open(chain()[0])
    earlier = ben.play(1).tab
    ben.new_tab().open(saved=ben.id)
    before = dict(ben.play(1).items)
    assert (ben.do("roll", earlier)["overtaken"], ben.items) == (True, before)


def test_branches_merge_in_any_order_and_namesakes_stay_apart():
    ana, other = Friend("Ana"), Friend("ana", seed=1)
    first = ana.challenge()
    assert (ana.open(first)["ending"]["answers"], ana.names) == (False, ["Ana"])
    replies = [other.answer(first), Friend("Ana 2").answer(first), Friend("").answer(first)]
    assert other.names == ["Ana 2", "ana"]
    doubled = first[:-1] + replies[0].partition("\n")[2]
    for link in replies + replies[::-1] + [doubled]:
        ana.open(link)
    assert ana.names == ["Ana", "ana 3", "Ana 2", "Player 2"]
    ana.name = "Anna"
    assert ana.send().count("\n") == 6
    assert ana.past == [["Ana 2", "Anna", "Player 2", "ana"]]


def test_twelve_fit_and_a_game_in_play_keeps_its_seat():
    links, ben, late = chain(), Friend("Ben"), Friend("Late")
    ben.open(links[0])
    assert "up to 12 games" in ben.play(1).open(links[11])["notices"][0]
    assert (len(ben.play().names), ben.names[-1]) == (12, "Ben")
    assert "no seat is left" in late.open(links[11])["notices"][0]
    assert len(late.names) == 12
    thirteen = links[11].rstrip() + "\n" + ben.ending["link"].split("\n")[12] + "\n\n"
    with pytest.raises(FiveDiceError, match="the limit is 12"):
        late.open(thirteen)


@pytest.mark.parametrize(("rules", "longest"), [("five-dice", 1700), (HOUSE, 2600)])
def test_a_link_of_twelve_games_fits_a_chat_message(rules, longest):
    assert len("https://example.github.io/five-dice/" + packed(chain(rules)[11])) < longest


def test_a_reply_in_another_browser_can_be_claimed_and_an_invitation_declined():
    ana = Friend("Ana", seed=2)
    ana.open(chain()[1])
    ana.do("decline")
    assert (ana.items, "invitation" in ana.open(saved=ana.id)) == ({}, False)
    ana.open(chain()[1])
    assert "ending" in ana.do("claim", seat=0)
    assert "ending" in ana.new_tab().open(chain()[2])


def test_a_changed_link_is_refused_plainly_or_is_another_legal_game():
    link, draw, ben = chain()[1], random.Random(1), Friend("Ben")
    rules, first, second = link.split("\n")[:3]
    moves = first.split()[1]
    for impossible in [
        "",
        rules,
        link.replace(moves, moves[:-3]),
        link.replace(moves, moves + "11111a"),
        link.replace(moves, "11111a" * 13),
        link.replace(moves, "11111A" * 3 + moves),
        link.replace(second, "1 " + second.split(" ", 1)[1]),
        link.replace("Ana", "A" * 31),
        link.replace(rules, "house"),
        link.replace(rules, "poker"),
    ]:
        with pytest.raises(FiveDiceError, match=r"^it holds a game that is not|^its rules are"):
            ben.open(impossible)
    assert ben.items == {}
    for _ in range(150):
        at = draw.randrange(len(link))
        changed = link[:at] + draw.choice("1256AFaz -\n\0é") + link[at + 1 :]
        try:
            assert "error" not in Friend("Ben").open(changed)
        except FiveDiceError as error:
            assert str(error).startswith("it")  # noqa: PT017


def test_full_storage_stops_no_game():
    ben = Friend("Ben")
    ben.storage.full = True
    assert "not kept" in ben.open(chain()[0])["notices"][0]
    board = ben.play(2).shown["playing"]["board"]
    assert ben.open(chain()[1])["playing"]["board"] == board
    ben.ask("together.take_in", texts=ben.play().shown["unsaved"])
    assert "ending" in ben.new_tab().open(chain()[0])


def test_backups_merge_challenges_and_erase_removes_them():
    links, ben, new = chain(), Friend("Ben"), Friend("New")
    ben.answer(links[0])
    ben.open(Friend("Zoë").challenge("yatzy"))
    board = ben.play(2).shown["playing"]["board"]
    assert new.notes_on(ben.export()["text"]) == []
    assert new.open(saved=ben.id)["playing"]["board"] == board
    assert "ending" in new.open(links[1])
    assert ben.notes_on(new.export()["text"]) == []
    assert ben.past == [["Ana", "Ben", "Friend 2"]]
    ben.ask("progress.erase", groups=["play"])
    assert ben.items == {}


def test_what_the_first_version_sent_and_stored_still_opens():
    sample, ben = json.loads((SAMPLES / "challenge-1.json").read_text()), Friend("Ben")
    standings = ben.open(unpacked(sample["link"]))["invitation"]["standings"]
    assert [[player["name"], player["total"]] for player in standings] == sample["standings"]
    assert ben.id == sample["id"]
    ben.storage.texts = dict(sample["stored"])
    assert "ending" in ben.new_tab().open(unpacked(sample["link"]))
    (waiting,) = ben.ask("challenge.waiting")
    assert ben.open(saved=waiting["id"])["playing"]["board"]["round"] == 3
    assert ben.ask("challenge.last_name")["name"] == "Ben"

    stored = json.loads(sample["stored"][f"challenge:{ben.id}"])
    rules = stored.pop("rules")
    for copy in map(json.loads, damaged_copies(json.dumps(stored))):
        with contextlib.suppress(FiveDiceError):
            whole = copy | {"rules": rules} if isinstance(copy, dict) else copy
            assert read_challenge(json.dumps(whole)).to_beat > 0
