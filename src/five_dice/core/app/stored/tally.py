"""Running counts over the archive, so that a sum of all games never reads them."""

from .formats import dump, load


class Filing:
    """What one text adds to the archive besides itself.

    It must follow from the text alone, in every release, since it is undone when the text goes.
    `names` gives a counter a time and a name to show; the latest name stays.
    """

    def __init__(
        self,
        tally: str,
        counters: list[str],
        indexes: dict[str, str] | None = None,
        names: dict[str, list[str]] | None = None,
    ) -> None:
        self.tally, self.counters = tally, counters
        self.indexes, self.names = indexes or {}, names or {}


class Tally:
    def __init__(self, text: str = "") -> None:
        fields = load(text) if text else {}
        self.counts: dict[str, int] = fields.get("counts", {})
        self.names: dict[str, list[str]] = fields.get("names", {})

    def count(self, filing: Filing, step: int) -> None:
        for counter in filing.counters:
            self.counts[counter] = self.of(counter) + step
            if self.counts[counter] <= 0:
                del self.counts[counter]
                self.names.pop(counter, None)
            elif step > 0 and counter in filing.names:
                self.names[counter] = max(filing.names[counter], self.names.get(counter, []))

    def add(self, other: "Tally") -> None:
        for counter, count in other.counts.items():
            self.counts[counter] = self.of(counter) + count

    def of(self, counter: str) -> int:
        return self.counts.get(counter, 0)

    def each(self, start: str) -> dict[str, int]:
        """The counters that start so, by the rest of their names."""
        return {key[len(start) :]: n for key, n in self.counts.items() if key.startswith(start)}

    def name(self, counter: str) -> str:
        return self.names[counter][1]

    def text(self) -> str:
        return dump({"counts": self.counts, "names": self.names}) if self.counts else ""
