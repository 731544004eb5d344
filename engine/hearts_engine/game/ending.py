"""Who has won, who counts as having left, and the ranks.

These are decided once, as the game ends, and stored in its last event. A change here alters no stored game.
"""

from hearts_engine.events import Ending, GameEnded, Standings
from hearts_engine.game.state import Game
from hearts_engine.play.seats import SEATS, BySeat, Seat


def game_ended(game: Game, ending: Ending) -> GameEnded:
    """The winner is the one seat that ranks first. Only a game of a fixed length can end in a tie.

    Practice has a winner only if its deal would have ended the game that it came from.
    """
    leavers = _leavers(game, ending)
    ranks = _ranks(game.totals, leavers) if game.has_started and ending is not Ending.ABORTED else ()
    if ending is not Ending.FINISHED or stops_short(game):
        return GameEnded(None, ending, Standings(ranks, leavers))
    if not game.deal_count:
        ranks = _with_one_first(ranks, game)
    return GameEnded(ranks.index(1) if ranks.count(1) == 1 else None, ending, Standings(ranks, leavers))


def stops_short(game: Game) -> bool:
    return game.origin is not None and not game.rules.is_over(game.totals, game.deals_played)


def _with_one_first(ranks: BySeat[int], game: Game) -> BySeat[int]:
    """Seats can share first place when a leaver has the lowest total. Whoever was last ahead keeps it."""
    tied = [seat for seat in SEATS if ranks[seat] == 1]
    first = min(tied, key=lambda seat: [score.totals[seat] for score in reversed(game.scores)])
    return tuple(2 if seat in tied and seat != first else ranks[seat] for seat in SEATS)


def _leavers(game: Game, ending: Ending) -> tuple[Seat, ...]:
    """Those whose seats a bot keeps, the first to go first; then any who left most of their moves to bots."""
    if game.table is None:
        return game.playing if ending is Ending.ABANDONED else ()
    moves_each = game.turn / len(SEATS)
    mostly_absent = [seat for seat in game.playing if game.table.bot_moves[seat] > moves_each / 2]
    return (*game.table.kept, *mostly_absent)


def _ranks(totals: BySeat[int], leavers: tuple[Seat, ...]) -> BySeat[int]:
    """Those who stayed, by total, then the leavers, the last to leave first. Equals share a rank."""
    places = [(True, -leavers.index(seat)) if seat in leavers else (False, totals[seat]) for seat in SEATS]
    return tuple(1 + sum(other < own for other in places) for own in places)
