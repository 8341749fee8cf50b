"""Sets up what is missing, then runs `five-dice` with the same arguments."""

import signal
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Five Dice needs Python 3.11 or later.")

import environment

if __name__ == "__main__":
    environment.install_project()
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the command to answer
    sys.exit(environment.call("five-dice", *sys.argv[1:], folder=Path.cwd()))
