"""The worker, and the one table of its requests.

The request "review.report" is the function `report` in the table's row "review". A function gets
the `Context` and the request's fields, and returns the answer or, if that takes long, `Work`.
`scripts/write_views.py` gives the scripts these signatures as types.
"""

import json

from ..errors import FiveDiceError
from .context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    from ..coach.work import Work

    _Row: TypeAlias = list[Callable[..., object]]


def _challenge() -> "_Row":
    from .challenge.requests import find, last_name, start, waiting

    return [find, last_name, start, waiting]


def _front() -> "_Row":
    from .front.requests import glance

    return [glance]


def _help() -> "_Row":
    from .help.requests import explain

    return [explain]


def _match() -> "_Row":
    from .match.requests import move, prepare, shares

    return [move, prepare, shares]


def _pad() -> "_Row":
    from .pad.requests import advise

    return [advise]


def _practice() -> "_Row":
    from .practice.requests import act, find_rules, home, read_games, start, warm_up, work_ahead

    return [act, find_rules, home, read_games, start, warm_up, work_ahead]


def _progress() -> "_Row":
    from .progress import requests as progress

    looking: _Row = [progress.view, progress.count_games, progress.export_part]
    importing: _Row = [progress.start_import, progress.import_part, progress.end_import]
    changing: _Row = [progress.settle_import, progress.summarise, progress.remove, progress.erase]
    return looking + importing + changing


def _retry() -> "_Row":
    from .retry.requests import act, start

    return [act, start]


def _review() -> "_Row":
    from .review.requests import (
        ending,
        first_look,
        prepare,
        ranking,
        report,
        step,
        to_advisor,
        warm_up,
    )

    return [ending, first_look, prepare, ranking, report, step, to_advisor, warm_up]


def _rules() -> "_Row":
    from .rules.requests import check, check_boxes, levels, mean, save, saved, start

    return [check, check_boxes, levels, mean, save, saved, start]


def _together() -> "_Row":
    from .together.requests import paper, past_match, past_matches, rename_tonight, take_in, tonight

    return [paper, past_match, past_matches, rename_tonight, take_in, tonight]


# A row is imported when it is first asked for, so that a page starts only the code that it uses.
REQUESTS = {
    "challenge": _challenge,
    "front": _front,
    "help": _help,
    "match": _match,
    "pad": _pad,
    "practice": _practice,
    "progress": _progress,
    "retry": _retry,
    "review": _review,
    "rules": _rules,
    "together": _together,
}


class Worker:
    """A message is JSON. Its "text" follows on the next line, since MicroPython's JSON takes
    time by the square of a string's length."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._open: dict[int, Work[Any]] = {}

    def begin(self, number: int, name: str, message: str) -> None:
        fields, has_text, text = message.partition("\n")
        request = json.loads(fields)
        if has_text:
            request["text"] = text
        self._open[number] = self._answer(name, request)

    def step(self, number: int) -> str:
        """Work a little. Gives "progress" while there is more to do, then "answer" or "error"."""
        work = self._open.pop(number)
        try:
            progress = next(work)
        except StopIteration as ended:
            answer = ended.value
            if isinstance(answer, dict) and isinstance(answer.get("text"), str):
                return json.dumps({"answer": dict(answer, text="")}) + "\n" + str(answer["text"])
            return json.dumps({"answer": answer})
        except FiveDiceError as error:
            return json.dumps({"error": str(error)})
        self._open[number] = work
        return json.dumps({"progress": progress})

    def stop(self, number: int) -> None:
        if number in self._open:
            self._open.pop(number).close()

    def _answer(self, name: str, request: "dict[str, Any]") -> "Work[Any]":
        row, wanted = name.split(".")
        functions = {function.__name__: function for function in REQUESTS[row]()}
        answer: Any = functions[wanted](self._context, **request)
        return (yield from answer) if hasattr(answer, "send") else answer
