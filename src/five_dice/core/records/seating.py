"""Gives each line to its player. A game whose rounds carry no names is a solo game."""

from ..errors import InputError
from ..game.match import MOST_SEATS, Match
from ..game.rules import Rules
from ..game.turn import Turn
from ..text.box_names import box_names
from ..text.letters import lower
from ..text.words import is_slip_for, listed, quote, split_words
from .entry import Entry
from .footers import stated_sums
from .lines import Line, at_line, holds_dice
from .player_names import known_name, name_before_colon, same_name
from .read_rounds import RoundReader
from .table_rows import in_order_of_play
from .vocabulary import EXAMPLE, IDLE_WORDS, KEEP_WORDS, ROUND_WORDS, word_set

_SOLO_WORDS = IDLE_WORDS | KEEP_WORDS | ROUND_WORDS | word_set("st nd th none all")
_NAMES_TOO = word_set("a an i we my k h")
_LONGEST_NAME = 40
_TELLING_ROUNDS, _TELLING_SHARE = 7, 0.8


def read_game(entry: Entry, rules: Rules) -> Turn | Match:
    if entry.fault:
        raise entry.fault
    lines = in_order_of_play(entry.lines)
    names = _players(entry, lines, rules)
    readers = [RoundReader(rules, entry) for _ in names or [""]]
    last_round = max([line.number for line in lines if line.row or line.has_dice()] or [0])
    seat = 0
    for whole_line in lines:
        line = _named(whole_line, names) if names else whole_line
        begun = any(reader.begun for reader in readers)
        may_be_title = not (line.row and any(word.isdigit() for word in line.words))
        if not line.words or (not begun and may_be_title and readers[0].is_title(line, True)):
            continue
        if line.number > last_round and begun and _is_closing_note(entry, line, readers, names):
            continue
        if names:
            seat = _seat_of(entry, line, names, readers, seat)
        readers[seat].read(line)
    turns = tuple(reader.finish() for reader in readers)
    if not any(reader.begun for reader in readers):
        raise InputError(f"no round found; write one a line, like: {EXAMPLE}")
    if names:
        _check_turns(names, readers)
    if rules.throws > 1 and not entry.has_format_line:
        _notice_lone_throws(entry, readers)
    return Match(tuple(names), turns) if names else turns[0]


def _notice_lone_throws(entry: Entry, readers: list[RoundReader]) -> None:
    """Whoever noted only each round's final dice would be judged as never rolling again."""
    for reader in readers:
        lone, sheet = reader.lone_throws, reader.turn.sheet
        rounds = len(sheet.rules.boxes) - sheet.rounds_left
        if rounds >= _TELLING_ROUNDS and len(lone) >= rounds * _TELLING_SHARE:
            entry.warn(
                lone[0],
                f"{len(lone)} of {rounds} rounds have no keep, and a lone throw counts as the"
                f" round's first; for a fair review, give every throw, like: {EXAMPLE}",
            )
            return


def _players(entry: Entry, lines: list[Line], rules: Rules) -> list[str]:
    """The names in seat order; none for a solo game."""
    found: list[tuple[int, str]] = []
    sure = any(line.player for line in lines)
    for line in lines:
        named = None if line.row or line.player else name_before_colon(line.text)
        if line.row and line.row.first("player"):
            found.append((line.number, line.row.first("player")))
            sure = sure or not same_name(found[0][1], found[-1][1])
        elif named and not holds_dice(split_words(named[0])[0]) and Line(0, named[1]).has_dice():
            words = split_words(named[0])[0]
            is_label = len(words) > 1 and all(w in _SOLO_WORDS or w.isdigit() for w in words)
            if not is_label and not "".join(words).isdigit():
                found.append((line.number, named[0]))
                sure = sure or _is_surely_a_name(words, rules)
    if not sure:
        if entry.players[1:]:
            unnamed = "no round starts with a name, so this was read as one player's game"
            entry.warn(entry.players_line, f"{unnamed}; write rounds like: Ana: {EXAMPLE}")
        return []
    names = list(entry.players)
    if len(names) > MOST_SEATS:
        raise at_line(entry.players_line, f"a match has {MOST_SEATS} players at most")
    for number, name in found:
        if not any(same_name(name, known) for known in names):
            _add_player(entry, number, name, names)
    return names


def _is_surely_a_name(words: list[str], rules: Rules) -> bool:
    joined = "".join(words)
    # A box may lead the line, and its points may follow it.
    box = joined.rstrip("0123456789")
    names = box_names(rules)
    return joined in _NAMES_TOO or not (joined in _SOLO_WORDS or joined in names or box in names)


