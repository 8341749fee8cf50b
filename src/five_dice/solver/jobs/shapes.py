"""The bundles of arrays that jobs hand to kernels.

A *sheet* is `Sheet.marks`: a mask of the filled boxes, and where it matters, one bit more for
points in Five of a kind. A *state* is a sheet and a *bucket*. Bucket 0 stands for every upper total
whose bonus is settled, earned or out of reach, since these all have the same future. The other
buckets are the totals that can occur and can still earn more; those that the open boxes cannot tell
apart share one. States are stored sheet by sheet, in layers of equally many filled boxes.

MicroPython has no `typing`, so each bundle names its fields a second time, for running.
"""

from collections import namedtuple

ROLL_COUNT, KEEPS = 252, 210
NODES = KEEPS + ROLL_COUNT
MOST_KEEPS = 31  # of one roll
ENDING_COLUMNS = 15
NAMED = 3  # endings that a roll names itself (see `kernels.scoring`)
LOW, HIGH, ROW = range(3)  # the columns of a window
NUMBER, SHEET, STATE, TOTAL = range(4)  # the columns of a batch of games
KEEP_ACTIONS = 31  # in arrays: each way to hold the five dice, but for holding all
FOR_MEAN, AT_RANDOM = -1, -2  # in place of a target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple

    from ..kernels.arrays import Bytes, Floats, Ints, Shorts

    class Plan(NamedTuple):
        """A rule set as the kernels read it. They know no box by name."""

        boxes: int
        upper_boxes: int  # mask
        throws: int
        forced_order: int
        threshold: int  # of the highest bonus
        extra_bonus: int
        five_alike_box: int  # mask; 0 where neither extra bonus nor joker needs it
        scored_bit: int  # a sheet's bit for points in that box; 0 where they change nothing
        bonus_at: Ints  # [upper total up to the threshold]
        first_outcome: Ints  # [box], and one more
        outcomes: Ints  # [outcome]: points, start in `rolls`, start without five alike, end
        rolls: Shorts  # each outcome's rolls; the first six are the five alikes
        jokers: Ints  # [face - 1]: three sets of boxes to choose from, bits needed for joker pay
        five_alike_pay: Ints  # [face - 1, as a joker or not, box]
        highest_pay: Ints  # [box]
        sheets: Ints  # layer by layer, and those with the same upper boxes together
        first_sheet: Ints  # [layer], and one more
        first_state: Ints  # [sheet]
        bucket_counts: Ints  # [filled upper boxes]
        bucket_of: Bytes  # [filled upper boxes, upper total up to the threshold]
        upper_of: Bytes  # [filled upper boxes, bucket]: its lowest total; for 0, the threshold

    class Scratch(NamedTuple):
        """The working memory of one thread."""

        endings: Ints
        worths: Floats  # a vector for each ending
        plane: Floats
        # The endings turned round (see `scoring`). Endings are given by their place in `worths`.
        named: Shorts  # [roll]: its first endings, then how many there are
        rest: Shorts  # where the list ends, then pairs of place in the plane and ending
        floors: Shorts  # how many there are, then each box's lowest ending

    class MeanScratch(NamedTuple):
        """The same, with what sheets that have the same upper boxes share (see `means`)."""

        scratch: Scratch
        named: Shorts  # as it is with the upper endings alone
        next_buckets: Bytes  # [upper ending, bucket]
        gains: Floats  # [upper ending, bucket]

    class ChanceRows(NamedTuple):
        """For each state, the chances of scoring at least so many more points.

        Its window says for which needs, from LOW to HIGH, and at which ROW of `chances`.
        """

        first_window: Ints  # [sheet]; -1 for one that is left out
        windows: Ints
        chances: Floats  # padded by a vector at either end

    class GameWork(NamedTuple):
        """The working memory of one thread that plays games."""

        scratch: Scratch
        mean_values: Floats
        chance_values: Floats
        moves: Shorts  # [roll]: its keeps, then its endings
        move_counts: Ints  # [roll]
        chosen: Ints  # [rolls left, roll]: for which state and total it was decided, and the move
        log: Shorts  # [game, draw // 2]: the handful kept, or NODES + the box; may be empty
        random_moves: int  # of `game_steps.RANDOM_MOVE_DRAWS`; only with a log

else:
    Plan = namedtuple(
        "Plan",
        "boxes upper_boxes throws forced_order threshold extra_bonus five_alike_box scored_bit"
        " bonus_at first_outcome outcomes rolls jokers five_alike_pay highest_pay"
        " sheets first_sheet first_state bucket_counts bucket_of upper_of",
    )
    Scratch = namedtuple("Scratch", "endings worths plane named rest floors")
    MeanScratch = namedtuple("MeanScratch", "scratch named next_buckets gains")
    ChanceRows = namedtuple("ChanceRows", "first_window windows chances")
    GameWork = namedtuple(
        "GameWork", "scratch mean_values chance_values moves move_counts chosen log random_moves"
    )
