"""The `five-dice` command."""

import io
import sys
from collections.abc import Sequence

from ..core.errors import FiveDiceError, IllegalMoveError, InputError
from .arguments import parse
from .output import exit_at_once, progress

_BAD_INPUT, _FAILED, _INTERRUPTED, _PIPE_CLOSED = 2, 1, 130, 141


def main(arguments: Sequence[str]) -> int:
    try:
        try:
            options = parse(arguments)
            options.run(options)
        finally:
            progress.clear()
            sys.stdout.flush()
    except FiveDiceError as error:
        print(f"five-dice: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return _BAD_INPUT if isinstance(error, InputError | IllegalMoveError) else _FAILED
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    except (OSError, MemoryError) as error:
        print(f"five-dice: {str(error) or 'out of memory'}", file=sys.stderr)
        return _FAILED
    return 0


def run() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    status = main(sys.argv[1:])
    if status in (_INTERRUPTED, _PIPE_CLOSED):
        exit_at_once(status)
    sys.exit(status)
