"""Fills in the templates. What they say of the rules comes from the rules."""

import base64
import functools
import hashlib
from collections.abc import Mapping
from pathlib import Path

import jinja2

from ..core.game.rules import Rules
from . import icons, python_bundles, style_sheets
from .pages import FORMER_ADDRESSES, PAGES
from .script_bundles import Scripts

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval';"
    " object-src 'none'; base-uri 'none'; form-action 'none'"
)
_OTHER_FILES = ("manifest.json", "icon.svg")


def render(
    rules: Rules, app: str, runtime: str, static: Mapping[str, str], scripts: Scripts, address: str
) -> dict[str, bytes]:
    """`app` and `runtime` name folders. A page carries its styles and its Python in itself.

    The front page carries its script too, so that its first download brings the dice.
    """
    icon = {"icon_pips": icons.PIPS, "accent": icons.ACCENT}
    files = {name: _templates().get_template(name).render(icon) for name in _OTHER_FILES}
    for page in PAGES:
        styles = style_sheets.joined(static, ["styles/base.css", page.styles])
        script = scripts.bundle(page.script, app) if page == PAGES[0] else ""
        python = python_bundles.of_screen(page.screen) if page.screen else b""
        files[page.file] = (
            _templates()
            .get_template(page.template)
            .render(
                page.values(rules) if page.values else {},
                page=page,
                pages=PAGES,
                rules=rules,
                address=address,
                app=app,
                runtime=runtime,
                styles=styles,
                python=base64.b64encode(python).decode(),
                script=script,
                policy=_policy(styles, script),
            )
        )
    files |= {former: files[now] for former, now in FORMER_ADDRESSES.items()}
    return {name: text.encode() for name, text in files.items()}


def _policy(styles: str, script: str) -> str:
    """Lets just these two run from within the page."""

    def source(text: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

    policy = POLICY.replace("script-src", f"script-src {source(script)}") if script else POLICY
    return f"{policy}; style-src 'self' {source(styles)}"


@functools.cache
def _templates() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
