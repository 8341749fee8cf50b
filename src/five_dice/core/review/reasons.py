"""Why one move is better than another: one whole sentence for each kind of fact.

A reason never gives the cost, which stands beside it. Its figures can be read off the sheet.
"""

from ..game.dice import spell
from ..language import N_, trn
from ..text.sentence import Sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..text.sentence import Slot
    from .facts import Fact

MOST_WORDS = 20  # each die among them

SENTENCES = {
    # The bonus
    "earns bonus": N_("Taking {points} in {box} earns the bonus."),
    "raises bonus": N_("Taking {points} in {box} raises the bonus."),
    "earns bonus with": N_("Getting {needed_dice} in {box} earns the bonus."),
    "would earn bonus": N_("Leave {other_box} open: {needed_dice} there would earn the bonus."),
    "ends bonus": N_("With only {other_points} in {other_box}, the bonus is out of reach."),
    "zero ends bonus": N_("A zero in {other_box} puts the bonus out of reach."),
    "zero hurts bonus": N_("A zero in {other_box} makes the bonus much harder to get."),
    "big step": N_("Putting {dice} in {box} is a big step towards the bonus."),
    "fair share": N_("Putting {dice} in {box} does its share for the bonus; {other_box} can wait."),
    "hurts bonus": N_(
        "Taking only {other_points} in {other_box} makes the bonus much harder to get."
    ),
    "hurts bonus less": N_("A poor score hurts the bonus less in {box} than in {other_box}."),
    "for box and bonus": N_("Holding {dice} plays for {box}, and so for the bonus."),
    # Five alike again
    "for joker": N_("Holding {dice} plays for five alike, which would fill {box} as a joker."),
    "joker": N_("As a joker, these dice score {points} in {box}."),
    "joker for bonus": N_("As a joker, these dice put {points} in {box}, towards the bonus."),
    # One box over another
    "chance later": N_("{other_box} is worth more later, when a bad roll fits nowhere else."),
    "cheaper zero": N_("A zero costs less in {box}, since {other_box} is worth more later."),
    "cheaper loss": N_("A poor score costs less in {box}, and {other_box} can do better later."),
    "cheapest to lose": N_(
        "{box} is the cheapest box to give up, and {other_box} can do better later."
    ),
    "too good to lose": N_("{other_box} is worth too much later to give up for nothing."),
    "needless zero": N_("These dice score in {box}, so there is no need to give up {other_box}."),
    "harder": N_("{box} is harder to fill than {other_box}, so take it while you can."),
    "better later": N_("{other_box} can do better than {other_points} later."),
    "worth later": N_("{other_box} is worth more later than {box} is."),
    "pays more": N_("These dice score more in {box} than in {other_box}."),
    # Stopping, or rolling on
    "standing pat": N_("Holding all five dice spends a roll for nothing."),
    "made": N_("{box} is already made, and another roll risks more than it can gain."),
    "good enough": N_("A sure {points} in {box} is better than another roll is likely to be."),
    "zero now": N_("Another roll would not help: {box} is the box to give up."),
    "too soon": N_("With a roll left, it is too soon to give up {other_box}."),
    "free roll": N_("Holding {dice} keeps {other_box} safe, so another roll is free."),
    "free roll for": N_("Holding {dice} keeps {other_box} safe, with a free roll for {box}."),
    "still made": N_("Holding {dice} still makes {other_box}, with a shot at {box}."),
    "chance with a roll": N_("There is a roll left, and {other_box} is worth more later."),
    "roll for more": N_(
        "Another roll averages more than the {other_points} that {other_box} pays now."
    ),
    "good start": N_("With a roll left, {dice} is a good start on {box}; {other_box} can wait."),
    "roll on": N_("With a roll left, it is too soon to settle for {other_box}."),
    # One hold over another
    "in order": N_("This round must go in {box}, so only a {face} is worth holding."),
    "two pairs": N_(
        "Holding both pairs aims only at {other_box}; {dice} alone has more ways to score."
    ),
    "strays": N_("Rolling the {some_dice} too gives more chances of another {face}."),
    "low dice": N_("{box} adds up all the dice, and rolling the {some_dice} again averages more."),
    "high dice": N_("{box} adds up all the dice, and rolling the {some_dice} again averages less."),
    "in the way": N_("Rolling the {some_dice} too gives a better chance of {box}."),
    "all alike": N_("Every {face} helps, so hold them all."),
    "sure": N_("Holding {dice} makes sure of {box}."),
    "sure and free": N_("Holding {dice} makes sure of {box}, with a free roll for {hoped_box}."),
    "open and filled": N_("{box} is still open, and {other_box} is not."),
    "filled": N_(
        "{other_box} is already filled, so five new dice are better than holding {other_dice}."
    ),
    "all five": N_("Five new dice suit the open boxes better than holding {other_dice}."),
    "one out": N_("Holding {dice} needs only a {face} for {box}."),
    "one more": N_("Holding {dice} needs only one more {face} for {box}."),
    "two outs": N_("Holding {dice} needs only a {face} or a {other_face} for {box}."),
    "run can wait": N_("{other_box} is easy to get later, and {dice} is a start on {box}."),
    "long shot": N_("Holding {other_dice} makes {other_box} only about one time in {times}."),
    "more alike": N_("More of a kind is the better start: {dice} beats {other_dice}."),
    "higher": N_("Higher dice pay more, so build on {dice} and not on {other_dice}."),
    "low box": N_("Play for {box}: if the dice fail, a poor score costs little there."),
    "for box": N_("Holding {dice} is a good start on {box}."),
    "likelier": N_("Holding {dice} makes {box} more often than holding {other_dice} does."),
    "better than none": N_("Holding {dice} is a better start on {box} than five new dice."),
    "uses up": N_("Holding {other_dice} tends to use up {other_box}, which is worth more later."),
    "scores higher": N_("Holding {dice} leads to more points in {box}."),
    # When nothing is plain to see
    "more now": N_("The best move scores more this round, on average."),
    "more bonus": N_("The best move leaves the bonus easier to get."),
    "more later": N_("The best move leaves better boxes for later."),
    # After a wrong try, with the best move still hidden
    "hint stop": N_("Taking a box now is better than another roll."),
    "hint roll": N_("Another roll is better than taking a box now."),
    "hint target": N_("The best move reaches {target} more often."),
    # For a target
    "wins now": N_("Taking {box} reaches {target}, so there is nothing to gamble for."),
    "falls short": N_("Stopping now falls short of {target}, and another roll can still reach it."),
    "last hope": N_("With {other_points} in {other_box}, a total of {target} is out of reach."),
    "needs dice": N_("You need {needed_dice} in {box}, so play for just that."),
    "needs box": N_("Only {box} wins now, so play for just that."),
    "needs points": N_(
        "You need {needed_points} in {box}, so play for that and not for the average."
    ),
    "safe box": N_("You are on course for {target}, so take the sure {points} in {box}."),
    "safe hold": N_("You are on course for {target}, so make sure of {box}."),
    "steady": N_("You are on course for {target}, and playing for {box} is the safer way there."),
    "safer": N_("You are on course for {target}, so avoiding a bad round matters most."),
    "needs bonus": N_("Your best hope of {target} is the bonus, so play for {box}."),
    "needs bonus later": N_("Your best hope of {target} is the bonus, so leave {other_box} open."),
    "needs later": N_("With {other_box} left open, you reach {target} more often."),
    "needs these": N_("To reach {target}, you cannot pass up {points} in {box}."),
    "leaves less": N_("Taking {box} now leaves only {needed_points} to get."),
    "gamble on": N_("An average round is not enough for {target}, so gamble on {box}."),
    "gamble in": N_("To reach {target} you need more than usual, so go all out for {box}."),
    "bolder": N_("To reach {target}, the chance of a great round matters more than the average."),
    # No fault to find
    "only move": N_("It is the only move."),
    "as good": N_("It makes next to no difference."),
    "close box": N_("Taking {other_box} is about as good."),
    "close hold": N_("Holding {other_dice} is about as good."),
    "close roll": N_("Rolling all five is about as good."),
    "for target": N_("It gives up points on average, but reaches {target} more often."),
    "for match": N_("It gives up points on average, but beats the others more often."),
}


def reason_from(facts: "Iterable[Fact]") -> Sentence:
    """The first fact that fits in a short sentence, whatever the boxes are called."""
    for kind, slots in facts:
        template = _template(kind, slots)
        # Words are counted in the English, or a wordier language would lose the best reasons.
        texts = {name: spell(s) if isinstance(s, tuple) else s for name, s in slots.items()}
        if len(template.format(**texts).split()) <= MOST_WORDS:
            break
    return Sentence(template, **slots)


def _template(kind: str, slots: "dict[str, Slot]") -> str:
    count = slots.get("count")
    if not isinstance(count, int):
        return SENTENCES[kind]
    if kind == "extra bonus":
        return trn(
            "Taking {box} now earns {count} extra point for five alike.",
            "Taking {box} now earns {count} extra points for five alike.",
            count,
        )
    return trn(
        "Holding {dice} plays for five alike, now worth {count} extra point.",
        "Holding {dice} plays for five alike, now worth {count} extra points.",
        count,
    )
