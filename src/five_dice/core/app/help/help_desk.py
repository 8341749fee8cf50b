"""What the Help page asks of the worker."""

from ..desk import Desk
from .help_view import explain_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .help_view import HelpView


def explain(desk: Desk, request: "dict[str, Any]") -> "HelpView":
    return explain_rules(desk.rules(request["rules"]))
