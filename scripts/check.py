"""Sets up what is missing, then runs every check. Arguments go to pytest."""

import os
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Five Dice needs Python 3.11 or later.")

import browsers
import environment

_PROCESSES = min(4, (os.cpu_count() or 1) + 1)  # one more, since browser tests often wait
_CHECKS = [
    ["ruff", "check"],
    ["ruff", "format", "--check", "--quiet"],
    ["mypy"],
    ["lint-imports"],
    ["python", "scripts/write_views.py"],
    ["npm", "run", "--silent", "check"],
    ["pytest", f"--numprocesses={_PROCESSES}", "--dist=worksteal", *sys.argv[1:]],
]


def main() -> None:
    environment.install_project()
    environment.install_group("test")
    environment.install_node_tools()
    browsers.install(["Chromium", "Firefox", "WebKit"], environment.call)
    environment.install_actionlint()
    workflows = [["actionlint"]] if environment.program("actionlint") else []
    failed = []
    for check in workflows + _CHECKS:
        print("==", *check, flush=True)
        if environment.call(*check):
            failed.append(" ".join(check))
    for name in browsers.missing():
        if name != "Chromium":
            print(f"Left out: the tests in {name}. {browsers.how_to_get(name)}.")
    if not workflows:
        print("Left out: the check of .github/workflows. It needs actionlint or micromamba.")
    if failed:
        sys.exit("Failed: " + "; ".join(failed))


if __name__ == "__main__":
    main()
