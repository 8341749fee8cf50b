"""The `five-dice` command."""

import io
import os
import sys
from collections.abc import Sequence

from ..core.errors import FiveDiceError, IllegalMoveError, InputError
from ..files import describe, is_closed_pipe
from .arguments import parse
from .output import complain, exit_at_once, flush_results, progress

_BAD_INPUT, _FAILED, _INTERRUPTED, _PIPE_CLOSED = 2, 1, 130, 141


def main(arguments: Sequence[str]) -> int:
    try:
        try:
            options = parse(arguments)
            options.run(options)
        finally:
            progress.clear()
            flush_results()
    except FiveDiceError as error:
        complain(str(error))
        return _BAD_INPUT if isinstance(error, InputError | IllegalMoveError) else _FAILED
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return _INTERRUPTED
    except OSError as error:
        if is_closed_pipe(error):
            return _PIPE_CLOSED
        complain(f"{error.filename}: {describe(error)}" if error.filename else describe(error))
        return _FAILED
    except MemoryError as error:
        complain(str(error) or "out of memory")
        return _FAILED
    return 0


def run() -> None:
    _fill_closed_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    status = main(sys.argv[1:])
    if status in (_INTERRUPTED, _PIPE_CLOSED):
        exit_at_once(status)
    sys.exit(status)


def _fill_closed_streams() -> None:
    """Or the next file to be opened would take a stream's number, and get what is printed."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            # Results that go nowhere are a failure, so writing to standard output must fail.
            access = os.O_WRONLY if name == "stderr" else os.O_RDONLY
            setattr(sys, name, open(os.open(os.devnull, access), mode))  # noqa: SIM115
