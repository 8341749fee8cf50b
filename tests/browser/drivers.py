"""Firefox and WebKit as the system has them, which Playwright cannot drive.

Both take WebDriver's commands: WebKit over HTTP, and Firefox over Marionette, which needs no
further program.
"""

import contextlib
import http.client
import json
import os
import socket
import subprocess
import time

import psutil

PATIENCE_SECONDS = 60
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"

_FIREFOX_SETTINGS = {
    "marionette.port": 0,
    # It reaches nothing but the tests' own host.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.manage-offline-status": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "extensions.update.enabled": False,
    "toolkit.telemetry.enabled": False,
    # These would only cost time.
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtabpage.enabled": False,
}


class DriverError(Exception):
    pass


def until(attempt, what):
    """The first true result. A browser between two pages refuses commands, so it tries again."""
    give_up, last = time.monotonic() + PATIENCE_SECONDS, None
    while time.monotonic() < give_up:
        try:
            if last := attempt():
                return last
        except (DriverError, OSError) as error:
            last = error
        time.sleep(0.1)
    raise AssertionError(f"waited in vain for {what}; last: {last!r}")


def _start(at_the_end, command, **options):
    process = psutil.Popen(
        command, **{"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
    )

    def stop():
        family = [*process.children(recursive=True), process]
        for member in family:
            with contextlib.suppress(psutil.NoSuchProcess):
                member.terminate()
        process.communicate()

    at_the_end.callback(stop)
    return process


class Firefox:
    def __init__(self, program, folder, at_the_end):
        settings = [
            f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in _FIREFOX_SETTINGS.items()
        ]
        (folder / "user.js").write_text("\n".join(settings))
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]
        _start(at_the_end, command, env=os.environ | {"MOZ_REMOTE_ALLOW_SYSTEM_ACCESS": "1"})
        port = until((folder / "MarionetteActivePort").read_text, "Firefox to start")
        connection = socket.create_connection(("127.0.0.1", int(port)), 2 * PATIENCE_SECONDS)
        self._wire = at_the_end.enter_context(at_the_end.enter_context(connection).makefile("rwb"))
        self._receive()
        self.send("WebDriver:NewSession", timeouts={"script": 1000 * PATIENCE_SECONDS})
        self.send("WebDriver:SetWindowRect", width=500, height=800)

    def open(self, address):
        self.send("WebDriver:Navigate", url=address)

    def execute(self, script, arguments):
        return self.send("WebDriver:ExecuteScript", script=script, args=arguments)

    def click(self, element):
        self.send("WebDriver:ElementClick", id=element[ELEMENT])

    def type(self, element, text):
        self.send("WebDriver:ElementSendKeys", id=element[ELEMENT], text=text)

    def in_the_browser_itself(self, script):
        self.send("Marionette:SetContext", value="chrome")
        try:
            return self.execute(script, [])
        finally:
            self.send("Marionette:SetContext", value="content")

    def send(self, command, **parameters):
        message = json.dumps([0, 1, command, parameters]).encode()
        self._wire.write(b"%d:%s" % (len(message), message))
        self._wire.flush()
        _, _, error, result = self._receive()
        if error:
            raise DriverError(error["message"])
        return result["value"] if isinstance(result, dict) and "value" in result else result

    def _receive(self):
        size = b""
        while (digit := self._wire.read(1)).isdigit():
            size += digit
        return json.loads(self._wire.read(int(size)))


class WebKit:
    def __init__(self, program, folder, at_the_end):
        screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "500x800x24"]
        display = _start(at_the_end, screen, stdout=subprocess.PIPE).stdout.readline().decode()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        own = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
        own |= {"DISPLAY": ":" + display.strip(), "GDK_BACKEND": "x11", "no_proxy": "*"}
        own |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        _start(at_the_end, [program, f"--port={self._port}"], env=os.environ | own)
        self._session = ""
        until(lambda: self.send("/status"), "WebKit's driver to start")
        wanted = {"alwaysMatch": {"timeouts": {"script": 1000 * PATIENCE_SECONDS}}}
        self._session = "/session/" + self.send("/session", capabilities=wanted)["sessionId"]

    def open(self, address):
        self.send("/url", url=address)

    def execute(self, script, arguments):
        return self.send("/execute/sync", script=script, args=arguments)

    def click(self, element):
        self.send(f"/element/{element[ELEMENT]}/click", button=0)

    def type(self, element, text):
        enter = "\ue007"  # this driver drops a plain line break
        self.send(f"/element/{element[ELEMENT]}/value", text=text.replace("\n", enter))

    def send(self, path, **parameters):
        connection = http.client.HTTPConnection("127.0.0.1", self._port, 2 * PATIENCE_SECONDS)
        with contextlib.closing(connection):
            body = json.dumps(parameters) if parameters else None
            connection.request("POST" if body else "GET", self._session + path, body)
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise DriverError(f"{value['error']}: {value['message']}")
        return value
