"""What the terminal game keeps: a best score for each rule set, the level, and records."""

import time
from itertools import count
from pathlib import Path

from ..core.game.rules import Rules
from ..core.rulebook.fingerprint import fingerprint
from ..files import data_folder, replacing

_LARGEST_FILE = 10_000


class Saves:
    def __init__(self, rules: Rules) -> None:
        self.folder = data_folder()
        self._paths = {
            "best": self.folder / f"best-{fingerprint(rules)}.json",
            "level": self.folder / "level.json",
        }

    def read(self) -> dict[str, str]:
        texts = {}
        for key, path in self._paths.items():
            try:
                with path.open(encoding="utf-8-sig", errors="replace") as file:
                    texts[key] = file.read(_LARGEST_FILE)
            except OSError:
                continue
        return texts

    def write(self, texts: dict[str, str]) -> None:
        for key in texts.keys() & self._paths.keys():
            self.folder.mkdir(parents=True, exist_ok=True)
            with replacing(self._paths[key], durable=True) as file:
                file.write(texts[key].encode())


def save_record(text: str) -> Path:
    """Write a new file in the current folder."""
    stem = time.strftime("five-dice-%Y%m%d-%H%M%S")
    paths = (Path(f"{stem}-{number}.txt" if number > 1 else f"{stem}.txt") for number in count(1))
    path = next(path for path in paths if not path.exists())
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    return path
