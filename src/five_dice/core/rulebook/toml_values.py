"""The words of TOML: keys, text in quotes and numbers."""

from ..errors import InputError
from ..language import tr
from ..text.words import quote

DEEPEST = 16
LONGEST_TEXT = 1000
_LONGEST_NUMBER = 100
_DIGITS = "0123456789"
_HEX = _DIGITS + "abcdefABCDEF"
_BARE = set(_DIGITS + "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-")
_IN_NUMBER = _BARE | set("+.")
_BLANKS = set(" \t")
_SPACE = set(" \t\n")
_BASES = {"0x": (16, _HEX), "0o": (8, _DIGITS[:8]), "0b": (2, "01")}
_ESCAPES = {"b": "\b", "t": "\t", "n": "\n", "f": "\f", "r": "\r", '"': '"', "\\": "\\"}


class TomlCursor:
    """A place in the text. Lines end in "\\n" alone."""

    def __init__(self, text: str) -> None:
        self._chars = list(text)  # MicroPython indexes a string by counting from its start
        self._at = 0

    def error(self, cause: str, fix: str = "") -> InputError:
        number = self._chars[: self._at].count("\n")
        line = quote("".join(self._chars).split("\n")[number])
        return InputError(
            tr(
                "not valid TOML: {cause} (at line {number}) in {line}; {advice}",
                cause=cause,
                number=number + 1,
                line=line,
                advice=fix or tr('write key = 12 or key = "text", once each'),
            )
        )

    def over_limit(self, cause: str, limit: int) -> InputError:
        return self.error(cause, tr("the limit is {limit}", limit=limit))

    def too_deep(self) -> InputError:
        return self.over_limit(tr("keys or lists go too deep"), DEEPEST)

    def peek(self, count: int = 1) -> str:
        return "".join(self._chars[self._at : self._at + count])

    def take(self, sign: str) -> bool:
        found = self.peek(len(sign)) == sign
        if found:
            self._at += len(sign)
        return found

    def expect(self, sign: str) -> None:
        if not self.take(sign):
            raise self.error(tr("{sign} is missing", sign=sign))

    def skip_blanks(self) -> None:
        self._run_of(_BLANKS)

    def skip_comment(self) -> None:
        self.skip_blanks()
        if self.take("#"):
            while self.peek() not in ("\n", ""):
                self._plain_char()

    def skip_lines(self) -> None:
        self._run_of(_SPACE)
        while self.peek() == "#":
            self.skip_comment()
            self._run_of(_SPACE)

    def key(self) -> tuple[str, ...]:
        """The parts of a dotted key."""
        parts: list[str] = []
        while not parts or self.take("."):
            if len(parts) == DEEPEST:
                raise self.too_deep()
            self.skip_blanks()
            if self.peek() in ('"', "'"):
                parts.append(self._quoted(self.peek()))
            elif self.peek() in _BARE:
                parts.append(self._bounded(self._run_of(_BARE)))
            else:
                raise self.error(tr("a key is missing, or needs quotes"))
            self.skip_blanks()
        return tuple(parts)

    def plain_value(self) -> str | bool | int | float:
        for marks in ('"""', "'''", '"', "'"):
            if self.peek(len(marks)) == marks:
                return self._quoted(marks)
        word = self._bounded(self._run_of(_IN_NUMBER), _LONGEST_NUMBER)
        if word in ("true", "false"):
            return word == "true"
        number = _number(word)
        if number is None:
            raise self.error(tr("a value is missing, or needs quotes"))
        return number

    def _bounded(self, text: str, limit: int = LONGEST_TEXT) -> str:
        if len(text) > limit:
            raise self.over_limit(tr("a key or value has too many characters"), limit)
        return text

    def _run_of(self, allowed: set[str]) -> str:
        chars, start = self._chars, self._at
        while self._at < len(chars) and chars[self._at] in allowed:
            self._at += 1
        return "".join(chars[start : self._at])

    def _plain_char(self) -> str:
        char = self._chars[self._at]
        if (char < " " and char not in "\t\n") or char == "\x7f":
            raise self.error(tr("there is a control character"), tr("remove that character"))
        self._at += 1
        return char

    def _quoted(self, marks: str) -> str:
        start, many_lines, mark = self._at, len(marks) > 1, marks[0]
        self.expect(marks)
        if many_lines:
            self.take("\n")
        parts = []
        while not self.take(marks):
            if not self.peek() or (self.peek() == "\n" and not many_lines):
                self._at = start
                raise self.error(tr("the quotes are not closed"))
            char = self._plain_char()
            parts.append(self._escaped(many_lines) if char == "\\" and mark == '"' else char)
        # Two more marks may stand before the closing three.
        parts += [mark for _ in range(2) if many_lines and self.take(mark)]
        return self._bounded("".join(parts))

    def _escaped(self, many_lines: bool) -> str:
        if many_lines and self.peek() in (" ", "\t", "\n"):
            if "\n" in self._run_of(_SPACE):
                return ""
        elif self.peek() in _ESCAPES:
            return _ESCAPES[self._plain_char()]
        elif self.peek() in ("u", "U"):
            length = 4 if self._plain_char() == "u" else 8
            digits = self.peek(length)
            if len(digits) == length and all(digit in _HEX for digit in digits):
                code = int(digits, 16)
                if code < 0xD800 or 0xDFFF < code <= 0x10FFFF:
                    self._at += length
                    return chr(code)
        raise self.error(
            tr("a backslash starts no known escape"),
            tr("write {sign} for a backslash", sign="\\\\"),
        )


def _number(word: str) -> int | float | None:
    if word[:2] in _BASES:
        base, digits = _BASES[word[:2]]
        return int("0" + word[2:].replace("_", ""), base) if _spelt(word[2:], digits) else None
    if _unsigned(word) in ("inf", "nan"):
        return float(word)
    powers = _unsigned(word).lower().split("e", 1)
    parts = powers[0].split(".", 1)
    runs = parts + [_unsigned(power) for power in powers[1:]]
    if not all(_spelt(run, _DIGITS) for run in runs) or (runs[0][0] == "0" and runs[0] != "0"):
        return None
    return float(word.replace("_", "")) if len(runs) > 1 else int(word.replace("_", ""))


def _unsigned(word: str) -> str:
    return word[1:] if word[:1] in ("+", "-") else word


def _spelt(text: str, digits: str) -> bool:
    """Whether these are digits, with single underscores between them at most."""
    return all(part and not part.strip(digits) for part in text.split("_"))
