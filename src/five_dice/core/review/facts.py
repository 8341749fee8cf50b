"""What there is to see, in these dice and on this sheet, that favours the better of two moves.

A fact is a kind and its slots; `reasons.py` has a sentence for each kind. Facts come plainest
first. `box` and `dice` belong to the better move, and `other_box` and `other_dice`
to the worse.
"""

from ..game.dice import DICE, FACES, contains
from ..game.outcomes import box_outcomes
from ..game.position import Position
from ..game.sheet import Sheet
from .box_kinds import ALIKE, CHANCE, FIVE_ALIKE, HOUSE, RUN, box_kinds, filled_faces
from .outlook import Outlook, least_pay, pays_with

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeAlias

    from ..text.sentence import Slot

    Fact: TypeAlias = tuple[str, dict[str, Slot]]
    Facts: TypeAlias = Iterator[Fact]

_OFTEN = 0.1  # a box that is made less often is named only for want of another
_SELDOM = 0.4
_CLEARLY = 1.15  # times as often
_A_FAIR_COUNT = 3  # of a face, in its own box
_FEW_ROUNDS = 3
_ROUNDING = 1e-6


class Comparison:
    def __init__(self, better: Outlook, worse: Outlook) -> None:
        self.better, self.worse = better, worse
        self.sheet = sheet = better.position.sheet
        self.boxes, self.kinds = sheet.rules.boxes, box_kinds(sheet.rules)
        parts = better.less(worse)
        most = max(parts["now"], parts["bonus"], parts["later"])
        self.lead = "now" if parts["now"] == most else "later"
        if parts["bonus"] == most and _next_step(sheet):
            self.lead = "bonus"
        self.helps_bonus = _next_step(sheet) > 0 and parts["bonus"] >= max(most / 3, 0.05)
        self.aim = self._aim(better, worse)
        self._slots: dict[str, Slot] = {
            "dice": better.held or (),
            "other_dice": worse.held or (),
            "points": better.points,
            "other_points": worse.points,
        }
        self._its_aim = self._aim(worse, better)

    def fact(self, kind: str, box: int | None = None, other: int | None = None) -> "Fact":
        box, other = self.aim if box is None else box, self._its_aim if other is None else other
        return kind, dict(self._slots, box=self.boxes[box].label, other_box=self.boxes[other].label)

    def for_points(self) -> "Facts":
        better, worse = self.better, self.worse
        if len(worse.held or ()) == DICE:
            yield self.fact("standing pat")
        yield from self._five_alike_again()
        if better.held is None:
            if better.after.bonus_points > self.sheet.bonus_points and self.helps_bonus:
                yield self.fact("raises bonus" if self.sheet.bonus_earned else "earns bonus")
            yield from self._box_over_box() if worse.held is None else self._box_over_hold()
        elif worse.held is None:
            yield from self._hold_over_box(better.held)
        else:
            yield from self._hold_over_hold(better.held, worse.held)
        yield self.fact("more " + self.lead)

    def for_target(self, target: int, chance: float, edge: float) -> "Facts":
        """`chance` is that of the better move, which is `edge` more than the other's."""
        better, worse, sheet = self.better, self.worse, self.sheet
        last = sheet.rounds_left == 1
        if better.held is None and better.after.total >= target:
            yield _with(self.fact("wins now"), target=target)
        if last and worse.held is None and worse.after.total < target:
            yield _with(self.fact("falls short"), target=target)
        if worse.held is None and sheet.rounds_left <= _FEW_ROUNDS and chance - edge < 1e-15:
            yield _with(self.fact("last hope"), target=target)
        if better.total > worse.total + 0.05:
            yield from self.for_points()
        if last:
            yield from self._last_round(target)
        for fact in self._trade(chance >= 0.5):
            yield _with(fact, target=target, needed_points=target - better.after.total)

    def _trade(self, ahead: bool) -> "Facts":
        """Why points are worth giving up for the target."""
        better, worse, aim = self.better, self.worse, self.aim
        if better.held is None:
            if better.now > worse.now and ahead:
                yield self.fact("safe box")
            elif better.now > worse.now:
                few = self.sheet.rounds_left <= _FEW_ROUNDS
                yield self.fact("leaves less" if few else "needs these")
            if worse.held is None:
                for_bonus = self.helps_bonus and self.boxes[worse.number].upper
                yield self.fact("needs bonus later" if for_bonus else "needs later")
        else:
            own = self._own_box(better.held)
            if ahead and self._makes(better.held, aim):
                yield self.fact("safe hold")
            if not ahead and self.helps_bonus and own is not None:
                yield self.fact("needs bonus", own)
            aim = aim if self._can_miss(aim) or own is None else own
            plain = not better.held or self.boxes[aim].face in (0,) + better.held
            if plain and better.made[aim] > worse.made[aim]:
                gamble = "gamble on" if self._can_miss(aim) else "gamble in"
                yield self.fact("steady" if ahead else gamble, aim)
        yield self.fact("safer" if ahead else "bolder")

    def _last_round(self, target: int) -> "Facts":
        sheet, number = self.sheet, self.aim
        pays = [pay for pay, _ in box_outcomes(sheet.rules)[number]]
        enough = [pay for pay in pays if sheet.written(number, pay).total >= target]
        dice = self._fewest(number, enough[0]) if enough else ()
        if dice:
            yield _with(self.fact("needs dice"), needed_dice=dice)
        elif enough and pays == [0] + enough:
            yield self.fact("needs box")
        elif enough:
            yield _with(self.fact("needs points"), needed_points=enough[0])

    def _five_alike_again(self) -> "Facts":
        """An extra bonus or a joker, which nothing on the sheet shows."""
        better, worse, dice = self.better, self.worse, self.better.held
        pays_extra = better.extra - worse.extra > (better.total - worse.total) / 3
        if pays_extra and (dice is None or (len(dice) > 1 and _one_face(dice))):
            kind = "extra bonus" if dice is None else "for extra bonus"
            yield _with(self.fact(kind), count=self.sheet.rules.extra_bonus)
        if dice and self._only_as_joker(dice, self.aim):
            yield self.fact("for joker")
        if dice is None and better.points > self.boxes[better.number].pays(better.position.dice):
            if self.helps_bonus and self.boxes[better.number].upper:
                if better.after.bonus_points == self.sheet.bonus_points:  # else it earns it
                    yield self.fact("joker for bonus")
            elif better.now > worse.now:
                yield self.fact("joker")

    def _box_over_box(self) -> "Facts":
        better, worse = self.better, self.worse
        ours, theirs = better.number, worse.number
        if self.helps_bonus:
            yield from self._spoils_bonus()
            yield from self._builds_bonus()
        if self.lead == "bonus" and self._is_poor(worse) and self.boxes[theirs].upper:
            if self._is_poor(better) and self.boxes[ours].upper:
                yield self.fact("hurts bonus less")
            yield self.fact("hurts bonus" if worse.points else "zero hurts bonus")
        if better.later > worse.later and (self.lead != "now" or better.points <= worse.points):
            if self.kinds[theirs] == CHANCE:
                yield self.fact("chance later")
            elif not worse.points:
                yield self.fact("too good to lose" if better.points else "cheaper zero")
            elif self._is_poor(better):
                cheaper = "cheaper loss" if better.points else "cheapest to lose"
                yield self.fact(cheaper if self._can_do_better(worse) else "worth later")
            elif self._is_harder(ours, theirs):
                yield self.fact("harder")
            yield self.fact("better later" if self._can_do_better(worse) else "worth later")
        if better.points > worse.points:
            if not worse.points:
                yield self.fact("needless zero")
            elif self._is_harder(ours, theirs):
                yield self.fact("harder")
            yield self.fact("pays more")

    def _box_over_hold(self) -> "Facts":
        better, held = self.better, self.worse.held or ()
        if self.helps_bonus:
            yield from self._builds_bonus()
        if not better.points:
            yield self.fact("zero now")
        elif least_pay(self.sheet, held, better.number) < better.points:
            yield self.fact("made" if self._can_miss(better.number) else "good enough")

    def _hold_over_box(self, dice: tuple[int, ...]) -> "Facts":
        worse, aim = self.worse, self.aim
        if not worse.points:
            yield self.fact("too soon")
        elif least_pay(self.sheet, dice, worse.number) >= worse.points:
            hope = self._hope(dice, worse.number)
            yield self.fact("free roll") if hope is None else self.fact("free roll for", hope)
        if self.helps_bonus:
            yield from self._spoils_bonus()
            yield from self._plays_for_bonus(dice)
        hope = self._hope(dice, worse.number) if self._makes(dice, worse.number) else None
        if hope is not None:
            yield self.fact("still made", hope)
        if self.kinds[worse.number] == CHANCE and aim != worse.number:
            yield self.fact("chance with a roll")
        if aim == worse.number and self.better.now > worse.now:
            yield self.fact("roll for more")
        if dice and aim != worse.number:
            yield self.fact("good start")
        yield self.fact("roll on")

    def _hold_over_hold(self, dice: tuple[int, ...], held: tuple[int, ...]) -> "Facts":
        better, worse, aim, its_aim = self.better, self.worse, self.aim, self._its_aim
        face, its_face, own = _one_face(dice), _one_face(held), self._own_box(dice)
        filled = its_face in filled_faces(self.sheet)
        its_own = [n for n, box in enumerate(self.boxes) if its_face and box.face == its_face]
        due = self.boxes[self._open()[0]].face if self.sheet.rules.forced_order else 0
        if due and face in (0, due) and bool(face) == bool(dice) and held.count(due) < len(held):
            yield _with(self.fact("in order", self._open()[0]), face=(due,))
        short = face and 0 < held.count(face) < len(dice) == better.position.dice.count(face)
        if short and (held.count(face) > 1 or its_face):
            yield _with(self.fact("all alike"), face=(face,))
        if dice and contains(held, dice):
            yield from self._too_many(dice, _without(held, dice))
        elif held and contains(dice, held):
            yield from self._too_few(dice, _without(dice, held))
        if self._makes(dice, aim) and not self._makes(held, aim):
            hope = self._hope(dice, aim)
            if hope is not None:
                yield _with(self.fact("sure and free"), hoped_box=self.boxes[hope].label)
            yield self.fact("sure")
        if filled and own is not None:
            yield self.fact("open and filled", own, its_own[0])
        if self.helps_bonus:
            yield from self._plays_for_bonus(dice)
        if not dice:
            yield self.fact("filled", other=its_own[0]) if filled else self.fact("all five")
        likelier = self._can_miss(aim) and better.made[aim] > _CLEARLY * worse.made[aim]
        runs = [n for n in self._open() if self.kinds[n] == self.kinds[aim] == RUN and n != aim]
        for number in [aim] + runs if likelier else []:
            outs = self._outs(dice, number)
            if 0 < len(outs) <= 2 and len(outs) > len(self._outs(held, number)):
                kind = "two outs" if outs[1:] else "one more" if outs[0] in dice else "one out"
                yield _with(self.fact(kind, number), face=(outs[0],), other_face=(outs[-1],))
        if len(set(held)) == len(held) > 2 and self.kinds[its_aim] == RUN != self.kinds[aim]:
            odds = worse.made[its_aim]
            if self._makes(held, its_aim):
                yield self.fact("run can wait")
            elif _ROUNDING < odds < _SELDOM and not any(self._makes(held, n) for n in self._open()):
                yield _with(self.fact("long shot"), times=int(1 / odds + 0.5))
        if face and its_face and face != its_face:
            if len(dice) > len(held):
                yield self.fact("more alike")
            elif face > its_face and self.lead == "now":
                yield self.fact("higher")
            elif own is not None and face < its_face and self.lead != "now":
                yield self.fact("low box", own)
        if own is not None and better.made[own] > _CLEARLY * worse.made[own]:
            yield self.fact("for box and bonus" if self.helps_bonus else "for box", own)
        if likelier and dice:
            yield self.fact("likelier" if held else "better than none")
        if held and self.lead == "later" and worse.used[its_aim] > better.used[its_aim] + _OFTEN:
            yield self.fact("uses up")
        if dice and better.scored[aim] > worse.scored[aim] and self.boxes[aim].face in (0,) + dice:
            yield self.fact("scores higher")

    def _too_many(self, dice: tuple[int, ...], extra: tuple[int, ...]) -> "Facts":
        face, aim, kind = _one_face(dice), self.aim, self.kinds[self.aim]
        pairs = face and len(dice) == len(extra) == 2 and _one_face(extra) not in (0, face)
        if pairs and self.kinds[self._its_aim] == HOUSE:
            yield self.fact("two pairs")
        wants_more = self._own_box(dice) is not None or kind in (ALIKE, FIVE_ALIKE)
        if face and face not in extra and wants_more:
            yield _with(self.fact("strays"), some_dice=extra, face=(face,))
        if self._adds_dice(aim) and not self._can_miss(aim):
            yield _with(self.fact("low dice"), some_dice=extra)
        in_view = self.better.made[aim] >= _OFTEN or self.sheet.rounds_left <= _FEW_ROUNDS
        if in_view and self._can_miss(aim) and self.better.made[aim] > self.worse.made[aim]:
            yield _with(self.fact("in the way"), some_dice=extra)

    def _too_few(self, dice: tuple[int, ...], extra: tuple[int, ...]) -> "Facts":
        sure = not self._can_miss(self.aim) or self._makes(dice, self.aim)
        if sure and self._adds_dice(self.aim) and min(extra) > 3 and self.lead == "now":
            yield _with(self.fact("high dice"), some_dice=extra)

    def _spoils_bonus(self) -> "Facts":
        """Of a worse move that takes a box."""
        worse, sheet = self.worse, self.sheet
        if worse.after.bonus_points > sheet.bonus_points:
            return
        if not _next_step(worse.after) and not sheet.bonus_earned:
            yield self.fact("ends bonus" if worse.points else "zero ends bonus")
        needed = self._for_bonus(worse.number)
        if needed and self.better.held is None:
            yield _with(self.fact("would earn bonus"), needed_dice=needed)

    def _builds_bonus(self) -> "Facts":
        """Of a better move that takes a box."""
        box = self.boxes[self.better.number]
        alike = tuple([face for face in self.better.position.dice if face == box.face])
        if box.upper and len(alike) > _A_FAIR_COUNT:
            yield _with(self.fact("big step"), dice=alike)
        elif box.upper and len(alike) == _A_FAIR_COUNT and self.lead == "bonus":
            yield _with(self.fact("fair share"), dice=alike)

    def _plays_for_bonus(self, dice: tuple[int, ...]) -> "Facts":
        own = self._own_box(dice)
        needed = () if own is None else self._for_bonus(own)
        if needed:
            yield _with(self.fact("earns bonus with", own), needed_dice=needed)
        elif own is not None and self.worse.held is None and own != self.worse.number:
            yield self.fact("for box and bonus", own)

    def _aim(self, one: Outlook, other: Outlook) -> int:
        """The box that a move takes; or that in which its hold most outdoes the other move."""
        if one.held is None:
            return one.number
        gains = [points - other.scored[number] for number, points in enumerate(one.scored)]
        numbers = [n for n in self._open() if gains[n] >= max(gains) / 3 and gains[n] > _ROUNDING]
        numbers = [n for n in numbers if one.made[n] >= _OFTEN] or numbers
        if not numbers:
            return _largest(self._open(), one.used)
        return _largest(numbers, [gain - other.gain[n] for n, gain in enumerate(one.gain)])

    def _hope(self, dice: tuple[int, ...], sure: int) -> int | None:
        """What a roll may bring beyond the box that is sure."""
        better = self.better
        numbers = [
            n
            for n in self._open()
            if n != sure and better.made[n] and self._can_miss(n) and not self._makes(dice, n)
        ]
        numbers = [n for n in numbers if not self._only_as_joker(dice, n)]
        return _largest(numbers, better.scored) if numbers else None

    def _only_as_joker(self, dice: tuple[int, ...], number: int) -> bool:
        """Whether the box pays for five of these dice, but for no other roll with them."""
        face = _one_face(dice)
        if not face or not dict(Position(self.sheet, (face,) * DICE, 0).options()).get(number):
            return False
        return not max(pays_with(self.sheet, dice, number))

    def _own_box(self, dice: tuple[int, ...]) -> int | None:
        """The open box of the one face that the better move holds, if it often ends there."""
        face, made = _one_face(dice), self.better.made
        numbers = [n for n in self._open() if face and self.boxes[n].face == face]
        return numbers[0] if numbers and made[numbers[0]] >= _OFTEN else None

    def _outs(self, dice: tuple[int, ...], number: int) -> list[int]:
        """The faces of which one more would make the box."""
        if self._makes(dice, number):
            return list(FACES)
        grown = [(face, tuple(sorted(dice + (face,)))) for face in FACES if len(dice) < DICE]
        return [face for face, more in grown if self._makes(more, number)]

    def _for_bonus(self, number: int) -> tuple[int, ...]:
        """The dice that would earn the bonus in this box alone; five only if nothing else can."""
        sheet = self.sheet
        if sheet.bonus_earned or not _next_step(sheet) or not self.boxes[number].upper:
            return ()
        dice = self._fewest(number, _next_step(sheet) - sheet.upper_total)
        others = [n for n in self._open() if n != number and self.boxes[n].upper]
        return () if others and len(dice) == DICE else dice

    def _fewest(self, number: int, points: int) -> tuple[int, ...]:
        """As few of its face as pay these points in a face's box."""
        face = self.boxes[number].face
        for count in range(1, DICE + 1 if face else 0):
            if least_pay(self.sheet, (face,) * count, number) >= points:
                return (face,) * count
        return ()

    def _open(self) -> list[int]:
        return self.sheet.open_numbers()

    def _makes(self, dice: tuple[int, ...], number: int) -> bool:
        return self._can_miss(number) and least_pay(self.sheet, dice, number) > 0

    def _can_miss(self, number: int) -> bool:
        """Whether the box asks for a pattern, and not just for as many of a face as may be."""
        return not self.boxes[number].face and self._misses(number) > 0

    def _is_harder(self, number: int, other: int) -> bool:
        patterns = self._can_miss(number) and self._can_miss(other)
        return patterns and self._misses(number) > self._misses(other)

    def _misses(self, number: int) -> int:
        points, rolls = box_outcomes(self.sheet.rules)[number][0]
        return 0 if points else len(rolls)

    def _adds_dice(self, number: int) -> bool:
        return bool(self.sheet.rules.spec["boxes"][number]["pay"] == "all dice")

    def _is_poor(self, taken: Outlook) -> bool:
        face = self.boxes[taken.number].face
        fair = least_pay(self.sheet, (face,) * _A_FAIR_COUNT, taken.number) if face else 0
        return not taken.points or taken.points < fair

    def _can_do_better(self, taken: Outlook) -> bool:
        return 4 * taken.points <= 3 * box_outcomes(self.sheet.rules)[taken.number][-1][0]


def _with(fact: "Fact", **slots: "Slot") -> "Fact":
    return fact[0], dict(fact[1], **slots)


def _next_step(sheet: Sheet) -> int:
    """The upper total of the next bonus that the open boxes can still reach; else 0."""
    rules = sheet.rules
    upper = [number for number in sheet.open_numbers() if rules.boxes[number].upper]
    most = sheet.upper_total + sum([box_outcomes(rules)[number][-1][0] for number in upper])
    return ([total for total, _ in rules.steps if sheet.upper_total < total <= most] + [0])[0]


def _one_face(dice: tuple[int, ...]) -> int:
    return dice[0] if dice and dice[0] == dice[-1] else 0


def _without(dice: tuple[int, ...], some: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([f for at, f in enumerate(dice) if dice[:at].count(f) >= some.count(f)])


def _largest(numbers: list[int], figures: list[float]) -> int:
    """Of figures that differ by rounding alone, the first."""
    least = max([figures[number] for number in numbers]) - _ROUNDING
    return next(number for number in numbers if figures[number] >= least)
