"""Plays one player's lines into a turn, and refuses what cannot have happened."""

from ..errors import FiveDiceError, InputError
from ..game.dice import DICE, contains, spell
from ..game.position import Move
from ..game.rules import Rules
from ..game.turn import Turn
from ..text.sheet_text import typed_sheet
from .entry import Entry
from .figures import WHOLE_NUMBER, altered_figure, dropped, refuse_decimals
from .footers import ANY_SUM, check_sums, stated_sums
from .lines import Line, LineError, at_line, is_year
from .round_line import Round, read_round
from .table_rows import read_row
from .throws import ALL_FIVE, TWO_THROWS, Keep
from .titles import DOUBTFUL, NO_DICE, ROUND, line_kind
from .vocabulary import EXAMPLE, KEEP_WORDS

_COMMENT_MARKS = ("#", "//", "~~", "<!--", "/*")
_TELLING_ORDER = 6  # so many boxes are seldom filled from the top by chance


class RoundReader:
    """A round may run over several lines."""

    def __init__(self, rules: Rules, entry: Entry) -> None:
        self.turn = Turn.start(rules)
        self.last_line = 0  # that held a throw, a keep or a box
        self.lone_throws: list[int] = []  # the lines of rounds without a keep
        self._rules = rules
        self._entry = entry
        self._from_the_top = 0  # rounds written as on a score card, in its order

    @property
    def begun(self) -> bool:
        return bool(self.last_line)

    @property
    def in_a_round(self) -> bool:
        return self.turn.position is not None or self.turn.kept is not None

    def is_title(self, line: Line, above: bool = False) -> bool:
        """For a line `above` the game's first round, or after its last."""
        kind = line_kind(line, self._rules, above)
        sums = stated_sums(line.words, line.gaps) if above and kind != ROUND else None
        if any(not is_year(str(figure)) for _, figure in sums or ()):
            self._entry.warn(line.number, "skipped; to have a sum checked, put it after the rounds")
        elif kind == DOUBTFUL:
            self._entry.warn(
                line.number, "skipped as a title; if it is a round, give its five dice"
            )
        return kind != ROUND

    def read(self, line: Line) -> None:
        mark = self._comment_mark(line)
        try:
            self._read(line)
        except LineError:
            raise
        except FiveDiceError as error:
            why = f" (a line with five dice is read even after {mark})" if mark else ""
            raise at_line(line.number, f"{error}{why}")  # noqa: B904  (MicroPython warns on `from`)
        if mark:
            played = f"it holds five dice, so it was played in spite of the {mark}"
            self._entry.warn(line.number, f"{played}; delete it if it is no round")

    def finish(self) -> Turn:
        self._stand_pat()
        return self.turn

    def _comment_mark(self, line: Line) -> str:
        marks = [] if line.row else [mark for mark in _COMMENT_MARKS if mark in line.text]
        for mark in marks:
            before, after = [Line(0, part) for part in line.text.split(mark, 1)]
            numbered = mark == "#" and after.words[:1] == [str(self.turn.sheet.round)]
            if numbered and after.words[1:] and after.gaps[0] + after.words[1] != " 0":
                numbered = after.gaps[0] != after.gaps[1] or len(after.words[1]) > 1
            if after.has_dice() and not before.has_dice() and not numbered:
                return mark
        return ""

    def _read(self, line: Line) -> None:
        sums = stated_sums(line.words, line.gaps)
        if sums is not None and not self._is_round(line):
            is_total = "total" in line.words or "final" in line.words
            self._check_figures(line, [figure for _, figure in sums], is_total)
            check_sums(self.turn.sheet, sums)
            return
        if not self.begun and self._is_sheet(line):
            raise InputError(NO_DICE)
        found = self._round_in(line)
        figures = [] if found.points is None else [found.points]
        bare_keeps = any(isinstance(step, Keep) for step in found.steps) and not any(
            word in KEEP_WORDS for word in line.words
        )
        self._check_figures(line, figures + [figure for _, figure in found.sums], not bare_keeps)
        if line.row and not found.steps and found.points is None and not self.in_a_round:
            return  # a row that is yet to be filled in
        if self.turn.over:
            rounds = len(self._rules.boxes)
            raise InputError(f"the game ended after round {rounds}; start another with 'format 1'")
        starts_anew = bool(found.steps) and not isinstance(found.steps[0], Keep)
        if starts_anew and self.turn.position is not None:
            cause = "the round has no box; only the last round may be unfinished"
            raise at_line(self.last_line, cause)
        if found.number not in (None, self.turn.sheet.round):
            has_no_box = f" (line {self.last_line} has no box)" * self.in_a_round
            now = self.turn.sheet.round
            raise InputError(f"this is round {now}, not round {found.number}{has_no_box}")
        for step in found.steps:
            if isinstance(step, Keep):
                self._keep(step, line)
            elif self.turn.position is not None:
                raise InputError(TWO_THROWS)
            else:
                self.turn = self.turn.throw(step)
        if found.box is not None:
            self._take(found, found.box, line)
        if found.steps or found.box is not None:  # else it is a heading, such as "Round 2"
            self.last_line = line.number

    def _check_figures(self, line: Line, figures: list[int], must_open: bool) -> None:
        """Plain rounds and totals `must_open`, since format 1 leaves their punctuation free."""
        if line.row:  # its other cells may hold anything
            cells = line.row.under("box") + line.row.under("points") + line.row.under("total")
            line = Line(line.number, " | ".join(["row"] + cells))
        refuse_decimals(line, figures)
        figure = altered_figure(line, figures)
        if figure and not must_open:
            raise InputError(f"{WHOLE_NUMBER}; take the sign or fraction off {figure}")
        if figure:
            self._entry.warn(line.number, dropped(figure))

    def _is_sheet(self, line: Line) -> bool:
        if line.row or line.has_dice():
            return False
        try:
            return typed_sheet(self._rules, line.text).round > 1
        except FiveDiceError:
            return False

    def _is_round(self, line: Line) -> bool:
        """A house box may have the name of a sum, and "score 44413" may go on with a round."""
        return line.has_dice() and any(len(word) == DICE and word.isdigit() for word in line.words)

    def _round_in(self, line: Line) -> Round:
        def plain() -> Round:
            bare = line.without_comment() if line.row else line
            return read_round(bare.words, bare.gaps, self._rules, self.turn.sheet.round)

        if not line.row:
            return plain()
        try:
            return read_row(line.row, self._rules)
        except InputError as fault:
            try:
                found = plain()
            except InputError:
                raise fault  # noqa: B904
            if not found.steps:
                raise fault
            if line.row.whole and "#" not in line.text:
                self._entry.warn(line.number, f"read without its headings, since {fault}")
            return found

    def _keep(self, keep: Keep, line: Line) -> None:
        self._stand_pat()
        position = self.turn.position
        if position is None:
            twice = "a keep is followed by all five dice as they then lie"
            raise InputError(twice if self.in_a_round else "a round starts with its five dice")
        if line.row and keep.is_all() and not position.rolls_left:
            return  # a column for what was kept of the last throw
        faces = keep.of(position.dice)
        if keep.typed_apart and not contains(position.dice, faces):
            raise InputError(ALL_FIVE)
        if keep.typed_apart and faces not in (position.dice, tuple(sorted(faces))):
            self._entry.warn(line.number, f"read as keeping all five dice; {ALL_FIVE}")
        if keep.doubt:
            self._entry.warn(line.number, keep.doubt)
        self.turn = self.turn.play(Move(keep=faces))

    def _stand_pat(self) -> None:
        """With all five kept, the next throw need not be written."""
        if len(self.turn.kept or ()) == DICE:
            self.turn = self.turn.throw(self.turn.log[-1][0].dice)

    def _take(self, found: Round, number: int, line: Line) -> None:
        self._stand_pat()
        if self.turn.position is None:
            bare = f"the round has no dice; write it like: {EXAMPLE}"
            no_dice = bare if found.points is None else NO_DICE
            raise InputError(ALL_FIVE if self.in_a_round else no_dice)
        if self.turn.position.rolls_left == self._rules.throws - 1:
            self.lone_throws.append(line.number)
        dice, box, before = self.turn.position.dice, self._rules.boxes[number], self.turn.sheet
        self.turn = self.turn.play(Move(box=box.id))
        sheet = self.turn.sheet
        score = sheet.scores[number]
        paid = (score, sheet.total - before.total)  # some write a bonus in with the points
        if found.points is not None and found.points not in paid:
            raise InputError(f"{spell(dice)} pays {score} in {box.label}, not {found.points}")
        check_sums(sheet, [(ANY_SUM, figure) for _, figure in found.sums if figure not in paid])
        in_order = found.box_first and found.number is None and number == self._from_the_top
        self._from_the_top = number + 1 if in_order else -1
        if self._from_the_top == _TELLING_ORDER and not self._rules.forced_order:
            order = "the rounds were taken to be in the order of play, but they follow the sheet"
            self._entry.warn(line.number, f"{order}; reorder or number them if need be")
