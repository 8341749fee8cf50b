"""Seeded rule files that use every key, with names in many scripts."""

import json
import random

NAMES = [
    *["Große Straße", "ÜBER", "Четыре", "ΟΔΟΣ", "İki çift", "四つ", "पासा", "Luck 🎲", "ǆem"],
    *["21 points", "Hold em", "Keep 4", "Total", "Bonus", "Roll", "Round 1", "none", "5x6"],
    *['<b>"a"\\', "Ana: 2", "#1 box", "=SUM(A)", "12344 x", "Target", "Rules", "Pair, or not"],
]
PATTERNS = [
    *["face 2", "face 5", "groups 1", "groups 2", "groups 2+2+1", "groups 3+2", "groups 1+1+1"],
    *["groups 4+1", "run 2", "run 4", "run 5", "faces 6", "faces 1 1 6", "among 4", "among 1 3 5"],
    *["sum 21", "sum 22 or more", "sum 5 to 9", "anything"],
]
BONUSES = ["points = 0", "points = 7", "threshold = 9\npoints = 5", "steps = { 12 = 9, 4 = 3 }"]


def odd_rule_file(seed):
    pick = random.Random(seed)
    lines = [
        f"name = {json.dumps(pick.choice(NAMES), ensure_ascii=False)}",
        f"throws = {pick.randint(1, 6)}",
        f'order = "{pick.choice(["free", "forced"])}"',
        f'joker = "{pick.choice(["none", "forced", "free"])}"',
        f"extra-bonus = {pick.choice([0, 40])}",
        "levels = { easy = 10, normal = 20, hard = 30 }",
        f"[bonus]\n{pick.choice(BONUSES)}",
        '[boxes.alike]\npattern = "groups 5"\npay = 20',
    ]
    for name in pick.sample(NAMES, pick.randint(1, 5)):
        key = json.dumps(name, ensure_ascii=False)
        pattern = " or ".join(pick.sample(PATTERNS, pick.choice([1, 1, 2])))
        pay = pick.choice(["15", '"all dice"', '"matching dice"'])
        lines += [f"[boxes.{key}]", f'pattern = "{pattern}"', f"pay = {pay}"]
        extras = [f"label = {key}", "factor = 2", "add = 3", 'section = "upper"']
        lines += [line for line in extras if pick.random() < 0.3]
    return "\n".join(lines) + "\n"
