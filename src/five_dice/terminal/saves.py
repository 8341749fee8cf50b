"""What the terminal game keeps: a best score for each rule set, the level, and records."""

import time
from itertools import count
from pathlib import Path

from ..core.app.stored import last_level
from ..core.app.stored.best_score import best_key
from ..core.game.rules import Rules
from ..core.rulebook.fingerprint import fingerprint, score_fingerprint
from ..files import data_folder, replacing

_LARGEST_FILE = 10_000


class Saves:
    """A screen's storage. The terminal resumes no game and lists none, so those go nowhere."""

    def __init__(self, rules: Rules) -> None:
        self.folder = data_folder()
        self.trouble: OSError | None = None
        self._paths = {
            best_key(name): self.folder / f"best-{name}.json"
            for name in (fingerprint(rules), score_fingerprint(rules))
        } | {last_level.KEY: self.folder / "level.json"}

    def read(self, key: str) -> str | None:
        try:
            with self._paths[key].open(encoding="utf-8-sig", errors="replace") as file:
                return file.read(_LARGEST_FILE)
        except (KeyError, OSError):
            return None

    def write(self, key: str, text: str) -> bool:
        path = self._paths.get(key)
        try:
            if path and text:
                self.folder.mkdir(parents=True, exist_ok=True)
                with replacing(path, durable=True) as file:
                    file.write(text.encode())
            elif path and path.exists():
                path.unlink()
        except OSError as error:
            self.trouble = error
            return False
        return True


def save_record(text: str) -> Path:
    """Write a new file in the current folder."""
    stem = time.strftime("five-dice-%Y%m%d-%H%M%S")
    paths = (Path(f"{stem}-{number}.txt" if number > 1 else f"{stem}.txt") for number in count(1))
    path = next(path for path in paths if not path.exists())
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    return path
