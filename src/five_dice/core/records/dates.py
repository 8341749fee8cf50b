"""Reads when a game was played."""

from .lines import Line, word_at
from .vocabulary import MONTHS, ORDINAL_ENDINGS, WEEKDAYS, word_set

# Hours ahead of UTC. A name such as CST or IST stands for several zones, and so is not here.
_ZONES = {"utc": 0, "gmt": 0, "z": 0, "cet": 1, "mez": 1, "cest": 2, "mesz": 2, "eet": 2, "eest": 3}
_IDLE = WEEKDAYS | ORDINAL_ENDINGS | word_set("on at of the t de den um uhr")
_DAY = 24 * 60
_LONGEST = 12  # words of a date with its time
_CUTS = range(_LONGEST - 2)


def read_date(line: Line, start: int, end: int = 1000) -> str:
    """From this word on: "2026-03-01", then " 18:30:00" and " UTC" as far as they are known.

    "" for what is no date, or may be two, as 03/01/2026 may.
    """
    places = [at for at in range(start, min(end, len(line.words))) if line.words[at] not in _IDLE]
    words, gaps = [line.words[at] for at in places], [line.gaps[at] for at in places]
    try:
        year, month, day = _day(words[:3], gaps[0])
        if not words[3:]:
            return f"{year}-{month:02}-{day:02}"
        minutes, second, zone = _time(words[3:], gaps[3:])
    except (ValueError, LookupError):
        return ""
    day, minutes = day + minutes // _DAY, minutes % _DAY
    if not 0 < day <= _days_in(year, month):
        year, month = divmod(year * 12 + month - 1 + (1 if day else -1), 12)
        month, day = month + 1, 1 if day else _days_in(year, month + 1)
    return f"{year}-{month:02}-{day:02} {minutes // 60:02}:{minutes % 60:02}:{second:02}{zone}"


def date_in(line: Line) -> str | None:
    """The first date anywhere in a title. "" if it is not sure, and None if there is none."""
    words, gaps = line.words, line.gaps
    for at, word in enumerate(words):
        after = word_at(words, at + 1 + (word_at(words, at + 1) in ORDINAL_ENDINGS))
        after = word_at(words, at + 2) if after in ("of", "de") else after
        if word.isdigit() and after.isdigit():  # 25.12., 3/11/25 or 12/25, but not 1/3 or 3-2
            parted = gaps[at + 1][:1] == gaps[at][:1] or (gaps[at] == "/" and len(after) == 2)
            starts = gaps[at].rstrip() in (".", "/", "-") and parted
        else:
            starts = (word.isdigit() and after in MONTHS) or (word in MONTHS and after.isdigit())
        if starts:
            dates = [read_date(line, n, at + _LONGEST - cut) for n in (at, at + 1) for cut in _CUTS]
            return word_at([date for date in dates if date], 0)
    return None


def _day(words: list[str], gap: str) -> tuple[int, int, int]:
    first, second, third = [MONTHS.get(word) or int(word) for word in words]
    if len(words[0]) == 4:
        year, month, day = first, second, third
    elif words[0] in MONTHS or second > 12:
        month, day, year = first, second, third
    elif words[1] in MONTHS or first > 12 or first == second or gap.strip() == ".":
        day, month, year = first, second, third
    else:
        raise ValueError
    if not (1970 <= year < 3000 and 0 < month <= 12 and 0 < day <= _days_in(year, month)):
        raise ValueError
    return year, month, day


def _time(words: list[str], gaps: list[str]) -> tuple[int, int, str]:
    """The minutes since midnight, in UTC if a zone is given; the second; and " UTC" or ""."""
    at = 1
    while at < 3 and gaps[at - 1] == ":":
        at += 1
    hour, minute, second = ([int(word) for word in words[:at]] + [0, 0])[:3]
    timed = at > 1
    at += at == 3 and gaps[2] == "." and word_at(words, 3).isdigit()  # a part of a second
    if word_at(words, at) in ("am", "pm") and 0 < hour <= 12:
        hour, timed, at = hour % 12 + 12 * (words[at] == "pm"), True, at + 1
    zoned, ahead = at < len(words), 0
    if word_at(words, at) in _ZONES:
        ahead, at = 60 * _ZONES[words[at]], at + 1
    if at < len(words):
        digits, sign = "".join(words[at:]), {"+": 1, "-": -1, "\u2212": -1}[gaps[at - 1].strip()]
        hours, minutes = divmod(int(digits), 100) if len(digits) > 2 else (int(digits), 0)
        is_span = at == 2 and sign < 0 and gaps[1] != " -" and hours >= hour  # 10:30-11:00
        timed = timed and not (ahead or is_span) and hours <= 14 and minutes < 60
        ahead = sign * (60 * hours + minutes)
    if not (timed and hour < 24 and minute < 60 and second < 60):
        raise ValueError
    return 60 * hour + minute - ahead, second, " UTC" * zoned


def _days_in(year: int, month: int) -> int:
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return 28 + leap if month == 2 else 30 if month in (4, 6, 9, 11) else 31
