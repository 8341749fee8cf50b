"""What an import says: what came in, a note on all that did not, and the reviews it offers."""

from ...errors import FiveDiceError
from ...language import tr, trn, whole_number
from ...records.lines import LineError
from ...text.words import listed
from ..stored.kinds import Kind, labels_of
from .arrivals import Arrivals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    from .arrivals import Likeness

    class ImportNote(TypedDict):
        text: str
        line: NotRequired[int]  # from 1
        fault: NotRequired[bool]
        scores_only: NotRequired[bool]  # so the score pad would serve better

    class ReviewOffer(TypedDict):
        label: str
        record: str
        seat: NotRequired[int]

    class ImportOutcome(TypedDict):
        said: str
        notes: list[ImportNote]
        reviews: list[ReviewOffer]
        fingerprints: list[str]  # of the games that were stored
        corrections: list[Likeness]  # which are stored only by `settle_import`
        restored: bool  # something in local storage has changed
        whole: bool  # every game of the text is on the device


_MOST_NOTES = 200
_MOST_OFFERS = 24


class ImportReport:
    """Notes and offers are about the game last counted."""

    def __init__(self) -> None:
        self.games = self.finished = 0
        self.alone = False  # the text is one game, which so needs no number
        self.restored: list[Kind] = []
        self.stopped = ""  # the cause, if the rest of the text was not read
        self._notes: list[ImportNote] = []
        self._unnoted = 0
        self._reviews: list[ReviewOffer] = []

    def note(self, note: "ImportNote") -> None:
        if len(self._notes) < _MOST_NOTES:
            self._notes.append(note)
        else:
            self._unnoted += 1

    def left_out(self, error: FiveDiceError, above: int, numbered: bool) -> None:
        """`above` is how many lines of the file come before those that were read."""
        if isinstance(error, LineError):
            self._faulty_line(error, above, numbered)
            for later in error.later:
                self._faulty_line(later, above, False)
            return
        if numbered:
            text = tr("Game {number} was left out: {cause}.", number=self.games, cause=error)
        else:
            text = tr("The text cannot be read: {cause}.", cause=error)
        self.note({"text": text, "fault": True})

    def unfinished(self, line: int, open_boxes: list[str]) -> None:
        if self.alone:
            text = tr("The game is unfinished, so it is not stored.")
        else:
            text = tr(
                "Game {number} (line {line}) is unfinished, so it is not stored.",
                number=self.games,
                line=line,
            )
        if open_boxes:
            text += " " + tr("It lacks {boxes}.", boxes=listed(open_boxes))
        self.note({"text": text})

    def offer_game(self, record: str) -> None:
        label = tr("Review it") if self.alone else tr("Review game {number}", number=self.games)
        self._offer({"label": label, "record": record})

    def offer_seat(self, record: str, seat: int, player: str) -> None:
        if self.alone:
            label = tr("Review {player}", player=player)
        else:
            label = tr("Review {player} in game {number}", player=player, number=self.games)
        self._offer({"label": label, "record": record, "seat": seat})

    def outcome(self, arrivals: Arrivals) -> "ImportOutcome":
        said, notes, known = self._changes(arrivals), list(self._notes), arrivals.known_games
        if self.stopped:
            text = tr("The import stopped: {cause}.", cause=self.stopped)
            notes.insert(0, {"text": text, "fault": True})
        if known == self.games == 1:
            notes.append({"text": tr("The game is already here.")})
        elif known:
            text = trn("{count} game is already here.", "{count} games are already here.", known)
            notes.append({"text": text})
        if self._unnoted:
            text = tr("More notes like these: {number}.", number=whole_number(self._unnoted))
            notes.append({"text": text})
        if not said:
            nothing_new = self._reviews or known or not notes
            said = tr("Nothing new was imported.") if nothing_new else tr("Nothing was imported.")
        return {
            "said": said,
            "notes": notes,
            "reviews": self._reviews,
            "fingerprints": arrivals.fingerprints,
            "corrections": [each.view for each in arrivals.corrections],
            "restored": bool(self.restored),
            "whole": self.finished == self.games and not (self.stopped or arrivals.corrections),
        }

    def _changes(self, arrivals: Arrivals) -> str:
        games, matches, updated = arrivals.new_games, arrivals.new_matches, arrivals.updated
        said = []
        if games:
            said.append(trn("Imported {count} game.", "Imported {count} games.", games))
        if matches:
            said.append(trn("Imported {count} match.", "Imported {count} matches.", matches))
        if updated:
            said.append(trn("Updated {count} game.", "Updated {count} games.", updated))
        if self.restored:
            said.append(tr("Restored: {list}.", list=listed(labels_of(self.restored))))
        return " ".join(said)

    def _faulty_line(self, error: LineError, above: int, numbered: bool) -> None:
        line, cause = error.line + above, error.cause
        if numbered:
            text = tr(
                "Game {number} was left out: line {line}: {cause}.",
                number=self.games,
                line=line,
                cause=cause,
            )
        else:
            text = tr("Line {line}: {cause}.", line=line, cause=cause)
        note: ImportNote = {"text": text, "fault": True, "line": line}
        if error.scores_only:
            note["scores_only"] = True
        self.note(note)

    def _offer(self, offer: "ReviewOffer") -> None:
        if len(self._reviews) < _MOST_OFFERS:
            self._reviews.append(offer)
