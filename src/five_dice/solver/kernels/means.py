"""The points still to come from each state. A vector holds neighbouring buckets of one sheet."""

import numpy as np

from ..jobs.shapes import MeanScratch, Plan
from .arrays import Floats, Ints, Shorts
from .compiling import LANES, kernel, step
from .endings import BOX, GAIN, NEXT_SHEET, ROLLS_FROM, SCORE, advance, list_endings
from .lanes import each, load, plus, store
from .plane import play_round
from .scoring import index_more, index_rolls, score_rolls


@step
def mean_worths(
    plan: Plan,
    means: Floats,
    sheet: int,
    first_bucket: int,
    endings: Ints,
    count: int,
    worths: Floats,
) -> None:
    """What each ending pays, plus what is expected after it."""
    lanes = min(LANES, plan.bucket_counts[sheet & plan.upper_boxes] - first_bucket)
    for row in range(count):
        next_sheet, score, gain = endings[row, NEXT_SHEET], endings[row, SCORE], endings[row, GAIN]
        after = plan.first_state[np.uint64(next_sheet)]
        if plan.upper_boxes >> endings[row, BOX] & 1:
            for lane in range(lanes):
                next_bucket, bonus = advance(plan, sheet, first_bucket + lane, next_sheet, score)
                later = means[np.uint64(after + next_bucket)]
                worths[np.uint64(row * LANES + lane)] = np.float32(gain + bonus) + later
        else:
            store(worths, row * LANES, plus(each(gain), load(means, after + first_bucket)))


@step
def _lay_out_upper(plan: Plan, sheet: int, count: int, work: MeanScratch) -> int:
    """Note where the first rows, the plain upper endings, lead. Returns their number."""
    endings, rows = work.scratch.endings, 0
    while (
        rows < count
        and plan.upper_boxes >> endings[rows, BOX] & 1
        and endings[rows, ROLLS_FROM] >= 6
    ):
        ending, buckets = endings[rows], plan.bucket_counts[sheet & plan.upper_boxes]
        for bucket in range(buckets + LANES):
            next_bucket, bonus = advance(
                plan, sheet, bucket * (bucket < buckets), ending[NEXT_SHEET], ending[SCORE]
            )
            work.next_buckets[rows, bucket], work.gains[rows, bucket] = (
                next_bucket,
                ending[GAIN] + bonus,
            )
        rows += 1
    return rows


@step
def _upper_worths(
    plan: Plan, means: Floats, first_bucket: int, rows: int, work: MeanScratch
) -> None:
    """`mean_worths` for the rows that `_lay_out_upper` has noted."""
    endings, worths = work.scratch.endings, work.scratch.worths
    for row in range(np.uint64(rows)):
        after = np.uint64(plan.first_state[np.uint64(endings[row, NEXT_SHEET])])
        for lane in range(LANES):
            at = np.uint64(first_bucket + lane)
            later = means[after + work.next_buckets[row, at]]
            worths[np.uint64(row * LANES + lane)] = work.gains[row, at] + later


@step
def _copy_names(named: Shorts, into: Shorts) -> None:
    for at in range(0, named.size, 2 * LANES):  # as vectors, of two names to a lane
        store(into, at, load(named, at))


@kernel
def solve_means(sheets: Ints, work: MeanScratch, plan: Plan, means: Floats) -> None:
    """Sheets with the same upper boxes follow one another, and share the work on those."""
    scratch = work.scratch
    endings, worths, plane = scratch[:3]
    shared, upper, upper_ends = -1, 0, (scratch.rest[0, 0], scratch.floors[0])
    for sheet in sheets:
        count = list_endings(plan, sheet, endings)
        if sheet & (plan.upper_boxes | plan.five_alike_box) != shared:
            shared = sheet & (plan.upper_boxes | plan.five_alike_box)
            upper = _lay_out_upper(plan, sheet, count, work)
            index_rolls(plan, upper, scratch, True)
            upper_ends = scratch.rest[0, 0], scratch.floors[0]
            _copy_names(scratch.named, work.named)
        else:
            scratch.rest[0, 0], scratch.floors[0] = upper_ends
            _copy_names(work.named, scratch.named)
        index_more(plan, upper, count, scratch, True)
        buckets = plan.bucket_counts[sheet & plan.upper_boxes]
        for first_bucket in range(0, buckets, LANES):
            _upper_worths(plan, means, first_bucket, upper, work)
            mean_worths(
                plan,
                means,
                sheet,
                first_bucket,
                endings[upper:],
                count - upper,
                worths[upper * LANES :],
            )
            score_rolls(plan, sheet, scratch)
            store(plane, 0, play_round(plane, plan.throws))
            at = plan.first_state[sheet] + first_bucket
            for lane in range(min(LANES, buckets - first_bucket)):
                means[at + lane] = plane[lane]
