"""Why one move is better than another: one whole sentence for each kind of fact.

A reason never gives the cost, which stands beside it. Its figures can be read off the sheet.
"""

from ..text.sentence import Sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .facts import Fact

MOST_WORDS = 20  # each die among them

SENTENCES = {
    # The bonus
    "earns bonus": "Taking {points} in {box} earns the bonus.",
    "raises bonus": "Taking {points} in {box} raises the bonus.",
    "earns bonus with": "Getting {needed} in {box} earns the bonus.",
    "would earn bonus": "Leave {other} open: {needed} there would earn the bonus.",
    "ends bonus": "With only {fewer} in {other}, the bonus is out of reach.",
    "zero ends bonus": "A zero in {other} puts the bonus out of reach.",
    "zero hurts bonus": "A zero in {other} makes the bonus much harder to get.",
    "big step": "Putting {dice} in {box} is a big step towards the bonus.",
    "fair share": "Putting {dice} in {box} does its share for the bonus; {other} can wait.",
    "hurts bonus": "Taking only {fewer} in {other} makes the bonus much harder to get.",
    "hurts bonus less": "A poor score hurts the bonus less in {box} than in {other}.",
    "for box and bonus": "Holding {dice} plays for {box}, and so for the bonus.",
    # Five alike again
    "extra bonus": "Taking {box} now earns {amount} extra points for five alike.",
    "for extra bonus": "Holding {dice} plays for five alike, now worth {amount} extra points.",
    "for joker": "Holding {dice} plays for five alike, which would fill {box} as a joker.",
    "joker": "As a joker, these dice score {points} in {box}.",
    "joker for bonus": "As a joker, these dice put {points} in {box}, towards the bonus.",
    # One box over another
    "chance later": "{other} is worth more later, when a bad roll fits nowhere else.",
    "cheaper zero": "A zero costs less in {box}, since {other} is worth more later.",
    "cheaper loss": "A poor score costs less in {box}, and {other} can do better later.",
    "cheapest to lose": "{box} is the cheapest box to give up, and {other} can do better later.",
    "too good to lose": "{other} is worth too much later to give up for nothing.",
    "needless zero": "These dice score in {box}, so there is no need to give up {other}.",
    "harder": "{box} is harder to fill than {other}, so take it while you can.",
    "better later": "{other} can do better than {fewer} later.",
    "worth later": "{other} is worth more later than {box} is.",
    "pays more": "These dice score more in {box} than in {other}.",
    # Stopping, or rolling on
    "standing pat": "Holding all five dice spends a roll for nothing.",
    "made": "{box} is already made, and another roll risks more than it can gain.",
    "good enough": "A sure {points} in {box} is better than another roll is likely to be.",
    "zero now": "Another roll would not help: {box} is the box to give up.",
    "too soon": "With a roll left, it is too soon to give up {other}.",
    "free roll": "Holding {dice} keeps {other} safe, so another roll is free.",
    "free roll for": "Holding {dice} keeps {other} safe, with a free roll for {box}.",
    "still made": "Holding {dice} still makes {other}, with a shot at {box}.",
    "chance with a roll": "There is a roll left, and {other} is worth more later.",
    "roll for more": "Another roll averages more than the {fewer} that {other} pays now.",
    "good start": "With a roll left, {dice} is a good start on {box}; {other} can wait.",
    "roll on": "With a roll left, it is too soon to settle for {other}.",
    # One hold over another
    "in order": "This round must go in {box}, so only a {face} is worth holding.",
    "two pairs": "Holding both pairs aims only at {other}; {dice} alone has more ways to score.",
    "strays": "Rolling the {extra} too gives more chances of another {face}.",
    "low dice": "{box} adds up all the dice, and rolling the {extra} again averages more.",
    "high dice": "{box} adds up all the dice, and rolling the {extra} again averages less.",
    "in the way": "Rolling the {extra} too gives a better chance of {box}.",
    "all alike": "Every {face} helps, so hold them all.",
    "sure": "Holding {dice} makes sure of {box}.",
    "sure and free": "Holding {dice} makes sure of {box}, with a free roll for {hope}.",
    "open and filled": "{box} is still open, and {other} is not.",
    "filled": "{other} is already filled, so five new dice are better than holding {held}.",
    "all five": "Five new dice suit the open boxes better than holding {held}.",
    "one out": "Holding {dice} needs only a {out} for {box}.",
    "one more": "Holding {dice} needs only one more {out} for {box}.",
    "two outs": "Holding {dice} needs only a {out} or a {second} for {box}.",
    "run can wait": "{other} is easy to get later, and {dice} is a start on {box}.",
    "long shot": "Holding {held} makes {other} only about one time in {times}.",
    "more alike": "More of a kind is the better start: {dice} beats {held}.",
    "higher": "Higher dice pay more, so build on {dice} and not on {held}.",
    "low box": "Play for {box}: if the dice fail, a poor score costs little there.",
    "for box": "Holding {dice} is a good start on {box}.",
    "likelier": "Holding {dice} makes {box} more often than holding {held} does.",
    "better than none": "Holding {dice} is a better start on {box} than five new dice.",
    "uses up": "Holding {held} tends to use up {other}, which is worth more later.",
    "scores higher": "Holding {dice} leads to more points in {box}.",
    # When nothing is plain to see
    "more now": "The best move scores more this round, on average.",
    "more bonus": "The best move leaves the bonus easier to get.",
    "more later": "The best move leaves better boxes for later.",
    # After a wrong try, with the best move still hidden
    "hint stop": "Taking a box now is better than another roll.",
    "hint roll": "Another roll is better than taking a box now.",
    "hint target": "The best move reaches {target} more often.",
    # For a target
    "wins now": "Taking {box} reaches {target}, so there is nothing to gamble for.",
    "falls short": "Stopping now falls short of {target}, and another roll can still reach it.",
    "last hope": "With {fewer} in {other}, a total of {target} is out of reach.",
    "needs dice": "You need {needed} in {box}, so play for just that.",
    "needs box": "Only {box} wins now, so play for just that.",
    "needs points": "You need {need} in {box}, so play for that and not for the average.",
    "safe box": "You are on course for {target}, so take the sure {points} in {box}.",
    "safe hold": "You are on course for {target}, so make sure of {box}.",
    "steady": "You are on course for {target}, and playing for {box} is the safer way there.",
    "safer": "You are on course for {target}, so avoiding a bad round matters most.",
    "needs bonus": "Your best hope of {target} is the bonus, so play for {box}.",
    "needs bonus later": "Your best hope of {target} is the bonus, so leave {other} open.",
    "needs later": "With {other} left open, you reach {target} more often.",
    "needs these": "To reach {target}, you cannot pass up {points} in {box}.",
    "leaves less": "Taking {box} now leaves only {need} to get.",
    "gamble on": "An average round is not enough for {target}, so gamble on {box}.",
    "gamble in": "To reach {target} you need more than usual, so go all out for {box}.",
    "bolder": "To reach {target}, the chance of a great round matters more than the average.",
    # No fault to find
    "only move": "It is the only move.",
    "as good": "It makes next to no difference.",
    "close box": "Taking {other} is about as good.",
    "close hold": "Holding {held} is about as good.",
    "close roll": "Rolling all five is about as good.",
    "for target": "It gives up points on average, but reaches {target} more often.",
    "for match": "It gives up points on average, but beats the others more often.",
}


def reason_from(facts: "Iterable[Fact]") -> Sentence:
    """The first fact that fits in a short sentence, whatever the boxes are called."""
    for kind, slots in facts:
        sentence = Sentence(SENTENCES[kind], **slots)
        if len(str(sentence).split()) <= MOST_WORDS:
            break
    return sentence
