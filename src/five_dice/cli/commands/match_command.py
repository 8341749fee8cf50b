"""five-dice match"""

from argparse import ArgumentParser, Namespace

from ...core.game.match import MOST_SEATS
from ...library.matching import MATCH_STRATEGIES, MatchSeries, check_players, play_series
from ...library.rule_sets import load_rules
from ...library.simulating import MOST_GAMES
from ...solver.tables import Tables
from .. import flags
from ..bots import load_bot
from ..output import columns, progress, show, show_json


def add_flags(parser: ArgumentParser) -> None:
    text = f"2 to {MOST_SEATS} of: {', '.join(MATCH_STRATEGIES)}, or your own module:function"
    parser.add_argument("players", nargs="+", metavar="PLAYER", help=text)
    text = "how many matches; rounded up, so that each deal is played from every seat"
    parser.add_argument(
        "--games", type=flags.whole(1, MOST_GAMES), required=True, metavar="N", help=text
    )
    flags.add_seed(parser)
    flags.add_target(parser)
    flags.add_rules(parser)
    flags.add_json(parser)


def run(options: Namespace) -> None:
    rules = load_rules(options.rules)
    names = [name.strip() for word in options.players for name in word.split(",") if name.strip()]
    players = check_players([load_bot(n) if ":" in n else n for n in names], options.target)
    tables = Tables(rules, progress=progress)
    series = play_series(tables, players, options.games, options.seed, options.target)
    if options.json:
        show_json(_as_json(series))
    else:
        show(*_as_lines(series))


def _as_json(series: MatchSeries) -> dict[str, object]:
    players = [
        {
            "name": player.name,
            "share": player.share,
            "share_interval": [player.share_interval.low, player.share_interval.high],
            "mean": player.mean,
        }
        for player in series.players
    ]
    return {
        "rules": series.rules_name,
        "games": series.games,
        "seed": series.seed,
        "players": players,
    }


def _as_lines(series: MatchSeries) -> list[str]:
    rows = [
        (
            player.name,
            f"{player.share:.2%}",
            f"{player.share_interval.low:.2%} to {player.share_interval.high:.2%}",
            f"{player.mean:.2f}",
        )
        for player in series.players
    ]
    return [
        f"{series.rules_name}: {series.games:,} matches, seed {series.seed}",
        "",
        *columns([("", "Share of wins", "95% interval", "Mean"), *rows]),
    ]
