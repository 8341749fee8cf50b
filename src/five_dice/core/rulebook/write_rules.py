"""Writes a rule set out in full, as a file to edit."""

from ..game.rules import LEVELS
from ..text.letters import is_ascii
from .pattern_text import write_pattern
from .read_boxes import usual_section
from .read_rules import FORMAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .read_rules import Spec

_BOX_HELP = """\
# A box has a pattern and a pay, and may have a factor and an add.
#   pattern: "face 3", "groups 3+2", "run 4", "faces 1 2 3 4 5", "among 2 4 6",
#            "sum 5 to 10" or "anything"; join alternatives with "or"
#   pay:     a number, "all dice" or "matching dice\""""


def write_spec(spec: "Spec", comments: bool) -> str:
    def line(key: str, value: object, comment: str = "") -> str:
        text = f"{key} = {_written(value)}"
        return f"{text}  # {comment}" if comment and comments else text

    lines = [
        line("format", FORMAT),
        line("name", spec["name"]),
        line("throws", spec["throws"], "in each round"),
    ]
    if comments or "order" in spec:
        lines += [line("order", spec.get("order", "free"), '"free", or "forced": top to bottom')]
    lines += [
        line("extra-bonus", spec["extra_bonus"], "for five alike, once Five of a kind has points"),
        line("joker", spec["joker"], '"none", "forced", "free" or "highest"'),
        "",
        "[bonus]" + ("  # for the upper section: the boxes of a single face" if comments else ""),
    ]
    if "steps" in spec:
        lines += [line("steps", spec["steps"], "the highest step reached is the whole bonus")]
    else:
        lines += [line("points", spec["bonus"]), line("threshold", spec["threshold"])]
    if spec["levels"]:
        lines += [
            "",
            "[levels]" + ("  # leave these out to have them worked out" if comments else ""),
        ]
        lines += [line(level, spec["levels"][level]) for level in LEVELS if level in spec["levels"]]
    if comments:
        lines += ["", _BOX_HELP]
    for box in spec["boxes"]:
        key = box["id"] if is_ascii(box["id"]) else _written(box["id"])
        lines += ["", f"[boxes.{key}]", line("label", box["label"])]
        lines += [line("pattern", write_pattern(box["pattern"])), line("pay", box["pay"])]
        usual = (("factor", 1), ("add", 0), ("section", usual_section(box)))
        lines += [line(part, box[part]) for part, value in usual if box[part] != value]
    return "\n".join(lines) + "\n"


def _written(value: object) -> str:
    if isinstance(value, list):
        return "{ " + ", ".join([f"{total} = {points}" for total, points in value]) + " }"
    if isinstance(value, str):  # checked text holds no control characters
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return str(value)
