"""Prints Today's five for some days. It runs on MicroPython, with the WebAssembly solver."""

import json

from five_dice.core.app.context import Context
from five_dice.core.app.practice.runs import TodaysFive
from five_dice.core.coach.work import finish
from five_dice.core.review.habits import habit_of
from five_dice.solver.wasm.page_solver import PageSolver

with open("input.json") as file:
    given = json.loads(file.read())
context = Context(given["built_in"], PageSolver(host).solved, None)  # noqa: F821
for day in given["days"]:
    run = TodaysFive(context, day)
    finish(run.made_up_to(4))
    while not run.series.over:
        puzzle = run.series.puzzle
        lesson = puzzle.lesson(finish(run.judge()))
        print(json.dumps([puzzle.position.text, puzzle.target, str(lesson.best), habit_of(lesson)]))
        run.series.advance()
