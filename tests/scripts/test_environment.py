import os
import signal
import subprocess
import sys

from scripts import browsers
from tests.games import ROOT

# As on Windows, where the script waits for the program, and Ctrl-C reaches them both.
HAND_OVER = """
import sys, types, environment
environment.os = types.SimpleNamespace(name="nt", pathsep=":", environ={})
environment.become(sys.executable, "-c", '''
import sys, time
try: print(flush=True); time.sleep(60)
except KeyboardInterrupt: sys.exit(130)''')
"""


def test_ctrl_c_is_left_to_the_program_that_a_script_hands_over_to():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    command = [sys.executable, "-c", HAND_OVER]
    with subprocess.Popen(command, cwd=ROOT / "scripts", **pipes) as script:
        script.stdout.readline()
        os.killpg(script.pid, signal.SIGINT)
        assert (script.communicate()[1], script.returncode) == (b"", 130)


def test_only_the_missing_browsers_are_installed(monkeypatch):
    monkeypatch.setattr(browsers, "chromium", lambda: "chromium")
    monkeypatch.setattr(browsers, "firefox", lambda: "firefox")
    monkeypatch.setattr(browsers, "webkit", lambda: None)
    monkeypatch.setattr(browsers, "_is_debian", lambda: True)
    for user, packages in ((1000, []), (0, [("webkit2gtk-driver", "xvfb")])):
        monkeypatch.setattr(os, "geteuid", lambda user=user: user)
        calls = []
        browsers.install(["Firefox", "WebKit"], lambda *call, to=calls: to.append(call) or 0)
        assert [call[4:] for call in calls if "install" in call] == packages
