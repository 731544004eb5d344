"""Arena matches in the test's own process."""

from hearts_ai.bots import choose
from hearts_arena.match import Match, play_pair
from hearts_arena.players import Bot
from hearts_arena.result import Result
from hearts_engine.game.players import Style


def bot(level, style=Style.HOPS):
    return lambda view, seed: choose(view, level, seed, style).cards


def match(a, b, pairs, **options):
    """Between two functions of a view and a seed."""
    terms = Match(("a", "b"), pairs, whole_games=False, seed=1, timeout=0, **options)
    teams = [[Bot(side, terms.seed)] * 3 for side in (a, b)]
    return Result(terms, [play_pair(terms, number, teams) for number in range(pairs)])
