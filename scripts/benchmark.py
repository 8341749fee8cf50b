"""Sets up what is missing, then runs both benchmarks, or `solver`, or `page [PART ...]`."""

import os
import sys

import browsers
import environment

if __name__ == "__main__":
    names = [name for name in ("solver", "page") if name in sys.argv[1:] or len(sys.argv) == 1]
    parts = [name for name in sys.argv[1:] if name not in names]
    if not names:
        sys.exit("Name a benchmark first: solver or page.")
    environment.install_project()
    environment.install_group("benchmark")
    browsers.install(["Chromium"], environment.call)
    if browser := browsers.chromium():
        os.environ["CHROMIUM"] = browser
    sys.exit(max(environment.call("python", f"benchmarks/{name}.py", *parts) for name in names))
