"""Sets up what is missing, then runs the benchmarks named, or all. `page` may have parts."""

import os
import sys

import browsers
import environment

_BENCHMARKS = ("solver", "arrays", "matches", "reviews", "lessons", "page")

if __name__ == "__main__":
    names = [name for name in _BENCHMARKS if name in sys.argv[1:] or len(sys.argv) == 1]
    parts = [name for name in sys.argv[1:] if name not in names]
    if not names:
        sys.exit(f"Name a benchmark first: {', '.join(_BENCHMARKS)}.")
    environment.install_project()
    environment.install_group("benchmark")
    browsers.install(["Chromium"], environment.call)
    if browser := browsers.chromium():
        os.environ["CHROMIUM"] = browser
    os.environ["PYTHONPATH"] = str(environment.ROOT / "scripts")  # for `chromium`
    sys.exit(max(environment.call("python", f"benchmarks/{name}.py", *parts) for name in names))
