import json

from five_dice.core.app.long_json import read_request, written

LONG = 'a "line"\n\\ Zo\u00eb \U0001f3b2' * 1000


def test_what_is_written_in_pieces_reads_back_whole():
    value = {"answer": {"text": LONG, "games": [{"store": LONG, "n": [1.5, None]}, []], "no": {}}}
    assert json.loads(written(value)) == value


def test_a_requests_pieces_are_joined():
    request = {"text": {"pieces": [LONG[:4000], LONG[4000:]]}, "rules": {"id": "yatzy"}}
    assert read_request(json.dumps(request)) == {"text": LONG, "rules": {"id": "yatzy"}}
