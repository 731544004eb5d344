"""What the events of release 1 meant but did not say.

Later events say these things themselves. This file is part of the stored format, so it shares no code with
today's rules and never changes with them.
"""

from hearts_engine.events import Ending, Standings
from hearts_engine.game.state import Game
from hearts_engine.play.seats import SEATS, BySeat, Seat


def shooter(points: BySeat[int]) -> Seat | None:
    """For a `DealEnded` that does not say. Only a moon was ever stored as these points."""
    return points.index(0) if sorted(points) == [0, 26, 26, 26] else None


def new_host(game: Game) -> Seat | None:
    """For a host's `PlayerLeft` that names none: the lowest seat that still had a person in it."""
    return min(game.playing, default=None)


def standings(game: Game, ending: Ending) -> Standings:
    """For a `GameEnded` that has none."""
    if game.table:
        mostly_by_bots = [seat for seat in game.playing if 8 * game.table.bot_moves[seat] > game.turn]
        leavers = [*game.table.kept, *mostly_by_bots]
    else:
        leavers = [*game.playing] if ending is Ending.ABANDONED else []
    if ending is Ending.ABORTED or not game.has_started:
        return Standings((), tuple(leavers))

    stayed = sorted(game.totals[seat] for seat in SEATS if seat not in leavers)
    ranks = [
        4 - leavers.index(seat) if seat in leavers else 1 + stayed.index(game.totals[seat]) for seat in SEATS
    ]
    return Standings(tuple(ranks), tuple(leavers))
