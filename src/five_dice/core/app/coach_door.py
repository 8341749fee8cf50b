"""The worker's door into the core: JSON text in, JSON text out.

The request "review.report" goes to the function `report` in `app/review/review_desk.py`. It
gets the `Desk` and the request, and returns the answer or, if that takes long, `Work`.
"""

import json

from ..errors import FiveDiceError
from .desk import Desk
from .long_json import read_request, written

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..coach.work import Work


class CoachDoor:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._open: dict[int, Work[Any]] = {}

    def begin(self, number: int, name: str, request_json: str) -> None:
        self._open[number] = self._answer(name, read_request(request_json))

    def step(self, number: int) -> str:
        """Work a little. Gives "progress" while there is more to do, then "answer" or "error"."""
        work = self._open.pop(number)
        try:
            progress = next(work)
        except StopIteration as ended:
            return written({"answer": ended.value})
        except FiveDiceError as error:
            return json.dumps({"error": str(error)})
        self._open[number] = work
        return json.dumps({"progress": progress})

    def stop(self, number: int) -> None:
        if number in self._open:
            self._open.pop(number).close()

    def _answer(self, name: str, request: "dict[str, Any]") -> "Work[Any]":
        screen, function = name.split(".")
        module = __import__(f"five_dice.core.app.{screen}.{screen}_desk", None, None, [function])
        answer = getattr(module, function)(self._desk, request)
        return (yield from answer) if hasattr(answer, "send") else answer
