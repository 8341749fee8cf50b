"""Fills in the templates, in each language. What they say of the rules comes from the rules."""

import base64
import functools
import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from ..core.game.rules import Rules
from ..core.language import tr, trc, trn
from . import icons, python_bundles, style_sheets
from .languages import ENGLISH, Language
from .pages import FORMER_ADDRESSES, PAGES, Page
from .script_bundles import Scripts

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval';"
    " object-src 'none'; base-uri 'none'; form-action 'none'"
)
_ICON = {"icon_pips": icons.PIPS, "accent": icons.ACCENT}


class Renderer:
    """`runtime` names a folder. `address` is the site's, if it is known."""

    def __init__(
        self,
        rules: Rules,
        runtime: str,
        static: Mapping[str, str],
        scripts: Scripts,
        address: str,
        translations: Sequence[Language],
    ) -> None:
        self._rules, self._static, self._scripts = rules, static, scripts
        self._shared = {
            "pages": PAGES,
            "rules": rules,
            "address": address,
            "runtime": runtime,
            "languages": [ENGLISH, *translations],
        }
        self._english = {page: self._values(page) for page in PAGES}

    def pages(self, app: str) -> dict[str, bytes]:
        """In English. `app` names a folder. A page carries its styles and its Python in itself.

        The front page carries its script too, so that its first download brings the dice.
        """
        files = {name: _template(name).render(_ICON) for name in ("manifest.json", "icon.svg")}
        choice = self._scripts.bundle("language/choice.js", app)
        for page in PAGES:
            styles = style_sheets.joined(self._static, ["styles/base.css", page.styles])
            script = self._scripts.page_bundle(page.script, app) if page == PAGES[0] else ""
            python = python_bundles.of_screen(page.screen) if page.screen else b""
            files[page.file] = _template(page.template).render(
                self._english[page],
                app=app,
                styles=styles,
                python=base64.b64encode(python).decode(),
                choice=choice,
                script=script,
                policy=_policy(styles, [choice, script]),
            )
        files |= {former: files[now] for former, now in FORMER_ADDRESSES.items()}
        return {name: text.encode() for name, text in files.items()}

    def translated(self, language: Language) -> dict[str, object]:
        """What `static/language/page.js` puts in place of the English, by the page's name."""
        files: dict[str, object] = {"messages": language.for_scripts()}
        with language.in_use():
            for page in PAGES:
                values = self._values(page) | {"only_words": True}
                title, body = _template(page.template).render(values).split("\n", 1)
                translation: dict[str, object] = {"title": Markup(title).unescape(), "body": body}
                files[page.name] = translation
                if page == PAGES[0]:
                    translation["messages"] = language.for_scripts(
                        self._scripts.page_bundle(page.script)
                    )
        return files

    def _values(self, page: Page) -> dict[str, object]:
        return self._shared | {"page": page} | (page.values(self._rules) if page.values else {})


def manifest(language: Language) -> bytes:
    with language.in_use():
        return _template("manifest.json").render(_ICON).encode()


def _policy(styles: str, scripts: list[str]) -> str:
    """Lets just these run from within the page."""

    def source(text: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

    allowed = " ".join(source(script) for script in scripts if script)
    policy = POLICY.replace("script-src", f"script-src {allowed}")
    return f"{policy}; style-src 'self' {source(styles)}"


def _as_html(translate: Callable[..., str]) -> Callable[..., Markup]:
    """A message in a template may hold tags. Its slots are escaped."""

    def html(*message: object, **slots: object) -> Markup:
        text = translate(*message)
        marked = Markup(text) if "</" in text else escape(text)
        return marked.format(**slots) if slots else marked

    return html


@functools.cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {function.__name__: _as_html(function) for function in (tr, trc, trn)}
    templates.filters["json_text"] = lambda html: Markup(json.dumps(html.unescape()))
    return templates


def _template(name: str) -> jinja2.Template:
    return _templates().get_template(name)
