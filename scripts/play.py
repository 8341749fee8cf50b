"""Sets up what is missing, then runs `five-dice` with the same arguments."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Five Dice needs Python 3.11 or later.")

import environment

if __name__ == "__main__":
    environment.install_project()
    environment.become("five-dice", *sys.argv[1:])
