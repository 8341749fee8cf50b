"""Makes the slow files in a process of its own, so that compiling never slows the first page.

Run as a module, this is that process. It writes each file's size on a line, then the file.
"""

import subprocess
import sys
import threading

from ..solver.reporting import quiet
from .solver_files import solver_files


class Background:
    def __init__(self) -> None:
        self._tried = {name: threading.Event() for name in solver_files()}
        self._files: dict[str, bytes] = {}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is for the server, which then stops this
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        threading.Thread(target=self._receive, daemon=True).start()

    def __contains__(self, name: str) -> bool:
        return name in self._tried

    def wait_for(self, name: str) -> bytes | None:
        """None if it could not be made."""
        self._tried[name].wait()
        return self._files.get(name)

    def stop(self) -> None:
        self._process.kill()

    def _receive(self) -> None:
        with self._process as process:
            assert process.stdout
            for name, tried in self._tried.items():
                size = int(process.stdout.readline() or 0)
                data = process.stdout.read(size)
                if size and len(data) == size:
                    self._files[name] = data
                tried.set()


def _make_all() -> None:
    for make in solver_files().values():
        try:
            data = make(quiet)
        except Exception as error:
            cause = str(error) or type(error).__name__
            sys.exit(f"The game plays, but advice and reviews may not: the solver failed: {cause}")
        try:
            sys.stdout.buffer.write(b"%d\n" % len(data) + data)
            sys.stdout.flush()
        except OSError:  # the server has gone
            sys.stdout = None
            return


if __name__ == "__main__":
    _make_all()
