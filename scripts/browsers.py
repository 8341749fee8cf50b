"""Finds the browsers that the tests drive, and installs them where it can."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

_DEBIAN_PACKAGES = {
    "Chromium": ["chromium-headless-shell"],
    "Firefox": ["firefox-esr"],
    "WebKit": ["webkit2gtk-driver", "xvfb"],
}


def chromium() -> str | None:
    """The headless shell comes first: it takes a fifth less work than the whole browser."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return _find("CHROMIUM", *names)


def firefox() -> str | None:
    return _find(
        "FIREFOX", "firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"
    )


def webkit() -> str | None:
    """WebKitGTK's driver, which needs a display."""
    return shutil.which("Xvfb") and _find("WEBKIT_DRIVER", "WebKitWebDriver")


def missing() -> list[str]:
    found = {"Chromium": chromium(), "Firefox": firefox(), "WebKit": webkit()}
    return [name for name, program in found.items() if not program]


def how_to_get(name: str) -> str:
    return f"{name} is not installed (on Debian: apt install {' '.join(_DEBIAN_PACKAGES[name])})"


def install(wanted: list[str], call: Callable[..., int]) -> None:
    """Debian's packages where this may install them. Failing that, Playwright has a Chromium."""
    lacking = [name for name in missing() if name in wanted]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if lacking and is_root and _is_debian() and call("apt-get", "update", "-qq") == 0:
        for name in lacking:
            call("apt-get", "install", "-y", "-qq", *_DEBIAN_PACKAGES[name])
    if not chromium():
        call("playwright", "install", "chromium", *(["--with-deps"] if is_root else []))


def _find(variable: str, *names: str) -> str | None:
    return os.environ.get(variable) or next(filter(None, map(shutil.which, names)), None)


def _is_debian() -> bool:
    """Ubuntu's packages are only pointers to snaps."""
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().splitlines()
