"""Sets up what is missing, then runs the benchmarks that are named: solver, page, or both."""

import os
import sys

import browsers
import environment

if __name__ == "__main__":
    environment.install_project()
    environment.install_group("benchmark")
    browsers.install(["Chromium"], environment.call)
    if browser := browsers.chromium():
        os.environ["CHROMIUM"] = browser
    names = sys.argv[1:] or ["solver", "page"]
    sys.exit(max(environment.call("python", f"benchmarks/{name}.py") for name in names))