def _add_player(entry: Entry, number: int, name: str, names: list[str]) -> None:
    if entry.players or len(names) == MOST_SEATS:
        limit = "" if entry.players else f", and a match has {MOST_SEATS} at most"
        players = listed([quote(known) for known in names])
        raise at_line(number, f"{quote(name)} is not playing: the players are {players}{limit}")
    if len(name) > _LONGEST_NAME:
        raise at_line(number, f"a name has {_LONGEST_NAME} characters at most")
    for known in names:
        one, other = lower(name), lower(known)
        if not one[-1].isdigit() and (is_slip_for(one, other) or is_slip_for(other, one)):
            two = f"{quote(name)} and {quote(known)} were read as two players"
            entry.warn(number, f"{two}; if they are, list them in a 'players:' header")
    names.append(name)


def _named(line: Line, names: list[str]) -> Line:
    """The line with its player, and without their name."""
    if line.row:
        typed = line.row.first("player")
        line.player = ([name for name in names if same_name(name, typed)] + [""])[0] or None
        return line
    named = None if line.player else known_name(line.text, names)
    return Line(line.number, named[1], named[0]) if named else line


def _is_closing_note(
    entry: Entry, line: Line, readers: list[RoundReader], names: list[str]
) -> bool:
    """Words after the last round, such as "Good game!". Sums and boxes are no such note."""
    is_sum = stated_sums(line.words, line.gaps) is not None
    if names and not (is_sum and (line.player or not names[1:])):
        if _check_standings(line, readers, names):
            return True
    elif is_sum:
        return False
    if any(reader.in_a_round for reader in readers) or not readers[0].is_title(line):
        return False
    over = all(reader.turn.over for reader in readers)
    is_heading = len(line.words) == 2 and line.words[0] in ROUND_WORDS
    if not is_heading and (not over or any(word.isdigit() for word in line.words)):
        entry.warn(line.number, "skipped, since it is neither a round nor a total")
    return True


def _check_standings(line: Line, readers: list[RoundReader], names: list[str]) -> bool:
    """Checks a line like "Total: Ana 231, Ben 200". False if it gives no name with a number."""
    others = [name for name in names if name != line.player and name in line.text]
    if line.player and line.words[1:] and not others:
        return False
    words = split_words(line.player or "")[0] + line.words
    found = False
    for seat, name in enumerate(names):
        name_words = split_words(name)[0]
        for at in range(len(words) - len(name_words) if name_words else 0):
            figure, total = words[at + len(name_words)], readers[seat].turn.sheet.total
            if words[at : at + len(name_words)] == name_words and figure.isdigit():
                if int(figure) != total and "bonus" not in words and names.count(name) == 1:
                    cause = f"the rounds of {quote(name)} add up to {total}, not {figure}"
                    raise at_line(line.number, cause)
                found = True
    return found


def _seat_of(
    entry: Entry, line: Line, names: list[str], readers: list[RoundReader], last: int
) -> int:
    due = Match(tuple(names), tuple(reader.turn for reader in readers)).seat
    if line.player is None:
        if readers[last].in_a_round or not line.has_dice():
            is_heading = line.words[0] in ROUND_WORDS and not readers[last].in_a_round
            return due if is_heading else last
        raise at_line(line.number, f"this round has no name; start it like '{names[due]}: 12344'")
    seat = due if names[due] == line.player else names.index(line.player)
    if seat != due and line.has_dice() and not readers[seat].in_a_round:
        if readers[last].in_a_round:
            cause = "the round has no box; only the last round may be unfinished"
            raise at_line(readers[last].last_line, cause)
        if not any("out of turn" in text for _, text in entry.warnings):
            early = f"{quote(names[seat])} plays out of turn, before {quote(names[due])}"
            entry.warn(line.number, f"{early}; each player's rounds were read in their own order")
    return seat


def _check_turns(names: list[str], readers: list[RoundReader]) -> None:
    """Nobody is ahead of a player who sits before them, or two rounds ahead of anyone."""
    left = [reader.turn.sheet.rounds_left for reader in readers]
    due = left.index(max(left))
    for seat, reader in enumerate(readers):
        ahead = left[due] - left[seat] - (seat < due) + (reader.in_a_round and seat != due)
        if ahead > 0:
            missing = f"a round of {quote(names[due])} is missing"
            raise at_line(reader.last_line, f"{quote(names[seat])} plays out of turn: {missing}")
