"""Between a game's time, in milliseconds from 1970, and the `played:` line of its record."""

_DAY = 86_400
_DAYS_TO_1970 = 719_468  # from 1 March of the year 0, so that a leap day ends its year


def played_text(milliseconds: int) -> str:
    days, second = divmod(milliseconds // 1000, _DAY)
    year = 1970 + days // 366
    while _days(year + 1, 1, 1) <= days:
        year += 1
    month = max([month for month in range(1, 13) if _days(year, month, 1) <= days])
    date = f"{year}-{month:02}-{days - _days(year, month, 1) + 1:02}"
    return f"{date} {second // 3600:02}:{second // 60 % 60:02}:{second % 60:02} UTC"


def played_seconds(played: str) -> int:
    """As if its zone were UTC. A day without a time counts as its noon."""
    date, clock = (played + " 12:00:00").split(" ")[:2]
    hour, minute, second = [int(part) for part in clock.split(":")]
    year, month, day = [int(part) for part in date.split("-")]
    return _days(year, month, day) * _DAY + hour * 3600 + minute * 60 + second


def _days(year: int, month: int, day: int) -> int:
    year -= month < 3
    before = year * 365 + year // 4 - year // 100 + year // 400
    return before + (153 * ((month + 9) % 12) + 2) // 5 + day - 1 - _DAYS_TO_1970
