"""The worker on CPython, with the library's solver behind it."""

from five_dice.core.app.context import Context
from five_dice.core.app.worker import Worker
from five_dice.site.python_bundles import built_in
from five_dice.solver.tables import Tables
from tests.harness import Storage, WorkerStorage, answer_of


def new_context(storage=None):
    known = {}

    def solve(rules):
        yield from ()
        if rules not in known:
            known[rules] = Tables(rules)
        return known[rules]

    return Context(built_in(), solve, WorkerStorage(storage or Storage()))


def new_worker(texts=None, storage=None):
    """A function that asks as the page does: ask("review.report", record=text).

    `texts` is the device's local storage, which requests read and change. `ask.storage` has all.
    """
    storage = storage or Storage(texts)
    worker = Worker(new_context(storage))

    def ask(name, /, **fields):
        return answer_of(worker, name, fields)

    ask.storage = storage
    return ask
