"""Gathers the site's files, all but those that are slow to make.

Scripts, styles and the runtime lie in folders named after their content. So no cache, the
browser's or a host's, can ever mix two releases.
"""

import hashlib

from ..core.game.rules import Rules
from ..library.rule_sets import load_rules
from . import app_folder, icons, languages, rendering
from .first_choice import completed
from .runtime_files import detector_files, runtime_files
from .solver_files import solver_files

Files = dict[str, bytes]

SOLVER_FOLDER = "solver/"

_WORKER = "service-worker.js"


def site_files(first_choice: Rules | None = None, address: str = "") -> Files:
    """`address` is that of the site's folder, if it is known, and ends in a slash."""
    rules = completed(first_choice or load_rules())
    runtime = runtime_files()
    runtime_folder = "runtime-" + _digest(runtime)
    detector = detector_files()
    detector_folder = "detector-" + _digest(detector)
    detector = {f"{detector_folder}/{name}": data for name, data in detector.items()}
    static = app_folder.read_static()
    worker = static.pop("device/" + _WORKER)
    scripts = app_folder.scripts_of(static, rules, runtime_folder, detector_folder)
    app = app_folder.gather(static, scripts)
    translations = languages.translations()
    renderer = rendering.Renderer(rules, runtime_folder, static, scripts, address, translations)
    app |= app_folder.in_language(languages.ENGLISH, {})
    others = {f"{runtime_folder}/{name}": data for name, data in runtime.items()} | icons.draw()
    for language in translations:
        app |= app_folder.in_language(language, renderer.translated(language))
        others[f"manifest.{language.tag}.json"] = rendering.manifest(language)

    def assemble(version: str) -> Files:
        return renderer.pages(version) | {f"{version}/{name}": app[name] for name in app} | others

    version = "app-" + _digest(assemble("app") | {_WORKER: worker.encode()})
    files = assemble(version)
    later = [*(SOLVER_FOLDER + name for name in solver_files()), *detector]
    facts = {"version": version, "files": sorted(files), "later": later}
    return files | detector | {_WORKER: app_folder.with_facts(worker, facts).encode()}


def _digest(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + b"\0" + files[name])
    return digest.hexdigest()[:10]
