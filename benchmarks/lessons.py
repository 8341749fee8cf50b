"""What a player averages who follows the lessons, and how many of those moves are mistakes."""

import random

from goals import report

import five_dice
from five_dice.core.coach.lesson_player import lesson_move
from five_dice.core.coach.lessons import AVERAGE


def main(games: int = 20_000, reviews: int = 1000) -> None:
    strategy, dice = five_dice.solve(), random.Random(1)
    lost = five_dice.grade(lesson_move, games, seed=1).points_lost
    mean = strategy.expected_total - lost.value
    report("The lessons' player: its mean, without the luck", mean, "points", least=AVERAGE)
    report("  short of best play by", lost.value, "points")
    report("  its margin, at 95%", (lost.high - lost.low) / 2, "points")
    marked: list[bool] = []
    for _ in range(reviews):
        game = five_dice.new_game(strategy.rules, lambda: dice.randint(1, 6))
        while not game.over:
            game = game.play(lesson_move(game.position))
        marked += [decision.verdict.mistake for decision in five_dice.review(game).decisions]
    report("  its moves that are mistakes", 100 * sum(marked) / len(marked), "%", most=10)


if __name__ == "__main__":
    main()
