"""Which letters of a name must stay when it is cut short, so that it is not like another."""

from ...text.letters import lower

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_ALWAYS_SHOWN = 3  # letters at the start
_LONGEST_MARK = 3


def name_parts(name: str, names: "Sequence[str]") -> tuple[str, str, str]:
    """The name as its start, the letters that tell it from the others, and the rest."""
    start = lower(name[:_ALWAYS_SHOWN])
    alike = [each for each in names if each != name and lower(each[:_ALWAYS_SHOWN]) == start]
    if not alike or len(name) <= _ALWAYS_SHOWN + 2:
        return name, "", ""
    for size in range(2, _LONGEST_MARK + 1):
        if all(lower(each[-size:]) != lower(name[-size:]) for each in alike):
            return name[:-size], name[-size:], ""
    shared = [_shared_letters(name, each) for each in alike]
    end = max(shared) + 1
    at = max(min(shared), end - _LONGEST_MARK)
    return name[:at], name[at:end], name[end:]


def _shared_letters(one: str, other: str) -> int:
    count = 0
    while count < len(one) and lower(one[count]) == lower(other[count : count + 1]):
        count += 1
    return count
