"""Fills in the templates. What they say of the rules comes from the rules."""

import base64
import functools
import hashlib
import re
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import jinja2

from ..core.game.rules import Rules
from . import icons

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval';"
    " object-src 'none'; base-uri 'none'; form-action 'none'"
)
_TEMPLATES = Path(__file__).parent / "templates"
_OTHER_FILES = ("manifest.json", "icon.svg")
_SETS_SCRIPT = re.compile(r'{%-? set script\b[^=]*= "(.+?)"')


class Needs(NamedTuple):
    """What a page carries in itself: see `templates/loading.html`."""

    styles: str
    python: dict[str, str]  # bundles by name, in Base64

    @property
    def policy(self) -> str:
        digest = base64.b64encode(hashlib.sha256(self.styles.encode()).digest()).decode()
        return f"{POLICY}; style-src 'self' 'sha256-{digest}'"


def scripts() -> dict[str, str]:
    """The pages, each with its script: every template that sets `script` is one."""
    found = {
        path.name: _SETS_SCRIPT.search(path.read_text("utf-8"))
        for path in sorted(_TEMPLATES.glob("*.html"))
    }
    return {page: script[1] for page, script in found.items() if script}


def render(rules: Rules, app: str, runtime: str, needs: dict[str, Needs]) -> dict[str, bytes]:
    """`app` and `runtime` name folders, and `needs` goes by page."""
    shared = {"rules": rules, "app": app, "runtime": runtime} | _values("base", rules)
    icon = {"icon_pips": icons.PIPS, "accent": icons.ACCENT}
    files = {name: _templates().get_template(name).render(icon) for name in _OTHER_FILES}
    for page, needed in needs.items():
        own = {"here": page, "needs": needed, "policy": needed.policy}
        values = shared | own | _values(Path(page).stem, rules)
        files[page] = _templates().get_template(page).render(values)
    return {name: text.encode() for name, text in files.items()}


def _values(page: str, rules: Rules) -> dict[str, object]:
    module = f"{__package__}.values.{page}_values"
    return dict(import_module(module).values(rules)) if find_spec(module) else {}


@functools.cache
def _templates() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
