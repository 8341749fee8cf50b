"""The one table of the site's pages, in the order of the menu."""

from collections.abc import Callable
from typing import NamedTuple

from ..core.app.challenge.screen import ChallengeScreen
from ..core.app.match.screen import MatchScreen
from ..core.app.pad.screen import AdvisorScreen, PadScreen
from ..core.app.screen import Screen
from ..core.app.solo.screen import SoloScreen
from ..core.game.rules import Rules
from ..core.language import N_
from . import page_values


class Page(NamedTuple):
    file: str  # its address
    template: str  # in `templates`
    heading: str
    script: str  # in `static`, as are the styles
    styles: str
    menu: tuple[str, str] | None  # its label and a line about it
    screen: type[Screen] | None = None  # its Python; without, it has only the worker
    values: Callable[[Rules], dict[str, object]] | None = None

    @property
    def name(self) -> str:
        return self.file.removesuffix(".html")


PAGES = (
    Page(
        "index.html",
        "index.html",
        "Five Dice",
        "pages/game/game-page.js",
        "pages/game/game.css",
        (N_("Play"), N_("Alone, for a target")),
        screen=SoloScreen,
        values=page_values.index_values,
    ),
    Page(
        "together.html",
        "together.html",
        N_("Play together"),
        "pages/together/together-page.js",
        "pages/together/together.css",
        (N_("Together"), N_("Pass the phone, or face the computer")),
        screen=MatchScreen,
    ),
    Page(
        "challenge.html",
        "challenge.html",
        N_("Challenge"),
        "pages/challenge/challenge-page.js",
        "pages/challenge/challenge.css",
        None,
        screen=ChallengeScreen,
    ),
    Page(
        "pad.html",
        "real_dice.html",
        N_("Score pad"),
        "pages/pad/pad-page.js",
        "pages/pad/pad.css",
        (N_("Score pad"), N_("Scores and advice for real dice")),
        screen=PadScreen,
    ),
    Page(
        "advisor.html",
        "real_dice.html",
        N_("Advisor"),
        "pages/pad/pad-page.js",
        "pages/pad/pad.css",
        None,
        screen=AdvisorScreen,
    ),
    Page(
        "learn.html",
        "learn.html",
        N_("Learn"),
        "pages/learn/learn-page.js",
        "pages/learn/learn.css",
        (N_("Learn"), N_("Today\u2019s five, lessons and second tries")),
        values=page_values.learn_values,
    ),
    Page(
        "progress.html",
        "progress.html",
        N_("Progress"),
        "pages/progress/progress-page.js",
        "pages/progress/progress.css",
        (N_("Progress"), N_("Strength, backup, type in a game")),
        values=page_values.progress_values,
    ),
    Page(
        "rules.html",
        "rules.html",
        N_("Rules"),
        "pages/rules/rules-page.js",
        "pages/rules/rules.css",
        None,
        values=page_values.rules_values,
    ),
    Page(
        "help.html",
        "help.html",
        N_("How to play"),
        "pages/help/help-page.js",
        "pages/help/help.css",
        None,
        values=page_values.help_values,
    ),
)
# Addresses that earlier releases gave out, and the page that each shows now.
FORMER_ADDRESSES = {"guide.html": "learn.html", "practice.html": "learn.html"}
