"""Names that nobody typed are shown in the page's language, and stored in English."""

from five_dice.core import language
from tests.core.app.challenge.friends import Friend
from tests.core.app.together.devices import Device


def bracketed(key, _count):
    text = key.split(language.CONTEXT_END)[-1]
    return text and f"<{text}>"


def test_a_match_is_stored_alike_in_any_language():
    english, other = Device(), Device()
    english.match().start("", "club", "Strong").play_out()
    language.use(bracketed)
    tab = other.match().start("", "club", "Strong")
    assert tab.view["heading"] == "<<Player 1>'s turn>"
    assert [each["label"] for each in tab.view["players"]] == ["<Player 1>", "<Club>", "Strong"]
    tab.play_out()
    assert other.stored == english.stored
    assert [seat["name"] for seat in tab.reply["rematch"]] == ["Club", "Strong", "Player 1"]
    assert "<Club>" in [each["label"] for each in other.tonight()["players"]]
    assert "<Player 1>" in [each["name"] for each in other.past()["wins"]]


def test_a_challenges_link_is_the_same_in_any_language():
    sent = Friend("", seed=1).challenge()
    answered = Friend("", seed=2).answer(sent)
    language.use(bracketed)
    friend = Friend("", seed=2)
    assert Friend("", seed=1).challenge() == sent
    assert friend.open(sent)["invitation"]["heading"] == "<<Player 1> challenges you>"
    assert friend.play().ending["link"] == answered
